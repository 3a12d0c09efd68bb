-- Integer operations by the operators of Lua 5.3 and later. Older versions never load this file.

local fmod = math.fmod

local native = {}

-- These three wrap their results, so their operands need not be wrapped.

---@param left integer
---@param right integer
---@return integer
function native.band(left, right)
  return ((left & right) + 0x80000000 & 0xFFFFFFFF) - 0x80000000
end

---@param left integer
---@param right integer
---@return integer
function native.bor(left, right)
  return ((left | right) + 0x80000000 & 0xFFFFFFFF) - 0x80000000
end

---@param left integer
---@param right integer
---@return integer
function native.bxor(left, right)
  return ((left ~ right) + 0x80000000 & 0xFFFFFFFF) - 0x80000000
end

---@param left integer
---@param right integer
---@return integer
function native.imul(left, right)
  return (left * right + 0x80000000 & 0xFFFFFFFF) - 0x80000000
end

---@param value integer
---@param count integer
---@return integer
function native.shl(value, count)
  return ((value << (count & 31)) + 0x80000000 & 0xFFFFFFFF) - 0x80000000
end

---@param value integer
---@param count integer
---@return integer
function native.shr(value, count)
  return value // (1 << (count & 31))
end

---@param value integer
---@param count integer
---@return integer
function native.ushr(value, count)
  count = count & 31
  return count == 0 and value or (value & 0xFFFFFFFF) >> count
end

---@param left integer
---@param right integer
---@return integer
function native.int64_and(left, right)
  return left & right
end

---@param left integer
---@param right integer
---@return integer
function native.int64_or(left, right)
  return left | right
end

---@param left integer
---@param right integer
---@return integer
function native.int64_xor(left, right)
  return left ~ right
end

---@param value integer
---@param count integer
---@return integer
function native.int64_shl(value, count)
  return value << (count & 63)
end

---@param value integer
---@param count integer
---@return integer
function native.int64_shr(value, count)
  return value < 0 and ~(~value >> (count & 63)) or value >> (count & 63)
end

---@param value integer
---@param count integer
---@return integer
function native.int64_ushr(value, count)
  return value >> (count & 63)
end

---@param left integer
---@param right integer
---@return integer?
function native.int64_div(left, right)
  if right == 0 then
    return nil
  end
  return (left - fmod(left, right)) // right
end

---@param left integer
---@param right integer
---@return integer?
function native.int64_rem(left, right)
  if right == 0 then
    return nil
  end
  return fmod(left, right)
end

---@param value number Whole, and in range.
---@return integer
function native.to_int64(value)
  return value | 0
end

---@param value integer
---@return integer
function native.int64_low(value)
  return (value + 0x80000000 & 0xFFFFFFFF) - 0x80000000
end

---@param value integer
---@return number
function native.int64_number(value)
  return value + 0.0
end

return native

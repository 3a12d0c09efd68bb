-- Int32 and Boolean. No result is ever -0, which a Lua without integers would print.

---@class temper
---@field [string] any
local temper = require("temper-core/base")

local ceil, floor = math.ceil, math.floor

local integers = temper.HAS_OPERATORS and require("temper-core/native")
  or require("temper-core/emulated")
for name, operation in pairs(integers) do
  temper[name] = operation
end

---@param value integer Of at most 52 bits.
---@return integer
function temper.int32(value)
  return (value + 0x80000000) % 0x100000000 - 0x80000000
end

---@param left integer
---@param right integer Not zero.
---@return integer
function temper.quotient(left, right)
  local ratio = left / right
  if ratio <= 0 then
    return ceil(ratio) + 0
  end
  return ratio < 2147483648 and floor(ratio) or left
end

---@param left integer It need not be wrapped.
---@param right integer Not zero.
---@return integer
function temper.remainder(left, right)
  if left < 0 or left > 0x7FFFFFFF or right < 0 then
    left = (left + 0x80000000) % 0x100000000 - 0x80000000
    right = (left < 0) == (right < 0) and right or -right
  end
  return left % right
end

---@param left integer
---@param right integer
---@return integer?
function temper.int32_div(left, right)
  return right ~= 0 and temper.quotient(left, right) or nil
end

---@param left integer
---@param right integer
---@return integer?
function temper.int32_rem(left, right)
  return right ~= 0 and temper.remainder(left, right) or nil
end

---For two Int32s, Int64s or string indices.
---@param left any
---@param right any
---@return integer
function temper.compare(left, right)
  return left < right and -1 or left > right and 1 or 0
end

---@generic T
---@param left T
---@param right T
---@return T
function temper.min(left, right)
  return right < left and right or left
end

---@generic T
---@param left T
---@param right T
---@return T
function temper.max(left, right)
  return right > left and right or left
end

---@param left boolean
---@param right boolean
---@return integer
function temper.boolean_compare(left, right)
  return left == right and 0 or left and 1 or -1
end

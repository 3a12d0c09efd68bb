-- tempest:if bytes float_bits net
-- What `string.pack` and `string.unpack` do with one number, for Lua 5.1, 5.2 and LuaJIT.
--
-- Each number goes by way of its bits, as one unsigned word of up to 32 bits, or two with the high one first.

---@class temper
local temper = require("temper-core/base")

local byte, char, floor, huge = string.byte, string.char, math.floor, math.huge
local frexp, ldexp = rawget(math, "frexp"), rawget(math, "ldexp")
local HALF, WHOLE = 2 ^ 31, 2 ^ 32

---Rounds to the nearest float of a format, and ties to the even one.
---@param value number
---@param digits integer How many bits the format's fraction has.
---@param top integer The exponent field of its infinities.
---@return number head The sign bit and the exponent field.
---@return number fraction
local function float_fields(value, digits, top)
  local unit, bias, size = 2 ^ digits, (top - 1) / 2, math.abs(value)
  if value ~= value then
    return top, unit / 2
  end
  local sign = (value < 0 or 1 / value < 0) and top + 1 or 0
  if size == 0 or size == huge then
    return sign + (size == 0 and 0 or top), 0
  end
  local _, power = frexp(size)
  local exponent = math.max(power - 1 + bias, 1)
  local scaled = ldexp(size, digits + bias - exponent)
  local whole = floor(scaled)
  if scaled - whole > 0.5 or (scaled - whole == 0.5 and whole % 2 == 1) then
    whole = whole + 1
  end
  -- A subnormal number has no leading bit, and rounding may have carried it one place up.
  exponent = exponent - 1 + floor(whole / unit)
  if exponent >= top then
    return sign + top, 0
  end
  return sign + exponent, whole % unit
end

---The opposite of `float_fields`.
---@param head number
---@param fraction number
---@param digits integer
---@param top integer
---@return number
local function float_of(head, fraction, digits, top)
  local exponent, bias = head % (top + 1), (top - 1) / 2
  local size
  if exponent == top then
    size = fraction == 0 and huge or temper.NAN
  elseif exponent == 0 then
    size = ldexp(fraction, 1 - bias - digits)
  else
    size = ldexp(fraction + 2 ^ digits, exponent - bias - digits)
  end
  return head > top and -size or size
end

---@class temper.NumberFormat
---@field size integer
---@field to_words fun(value: any): number, number?
---@field from_words fun(high: number, low: number): any

---@type table<string, temper.NumberFormat>
local FORMATS = {
  I2 = { size = 2, to_words = temper.held, from_words = temper.held },
  i4 = {
    size = 4,
    to_words = function(value) return value % WHOLE end,
    from_words = function(word) return word < HALF and word or word - WHOLE end,
  },
  i8 = { size = 8, to_words = temper.int64_halves, from_words = temper.int64_join },
  f = {
    size = 4,
    to_words = function(value)
      local head, fraction = float_fields(value, 23, 255)
      return head * 2 ^ 23 + fraction
    end,
    from_words = function(word) return float_of(floor(word / 2 ^ 23), word % 2 ^ 23, 23, 255) end,
  },
  d = {
    size = 8,
    to_words = function(value)
      local head, fraction = float_fields(value, 52, 2047)
      return head * 2 ^ 20 + floor(fraction / WHOLE), fraction % WHOLE
    end,
    from_words = function(high, low) return float_of(floor(high / 2 ^ 20), high % 2 ^ 20 * WHOLE + low, 52, 2047) end,
  },
}

---By their text, which starts with the byte order.
---@type table<string, temper.NumberFormat>
local ORDERED = {}
for name, format in pairs(FORMATS) do
  ORDERED["<" .. name], ORDERED[">" .. name] = format, format
end

local BIG_ENDIAN = byte(">")

---@param word number
---@param size integer 2 or 4.
---@param is_big_endian boolean
---@return string
local function word_text(word, size, is_big_endian)
  local first, second = word % 256, floor(word / 256) % 256
  if size == 2 then
    return is_big_endian and char(second, first) or char(first, second)
  end
  local third, fourth = floor(word / 65536) % 256, floor(word / 16777216)
  return is_big_endian and char(fourth, third, second, first) or char(first, second, third, fourth)
end

---@param data string
---@param place integer
---@param size integer 2 or 4.
---@param is_big_endian boolean
---@return number
local function word_at(data, place, size, is_big_endian)
  local first, second, third, fourth = byte(data, place, place + size - 1)
  if size == 2 then
    return is_big_endian and first * 256 + second or second * 256 + first
  elseif is_big_endian then
    return ((first * 256 + second) * 256 + third) * 256 + fourth
  end
  return ((fourth * 256 + third) * 256 + second) * 256 + first
end

local packing = {}

---@param text string A format.
---@param value any
---@return string
function packing.pack(text, value)
  local format, is_big_endian = ORDERED[text], byte(text) == BIG_ENDIAN
  local high, low = format.to_words(value)
  if not low then
    return word_text(high, format.size, is_big_endian)
  elseif is_big_endian then
    return word_text(high, 4, true) .. word_text(low, 4, true)
  end
  return word_text(low, 4, false) .. word_text(high, 4, false)
end

---@param formats string[] Each is that of a number, `<B` for one byte, or `c` and a length for a string.
---@param values table
---@param count integer
---@return string
function packing.pack_all(formats, values, count)
  local pieces = {}
  for index = 1, count do
    local format, value = formats[index], values[index]
    pieces[index] = ORDERED[format] and packing.pack(format, value) or format == "<B" and char(value) or value
  end
  return table.concat(pieces)
end

---@param text string A format.
---@param data string
---@param place integer From 1.
---@return any
function packing.unpack(text, data, place)
  local format, is_big_endian = ORDERED[text], byte(text) == BIG_ENDIAN
  if format.size < 8 then
    return format.from_words(word_at(data, place, format.size, is_big_endian), 0)
  elseif is_big_endian then
    return format.from_words(word_at(data, place, 4, true), word_at(data, place + 4, 4, true))
  end
  return format.from_words(word_at(data, place + 4, 4, false), word_at(data, place, 4, false))
end

return packing

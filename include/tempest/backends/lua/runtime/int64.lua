-- Int64's conversions, and integers of both sizes as text.

---@class temper
local temper = require("temper-core/base")

---An integer from Lua 5.3 on, and before that a table. Make one with `temper.to_int64(5)` or `temper.int64["5"]`.
---@alias temper.Int64 any

local to_int64, low_half, to_number = temper.to_int64, temper.int64_low, temper.int64_number
local divide, remainder = temper.int64_div, temper.int64_rem

local find, tonumber = string.find, tonumber

local DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
local ZERO, LEAST = to_int64(0), to_int64(-2 ^ 63)
local MAX_SAFE = 2 ^ 53 - 1

local digit_values = {}
for value = 0, 35 do
  local code = DIGITS:byte(value + 1)
  digit_values[code], digit_values[value < 10 and code or code - 32] = value, value
end

---@param value temper.Int64
---@param radix integer
---@return string
function temper.int64_text(value, radix)
  if radix < 2 or radix > 36 then
    error("radix " .. radix .. " is not in 2..36", 0)
  end
  local base, text = to_int64(radix), ""
  local sign = to_number(value) < 0 and "-" or ""
  repeat
    local place = math.abs(low_half(remainder(value, base))) + 1
    text = DIGITS:sub(place, place) .. text
    value = divide(value, base)
  until value == ZERO
  return sign .. text
end

---@param value integer
---@param radix integer
---@return string
function temper.int32_text(value, radix)
  return temper.int64_text(to_int64(value), radix)
end

---@param text string
---@param radix integer
---@return boolean is_negative
---@return string digits Not yet checked. They are not valid if there are none, or if the radix is not.
local function sign_and_digits(text, radix)
  local sign, digits = temper.trimmed(text):match("^([+-]?)(.*)$")
  return sign == "-", digits ~= "" and radix >= 2 and radix <= 36 and digits or "?"
end

---@param text string
---@param radix integer
---@return integer?
function temper.parse_int32(text, radix)
  if radix == 10 and #text < 10 and find(text, "^[0-9]+$") then
    return tonumber(text, 10)
  end
  local is_negative, digits = sign_and_digits(text, radix)
  local size, limit = 0, is_negative and 2147483648 or 2147483647
  for index = 1, #digits do
    local digit = digit_values[digits:byte(index)] or radix
    size = size * radix + digit
    if digit >= radix or size > limit then
      return nil
    end
  end
  return is_negative and 0 - size or size
end

---Counts downward, as the least Int64 has no opposite.
---@param text string
---@param radix integer
---@return temper.Int64
function temper.parse_int64(text, radix)
  local is_negative, digits = sign_and_digits(text, radix)
  local value, limit = ZERO, divide(LEAST, to_int64(math.max(radix, 2)))
  for index = 1, #digits do
    local digit = digit_values[digits:byte(index)] or radix
    if digit >= radix or value < limit or value * radix < LEAST + digit then
      return nil
    end
    value = value * radix - digit
  end
  return is_negative and value or value ~= LEAST and -value or nil
end

---Int64 literals by their decimal text, each read once.
---@type table<string, temper.Int64>
temper.int64 = setmetatable({}, {
  __index = function(known, text)
    known[text] = temper.parse_int64(text, 10)
    return known[text]
  end,
})

---@param value temper.Int64
---@return integer?
function temper.int64_to_int32(value)
  local low = low_half(value)
  return low == to_number(value) and low or nil
end

---@param value temper.Int64
---@return number?
function temper.int64_to_float(value)
  local number = to_number(value)
  return math.abs(number) <= MAX_SAFE and number or nil
end

---@param value number
---@return integer
local function truncated(value)
  return value > 0 and math.floor(value) or math.ceil(value) + 0
end

---@param value number
---@return integer?
function temper.float_to_int32(value)
  return value > -2147483649 and value < 2147483648 and truncated(value) or nil
end

---@param value number
---@return integer
function temper.saturate_int32(value)
  return value ~= value and 0 or truncated(math.max(-2147483648, math.min(value, 2147483647)))
end

---@param value number
---@return temper.Int64
function temper.float_to_int64(value)
  return math.abs(value) <= MAX_SAFE and to_int64(truncated(value)) or nil
end

---@param value number
---@return temper.Int64
function temper.saturate_int64(value)
  if value >= 2 ^ 63 then
    return LEAST - 1
  end
  return value ~= value and ZERO or value <= -2 ^ 63 and LEAST or to_int64(truncated(value))
end

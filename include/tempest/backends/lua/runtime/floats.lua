-- Float64: totally ordered, and read and written alike in every locale.

---@class temper
local temper = require("temper-core/base")

local abs, exp, floor, huge, log = math.abs, math.exp, math.floor, math.huge, math.log

-- Lua 5.1 takes the constants 0 and -0 of one function for the same, so this is computed.
local NEGATIVE_ZERO, NAN = -1 / huge, huge - huge
temper.NEGATIVE_ZERO, temper.NAN = NEGATIVE_ZERO, NAN

---Puts -0.0 below 0.0, and NaN above everything but itself.
---@param left number
---@param right number
---@return integer
local function compare(left, right)
  if left == 0 and right == 0 then
    left, right = 1 / left, 1 / right
  end
  if left ~= left then
    return right ~= right and 0 or 1
  end
  return left > right and 1 or left == right and 0 or -1
end
temper.float_compare = compare

---@param left number
---@param right number
---@return boolean
local function equal(left, right)
  if left == right then
    return left ~= 0 or 1 / left == 1 / right
  end
  return left ~= left and right ~= right
end
temper.float_eq = equal

---@param left number
---@param right number
---@return boolean
function temper.float_lt(left, right)
  if left > right then
    return false
  end
  return left < right or compare(left, right) < 0
end

---@param left number
---@param right number
---@return boolean
function temper.float_gt(left, right)
  if left < right then
    return false
  end
  return left > right or compare(left, right) > 0
end

---@param left number
---@param right number
---@return number
function temper.float_min(left, right)
  return (right ~= right or (left == left and compare(right, left) < 0)) and right or left
end

---@param left number
---@param right number
---@return number
function temper.float_max(left, right)
  return compare(left, right) < 0 and right or left
end

---@param left number
---@param right number
---@return number?
function temper.float_div(left, right)
  return right ~= 0 and left / right or nil
end

---@param left number
---@param right number
---@return number?
function temper.float_rem(left, right)
  return right ~= 0 and math.fmod(left, right) or nil
end

---@param base number
---@param exponent number
---@return number
function temper.pow(base, exponent)
  return base ^ exponent
end

---Unlike `math.floor` it always gives a float, and keeps a zero's sign.
---@param value number
---@return number
local function float_floor(value)
  return value == 0 and value or floor(value) + 0.0
end
temper.float_floor = float_floor

---@param value number
---@return number
function temper.float_ceil(value)
  return -float_floor(-value)
end

---@param value number
---@return number
function temper.round(value)
  local below = float_floor(value)
  local nearest = value - below >= 0.5 and below + 1 or below
  return nearest == 0 and value < 0 and NEGATIVE_ZERO or nearest
end

---@param value number
---@return number
function temper.sign(value)
  return value > 0 and 1.0 or value < 0 and -1.0 or value
end

---@param left number
---@param right number
---@param relative number
---@param absolute number
---@return boolean
function temper.near(left, right, relative, absolute)
  if equal(left, right) or abs(left) == huge or abs(right) == huge then
    return equal(left, right)
  end
  return abs(left - right) <= temper.float_max(relative * math.max(abs(left), abs(right)), absolute)
end

temper.atan2 = rawget(math, "atan2") or math.atan
temper.log10 = rawget(math, "log10") or function(value) return log(value, 10) end

---Cancels the rounding of `exp` against that of `log`.
---@param value number
---@return number
local function expm1(value)
  local power = exp(value)
  if power == 1 or abs(value) > 0.5 then
    return power == 1 and value or power - 1
  end
  return (power - 1) * value / log(power)
end
temper.expm1 = expm1

---@param value number
---@return number
function temper.log1p(value)
  local sum = 1 + value
  if sum == 1 or sum == huge then
    return value
  end
  return log(sum) * (value / (sum - 1))
end

---Half of e to a power, which is finite a little longer than the whole.
---@param power number
---@return number
local function half_exp(power)
  return power < 700 and exp(power) / 2 or exp(power / 2) / 2 * exp(power / 2)
end

temper.cosh = rawget(math, "cosh") or function(value) return half_exp(value) + half_exp(-value) end

temper.sinh = rawget(math, "sinh") or function(value)
  return abs(value) < 1 and (expm1(value) - expm1(-value)) / 2 or half_exp(value) - half_exp(-value)
end

temper.tanh = rawget(math, "tanh") or function(value)
  return abs(value) > 20 and temper.sign(value) or expm1(2 * value) / (expm1(2 * value) + 2)
end

---Without a decimal point, which would have to be the locale's.
---@param digits string
---@param power integer Of the last digit.
---@return number
local function scaled(digits, power)
  return tonumber(digits .. "e" .. power) or NAN
end

---@param size number
---@param count integer
---@return string digits
---@return integer power Of the first digit.
local function rounded(size, count)
  local first, rest, power = string.format("%." .. count - 1 .. "e", size):match("^(%d)%D-(%d*)e(.*)$")
  return first .. rest, floor(tonumber(power) or 0)
end

---@param digits string
---@param step integer
---@return string digits With the last one moved by `step`, unless that would carry.
local function nudged(digits, step)
  local last = digits:byte(-1) + step
  return last >= 48 and last <= 57 and digits:sub(1, -2) .. string.char(last) or digits
end

---The fewest digits that read back exactly, and of those the nearest.
---@param size number Finite and above zero.
---@return string digits
---@return integer power Of the first digit.
local function shortest(size)
  for count = size < 1e-307 and 1 or 15, 17 do
    local digits, power = rounded(size, count)
    local candidates = { digits, nudged(digits, 1) } -- Above a power of two, floats lie further apart than below.
    if count > 15 and digits:byte(-1) % 2 == 1 and rounded(size, 40):find("^" .. nudged(digits, -1) .. "50*$") then
      table.insert(candidates, 1, nudged(digits, -1)) -- LuaJIT rounds a tie upward, not to even.
    end
    for _, candidate in ipairs(candidates) do
      if scaled(candidate, power - count + 1) == size then
        return (candidate:gsub("0+$", "")), power
      end
    end
  end
  return rounded(size, 17)
end

---Plain in [1e-3, 1e7), else as `1.0e+7`.
---@param value number
---@return string
function temper.float_text(value)
  local sign, size = (value < 0 or 1 / value < 0) and "-" or "", abs(value) + 0.0
  if value ~= value then
    return "NaN"
  elseif size == 0 or size == huge then
    return sign .. (size == 0 and "0.0" or "Infinity")
  end
  local digits, power = shortest(size)
  local exponent = ""
  if power < -3 or power >= 7 then
    exponent, power = (power < 0 and "e" or "e+") .. power, 0
  elseif power < 0 then
    digits, power = string.rep("0", -power) .. digits, 0
  end
  digits = digits .. string.rep("0", power + 2 - #digits)
  return sign .. digits:sub(1, power + 1) .. "." .. digits:sub(power + 2) .. exponent
end

local WORDS = { NaN = NAN, Infinity = huge, ["-Infinity"] = -huge }

---@param text string
---@return number?
function temper.parse_float(text)
  text = temper.trimmed(text)
  local sign, whole, rest = text:match("^(%-?)([0-9]*)(.*)$")
  local fraction = rest:match("^%.([0-9]+)") or ""
  rest = fraction == "" and rest or rest:sub(#fraction + 2)
  local exponent = rest == "" and "0" or rest:match("^[eE]([+-]?[0-9]+)$")
  if whole == "" or whole:find("^0.") or not exponent then
    return WORDS[text]
  end
  local digits = (whole .. fraction):match("^0*(.*)$")
  local power = floor(math.max(-999, math.min((tonumber(exponent) or 0) + 0.0 - #fraction + #digits, 999)))
  -- Beyond 800 digits, all that matters is whether any is not zero.
  digits = digits:sub(1, 800) .. (digits:find("[1-9]", 801) and "1" or "")
  local size = digits == "" and 0.0 or scaled(digits, power - #digits)
  return sign == "-" and -size or size
end

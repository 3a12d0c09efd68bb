-- What native.lua does, for Lua 5.1, 5.2 and LuaJIT, whose numbers are all floats.
--
-- An Int64 is an immutable table of two unsigned halves, with Lua's operators `+ - * == < <=`.

---@class temper
local temper = require("temper-core/base")

local floor, setmetatable, type = math.floor, setmetatable, type
local Int64 = temper.Int64
local HALF, WHOLE = 2 ^ 31, 2 ^ 32

local emulated = {}

---@param value number Whole.
---@return number
local function signed(value)
  return (value + HALF) % WHOLE - HALF
end

---A bitwise operation on 32 bits, four at a time.
---@param least integer How many of two bits must be set for the result's to be.
---@param most integer How many may be.
---@return fun(left: number, right: number): number
local function bitwise(least, most)
  local results = {}
  for index = 0, 255 do
    local result = 0
    for place = 0, 3 do
      local count = floor(index / 2 ^ place) % 2 + floor(index / 2 ^ (place + 4)) % 2
      result = result + (count >= least and count <= most and 2 ^ place or 0)
    end
    results[index] = result
  end
  return function(left, right)
    local result, scale = 0, 1
    for _ = 1, 8 do
      local first, second = left % 16, right % 16
      result = result + results[first * 16 + second] * scale
      left, right, scale = (left - first) / 16, (right - second) / 16, scale * 16
    end
    return signed(result)
  end
end

local jit_bits = package.loaded.jit and package.loaded.bit
emulated.band = jit_bits and jit_bits.band or bitwise(2, 2)
emulated.bor = jit_bits and jit_bits.bor or bitwise(1, 2)
emulated.bxor = jit_bits and jit_bits.bxor or bitwise(1, 1)

---Exact, as no part of it passes 2^53.
---@param left number
---@param right number
---@return number
local function imul(left, right)
  local low = right % 65536
  return signed(left * ((right - low) / 65536) % 65536 * 65536 + left * low)
end
emulated.imul = imul

---@param value number
---@param count number
---@return number
function emulated.shl(value, count)
  return signed(value * 2 ^ (count % 32) % WHOLE)
end

---@param value number
---@param count number
---@return number
function emulated.shr(value, count)
  return floor(value / 2 ^ (count % 32))
end

---@param value number
---@param count number
---@return number
function emulated.ushr(value, count)
  return signed(floor(value % WHOLE / 2 ^ (count % 32)))
end

---@param high number
---@param low number What does not fit in it is carried.
---@return temper.Int64
local function join(high, low)
  return setmetatable({ (high + floor(low / WHOLE)) % WHOLE, low % WHOLE }, Int64)
end

---@param value any An Int64, or a whole number.
---@return number high
---@return number low
local function halves(value)
  if type(value) == "number" then
    return floor(value / WHOLE) % WHOLE, value % WHOLE
  end
  return value[1], value[2]
end

emulated.int64_join, emulated.int64_halves = join, halves

---@param value number Whole, and in range.
---@return temper.Int64
function emulated.to_int64(value)
  return join(0, value)
end

---@param value temper.Int64
---@return number
function emulated.int64_low(value)
  local _, low = halves(value)
  return signed(low)
end

---@param value temper.Int64
---@return number
function emulated.int64_number(value)
  local high, low = halves(value)
  return signed(high) * WHOLE + low
end

function Int64.__add(left, right)
  local high, low = halves(left)
  local other_high, other_low = halves(right)
  return join(high + other_high, low + other_low)
end

function Int64.__sub(left, right)
  local high, low = halves(left)
  local other_high, other_low = halves(right)
  return join(high - other_high, low - other_low)
end

function Int64.__unm(value)
  return join(0 - value[1], 0 - value[2])
end

function Int64.__mul(left, right)
  local high, low = halves(left)
  local other_high, other_low = halves(right)
  local bottom = other_low % 65536
  local middle = low * ((other_low - bottom) / 65536)
  local carried = imul(high, other_low) + imul(low, other_high) + floor(middle / 65536)
  return join(carried, middle % 65536 * 65536 + low * bottom)
end

function Int64.__eq(left, right)
  return left[1] == right[1] and left[2] == right[2]
end

function Int64.__lt(left, right)
  return signed(left[1]) < signed(right[1]) or (left[1] == right[1] and left[2] < right[2])
end

function Int64.__le(left, right)
  return not Int64.__lt(right, left)
end

---@param value temper.Int64
---@return string
function Int64.methods.toString(value)
  return temper.int64_text(value, 10)
end

---@param operation function On 32 bits.
---@return fun(left: temper.Int64, right: temper.Int64): temper.Int64
local function on_halves(operation)
  return function(left, right)
    local high, low = halves(left)
    local other_high, other_low = halves(right)
    return join(operation(high, other_high), operation(low, other_low) % WHOLE)
  end
end

emulated.int64_and = on_halves(emulated.band)
emulated.int64_or = on_halves(emulated.bor)
emulated.int64_xor = on_halves(emulated.bxor)

---@param value temper.Int64
---@param count number
---@return temper.Int64
function emulated.int64_shl(value, count)
  return join(0, 2 ^ (count % 64)) * value
end

---@param high number Signed, for a shift that keeps the sign.
---@param low number
---@param count number
---@return temper.Int64
local function shift_right(high, low, count)
  local scale = 2 ^ (count % 64)
  if scale >= WHOLE then
    return join(0, floor(high / (scale / WHOLE)))
  end
  return join(floor(high / scale), high % scale * (WHOLE / scale) + floor(low / scale))
end

---@param value temper.Int64
---@param count number
---@return temper.Int64
function emulated.int64_shr(value, count)
  local high, low = halves(value)
  return shift_right(signed(high), low, count)
end

---@param value temper.Int64
---@param count number
---@return temper.Int64
function emulated.int64_ushr(value, count)
  local high, low = halves(value)
  return shift_right(high, low, count)
end

---Takes away float estimates of the quotient, each a little too small, so that the remainder keeps its sign.
---@param left temper.Int64
---@param right temper.Int64
---@return temper.Int64 quotient
---@return temper.Int64 remainder
local function divide(left, right)
  local number = emulated.int64_number
  local divisor = number(right)
  if divisor == 0 then
    return nil, nil
  end
  local quotient, rest = join(0, 0), join(halves(left))
  while true do
    local ratio = number(rest) / divisor
    local size = floor(math.abs(ratio) * (1 - 2 ^ -48))
    local step = join(0, (ratio < 0 and -1 or 1) * math.max(size, 1))
    local after = rest - step * right
    if size == 0 and (math.abs(ratio) < 0.75 or number(after) * number(rest) < 0) then
      return quotient, rest
    end
    quotient, rest = quotient + step, after
  end
end

---@param left temper.Int64
---@param right temper.Int64
---@return temper.Int64
function emulated.int64_div(left, right)
  return (divide(left, right))
end

---@param left temper.Int64
---@param right temper.Int64
---@return temper.Int64
function emulated.int64_rem(left, right)
  local _, rest = divide(left, right)
  return rest
end

return emulated

-- tempest:if bytes float_bits net
-- Bytes, which are a string with offsets from 0, and the bits of floats.

---@class temper
local temper = require("temper-core/base")

local packing = require("temper-core/packing")
local pack, unpack, PLAIN_NAN = packing.pack, packing.unpack, packing.PLAIN_NAN
local byte, find, sub = string.byte, string.find, string.sub

---Panics, and names the first byte that a read lacks.
---@param data string
---@param offset integer
---@return any
local function missing(data, offset)
  temper.out_of_bounds(offset < 0 and offset or math.max(offset, #data), #data)
end

---@param data string
---@param offset integer
---@return integer
function temper.bytes_get(data, offset)
  return offset >= 0 and byte(data, offset + 1) or missing(data, offset)
end

---@param format string As for `string.unpack`, without the byte order.
---@param size integer
---@return fun(data: string, offset: integer, is_big_endian: boolean): any
local function reader(format, size)
  local big, little = ">" .. format, "<" .. format
  return function(data, offset, is_big_endian)
    if offset < 0 or offset + size > #data then
      missing(data, offset)
    end
    return (unpack(is_big_endian and big or little, data, offset + 1))
  end
end

temper.bytes_get16 = reader("I2", 2)
temper.bytes_get32 = reader("i4", 4)
temper.bytes_get64 = reader("i8", 8)
temper.bytes_get_float32 = reader("f", 4)
temper.bytes_get_float64 = reader("d", 8)

---Each offset is first brought within bounds.
---@param data string
---@param first integer
---@param limit integer
---@return string
local function slice(data, first, limit)
  if limit <= 0 or first >= limit then
    return ""
  end
  return sub(data, first > 0 and first + 1 or 1, limit)
end
temper.bytes_slice = slice

---For each byte that starts a sequence of UTF-8, a pattern for the rest of it.
---@type table<integer, string>
local SEQUENCES = {}
for lead = 0xC2, 0xF4 do
  local narrow = { [0xE0] = "\160-\191", [0xED] = "\128-\159", [0xF0] = "\144-\191", [0xF4] = "\128-\143" }
  local more = lead < 0xE0 and 0 or lead < 0xF0 and 1 or 2
  SEQUENCES[lead] = "^.[" .. (narrow[lead] or "\128-\191") .. "]" .. ("[\128-\191]"):rep(more) .. "[^\128-\255]*"
end

---@param data string
---@return boolean
local function matches_utf8(data)
  local _, checked = find(data, "^[^\128-\255]*")
  while checked and checked < #data do
    local sequence = SEQUENCES[byte(data, checked + 1)]
    if not sequence then
      return false
    end
    _, checked = find(data, sequence, checked + 1)
  end
  return checked ~= nil
end

-- Before Lua 5.4, `utf8.len` lets surrogates pass.
local utf8_library = package.loaded.utf8
local is_strict = temper.HAS_OPERATORS and not utf8_library.len("\237\160\128")

---@type fun(data: string): any
local is_utf8 = is_strict and utf8_library.len or matches_utf8
temper.is_utf8 = is_utf8

---@param data string
---@param first integer
---@param limit integer
---@return string? text `nil` unless that slice is UTF-8.
function temper.bytes_to_string(data, first, limit)
  local text = slice(data, first, limit)
  return is_utf8(text) and text or nil
end

---@param from string A format, as for `string.pack`.
---@param to string Another of the same size.
---@return fun(value: any): any convert Gives the number with the same bytes. Every NaN has the same.
local function converter(from, to)
  return function(value)
    return (unpack(to, pack(from, value == value and value or PLAIN_NAN), 1))
  end
end

temper.float_to_bits = converter("<d", "<i8")
temper.float_from_bits = converter("<i8", "<d")
temper.float_to_bits32 = converter("<f", "<i4")
temper.float_from_bits32 = converter("<i4", "<f")
temper.round32 = converter("<f", "<f")

-- Bytes that grow at their end. Each function that adds a number takes as many of its lowest bytes as its name says.

---@class temper
local temper = require("temper-core/base")

local packing = require("temper-core/packing")
local pack, PLAIN_NAN = packing.pack, packing.PLAIN_NAN
local char, concat, sub = string.char, table.concat, string.sub

---A sequence of pieces. Only the functions below should change it.
---@class temper.BytesBuilder
---@field [integer] string
---@field counted integer How many of the pieces `length` covers.
---@field length integer
---@field changes table<integer, string> By offset, the bytes that replace those in the pieces.

temper.BytesBuilder = temper.type("BytesBuilder")

---@return temper.BytesBuilder
function temper.new_bytes_builder()
  return setmetatable({ counted = 0, length = 0, changes = {} }, temper.BytesBuilder)
end
temper.BytesBuilder.new = temper.new_bytes_builder

---@param builder temper.BytesBuilder
---@return integer
function temper.bytes_length(builder)
  local length = builder.length
  for index = builder.counted + 1, #builder do
    length = length + #builder[index]
  end
  builder.counted, builder.length = #builder, length
  return length
end

---@param builder temper.BytesBuilder
---@param data string
function temper.bytes_add_all(builder, data)
  builder[#builder + 1] = data
end

---@param builder temper.BytesBuilder
---@param value integer
function temper.bytes_add(builder, value)
  builder[#builder + 1] = char(value % 256)
end

---@param builder temper.BytesBuilder
---@param value integer
---@param is_big_endian boolean
function temper.bytes_add16(builder, value, is_big_endian)
  builder[#builder + 1] = pack(is_big_endian and ">I2" or "<I2", value % 65536)
end

---@param format string As for `string.pack`, without the byte order.
---@return fun(builder: temper.BytesBuilder, value: any, is_big_endian: boolean)
local function adder(format)
  local big, little = ">" .. format, "<" .. format
  return function(builder, value, is_big_endian)
    builder[#builder + 1] = pack(is_big_endian and big or little, value == value and value or PLAIN_NAN)
  end
end

temper.bytes_add32 = adder("i4")
temper.bytes_add64 = adder("i8")
temper.bytes_add_float32 = adder("f")
temper.bytes_add_float64 = adder("d")

---@param builder temper.BytesBuilder
---@param offset integer
---@param value integer
function temper.bytes_set(builder, offset, value)
  local length = temper.bytes_length(builder)
  if offset < 0 or offset >= length then
    temper.out_of_bounds(offset, length)
  end
  builder.changes[offset] = char(value % 256)
end

---@param data string
---@param changes table<integer, string>
---@return string
local function changed(data, changes)
  local offsets, pieces, copied = {}, {}, 0
  for offset in pairs(changes) do
    offsets[#offsets + 1] = offset
  end
  table.sort(offsets)
  for _, offset in ipairs(offsets) do
    pieces[#pieces + 1] = sub(data, copied + 1, offset) .. changes[offset]
    copied = offset + 1
  end
  return concat(pieces) .. sub(data, copied + 1)
end

---@param builder temper.BytesBuilder
---@return string
function temper.to_bytes(builder)
  local data = concat(builder)
  return next(builder.changes) and changed(data, builder.changes) or data
end

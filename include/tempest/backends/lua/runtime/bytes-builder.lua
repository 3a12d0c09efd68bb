-- tempest:if bytes
-- Bytes that grow at their end. Each function that adds a number takes as many of its lowest bytes as its name says.
--
-- A string for each number would be slow to make, so numbers and short strings wait to be packed in a batch.

---@class temper
local temper = require("temper-core/base")

local packing = require("temper-core/packing")
local pack_all, PLAIN_NAN = packing.pack_all, packing.PLAIN_NAN
local char, concat, sub = string.char, table.concat, string.sub

local BATCH = 200

---By a short string's length, its format.
---@type table<integer, string>
local STRING_FORMATS = {}
for length = 0, 64 do
  STRING_FORMATS[length] = "c" .. length
end

---Only the functions below should change it.
---@class temper.BytesBuilder
---@field waiting integer How many values wait to be packed.
---@field [integer] any Those values.
---@field formats string[] Their formats, as for `string.pack`.
---@field pieces string[] What comes before them.
---@field length integer Of the pieces together.
---@field changes table<integer, string> By offset, the bytes that replace those in the pieces.

temper.BytesBuilder = temper.type("BytesBuilder")

---@return temper.BytesBuilder
function temper.new_bytes_builder()
  return setmetatable({ waiting = 0, formats = {}, pieces = {}, length = 0, changes = {} }, temper.BytesBuilder)
end
temper.BytesBuilder.new = temper.new_bytes_builder

---@param builder temper.BytesBuilder
---@param piece string
local function add_piece(builder, piece)
  builder.pieces[#builder.pieces + 1] = piece
  builder.length = builder.length + #piece
end

---@param builder temper.BytesBuilder
local function pack_waiting(builder)
  if builder.waiting > 0 then
    add_piece(builder, pack_all(builder.formats, builder, builder.waiting))
    builder.waiting = 0
  end
end

---@param builder temper.BytesBuilder
---@return integer
function temper.bytes_length(builder)
  pack_waiting(builder)
  return builder.length
end

---@param format string As for `string.pack`, without the byte order.
---@param modulus integer? For a format that takes only the lowest bytes.
---@return fun(builder: temper.BytesBuilder, value: any, is_big_endian: boolean?)
local function adder(format, modulus)
  local big, little = ">" .. format, "<" .. format
  return function(builder, value, is_big_endian)
    local place = builder.waiting + 1
    builder.waiting = place
    builder.formats[place] = is_big_endian and big or little
    builder[place] = modulus and value % modulus or value == value and value or PLAIN_NAN
    if place == BATCH then
      pack_waiting(builder)
    end
  end
end

temper.bytes_add = adder("B", 0x100)
temper.bytes_add16 = adder("I2", 0x10000)
temper.bytes_add32 = adder("i4")
temper.bytes_add64 = adder("i8")
temper.bytes_add_float32 = adder("f")
temper.bytes_add_float64 = adder("d")

---@param builder temper.BytesBuilder
---@param data string
function temper.bytes_add_all(builder, data)
  local format, place = STRING_FORMATS[#data], builder.waiting + 1
  if format and place < BATCH then
    builder.waiting, builder.formats[place], builder[place] = place, format, data
  else
    pack_waiting(builder)
    add_piece(builder, data)
  end
end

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
  pack_waiting(builder)
  local data = concat(builder.pieces)
  return next(builder.changes) and changed(data, builder.changes) or data
end

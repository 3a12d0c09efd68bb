-- tempest:if net
-- Undoes deflate (RFC 1951) and its wrappers zlib (RFC 1950) and gzip (RFC 1952), with arithmetic alone, as Lua 5.1 has
-- no operators on bits. Corrupt input raises an error. A stream that ends early gives what it has, as in a browser.

local byte, char, floor = string.byte, string.char, math.floor
local unpack = rawget(table, "unpack") or rawget(_G, "unpack")

local ENDS_EARLY = {}
local WINDOW = 32768
local CODE_LENGTH_ORDER = { 16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15 }

---@type table<integer, integer>
local POWERS = { [0] = 1 }
for exponent = 1, 32 do
  POWERS[exponent] = POWERS[exponent - 1] * 2
end

---The least value of each of `count` symbols, and how many more bits it takes: one more after each `group` of them.
local function ranges(count, least, group)
  local bases, extras = {}, {}
  for symbol = 0, count - 1 do
    bases[symbol], extras[symbol] = least, math.max(0, floor(symbol / group) - 1)
    least = least + POWERS[extras[symbol]]
  end
  return bases, extras
end

local LENGTHS, LENGTH_BITS = ranges(28, 3, 4)
LENGTHS[28], LENGTH_BITS[28] = 258, 0
local DISTANCES, DISTANCE_BITS = ranges(30, 1, 2)

---A Huffman code for the symbols from 0, whose lengths are `lengths[first]` to `lengths[last]`. A symbol's key is its
---bits as they are read, lowest first, under one more bit that tells their number.
local function huffman_code(lengths, first, last)
  local symbols, next_code = {}, 0
  for length = 1, 15 do
    for at = first, last do
      if lengths[at] == length then
        assert(next_code < POWERS[length], "too many codes")
        local key, rest = 1, next_code
        for _ = 1, length do
          key, rest = key * 2 + rest % 2, floor(rest / 2)
        end
        symbols[key] = at - first
        next_code = next_code + 1
      end
    end
    next_code = next_code * 2
  end
  return symbols
end

local fixed_lengths = {}
for symbol = 0, 317 do
  fixed_lengths[symbol] = symbol < 144 and 8 or symbol < 256 and 9 or symbol < 280 and 7 or symbol < 288 and 8 or 5
end
local FIXED_LITERALS, FIXED_DISTANCES = huffman_code(fixed_lengths, 0, 287), huffman_code(fixed_lengths, 288, 317)

---Reads `input` by bits. It holds fewer than eight of them between calls.
local function new_reader(input)
  local reader, at, held, count = {}, 1, 0, 0

  local function hold_byte()
    held = held + (byte(input, at) or error(ENDS_EARLY)) * POWERS[count]
    at, count = at + 1, count + 8
  end

  function reader.bits(wanted)
    while count < wanted do
      hold_byte()
    end
    local value = held % POWERS[wanted]
    held, count = floor(held / POWERS[wanted]), count - wanted
    return value
  end

  function reader.symbol(code)
    for length = 1, 15 do
      if count < length then
        hold_byte()
      end
      local power = POWERS[length]
      local symbol = code[power + held % power]
      if symbol then
        held, count = floor(held / power), count - length
        return symbol
      end
    end
    error("an unknown code")
  end

  function reader.skip_to_byte()
    held, count = 0, 0
  end

  function reader.comes_to(prefix)
    return input:sub(at, at + #prefix - 1) == prefix
  end

  return reader
end

local function read_codes(reader)
  local literal_count = reader.bits(5) + 257
  local total = literal_count + reader.bits(5) + 1
  local code_lengths = {}
  for place = 1, reader.bits(4) + 4 do
    code_lengths[CODE_LENGTH_ORDER[place]] = reader.bits(3)
  end
  local code, lengths = huffman_code(code_lengths, 0, 18), {}
  while #lengths < total do
    local length, times = reader.symbol(code), 1
    if length == 16 then
      length, times = assert(lengths[#lengths], "no length to repeat"), 3 + reader.bits(2)
    elseif length > 16 then
      length, times = 0, length == 17 and 3 + reader.bits(3) or 11 + reader.bits(7)
    end
    for _ = 1, times do
      lengths[#lengths + 1] = length
    end
  end
  assert(#lengths == total, "too many lengths")
  return huffman_code(lengths, 1, literal_count), huffman_code(lengths, literal_count + 1, total)
end

---Moves all but the last `kept` of the recent bytes to the pieces of text.
local function flush(output, kept)
  local recent, moved = output.recent, output.size - kept
  for from = 1, moved, 4096 do
    output.pieces[#output.pieces + 1] = char(unpack(recent, from, math.min(from + 4095, moved)))
  end
  for to = 1, kept do
    recent[to] = recent[moved + to]
  end
  output.size = kept
end

local function copy_stored_block(reader, output)
  reader.skip_to_byte()
  local length = reader.bits(16)
  assert(length + reader.bits(16) == 0xFFFF, "a wrong length")
  for size = output.size + 1, output.size + length do
    output.recent[size] = reader.bits(8)
    output.size = size
  end
end

local function decode_block(reader, output, literals, distances)
  local bits, read_symbol, recent = reader.bits, reader.symbol, output.recent
  while true do
    if output.size > 8 * WINDOW then
      flush(output, WINDOW)
    end
    local symbol, size = read_symbol(literals), output.size
    if symbol < 256 then
      recent[size + 1] = symbol
      output.size = size + 1
    elseif symbol == 256 then
      return
    else
      local length = assert(LENGTHS[symbol - 257], "an unknown length") + bits(LENGTH_BITS[symbol - 257])
      local range = read_symbol(distances)
      local distance = assert(DISTANCES[range], "an unknown distance") + bits(DISTANCE_BITS[range])
      assert(distance <= size, "a distance past the start")
      for to = size + 1, size + length do
        recent[to] = recent[to - distance]
      end
      output.size = size + length
    end
  end
end

---Adds one deflate stream to the output, and gives its text.
local function read_stream(reader, output)
  local first_piece = #output.pieces + 1
  repeat
    local is_last = reader.bits(1) == 1
    local kind = reader.bits(2)
    if kind == 0 then
      copy_stored_block(reader, output)
    elseif kind == 1 then
      decode_block(reader, output, FIXED_LITERALS, FIXED_DISTANCES)
    else
      assert(kind == 2, "an unknown kind of block")
      decode_block(reader, output, read_codes(reader))
    end
    if output.size > 8 * WINDOW then
      flush(output, WINDOW)
    end
  until is_last
  flush(output, 0)
  reader.skip_to_byte()
  return table.concat(output.pieces, "", first_piece)
end

---The exclusive or of the bytes `a` and `b` is at `a * 256 + b`.
local XOR = { [0] = 0 }
for key = 1, 0xFFFF do
  local a, b = floor(key / 256), key % 256
  XOR[key] = XOR[floor(a / 2) * 256 + floor(b / 2)] * 2 + (a + b) % 2
end

---The four bytes of each entry of CRC-32's table, lowest first.
local CRC_A, CRC_B, CRC_C, CRC_D = {}, {}, {}, {}
for index = 0, 255 do
  local a, b, c, d = index, 0, 0, 0
  for _ = 1, 8 do
    local is_odd = a % 2 == 1
    a, b, c, d = floor(a / 2) + b % 2 * 128, floor(b / 2) + c % 2 * 128, floor(c / 2) + d % 2 * 128, floor(d / 2)
    if is_odd then
      a, b, c, d = XOR[a * 256 + 0x20], XOR[b * 256 + 0x83], XOR[c * 256 + 0xB8], XOR[d * 256 + 0xED]
    end
  end
  CRC_A[index], CRC_B[index], CRC_C[index], CRC_D[index] = a, b, c, d
end

local function crc32(text)
  local a, b, c, d = 255, 255, 255, 255
  for at = 1, #text do
    local index = XOR[a * 256 + byte(text, at)]
    a, b, c = XOR[b * 256 + CRC_A[index]], XOR[c * 256 + CRC_B[index]], XOR[d * 256 + CRC_C[index]]
    d = CRC_D[index]
  end
  return POWERS[32] - 1 - (((d * 256 + c) * 256 + b) * 256 + a)
end

local function adler32(text)
  local low, high = 1, 0
  for at = 1, #text do
    low = (low + byte(text, at)) % 65521
    high = (high + low) % 65521
  end
  return high * 65536 + low
end

local function skip_gzip_header(reader)
  assert(reader.bits(24) == 0x088B1F, "not gzip")
  local flags = reader.bits(8)
  local function has_flag(flag) return floor(flags / flag) % 2 == 1 end
  local function skip_bytes(count)
    for _ = 1, count do
      reader.bits(8)
    end
  end
  local header_sum, extra_field, file_name, comment = 2, 4, 8, 16
  skip_bytes(6)
  skip_bytes(has_flag(extra_field) and reader.bits(16) or 0)
  for _, flag in ipairs({ file_name, comment }) do
    local is_in_text = has_flag(flag)
    while is_in_text do
      is_in_text = reader.bits(8) ~= 0
    end
  end
  skip_bytes(has_flag(header_sum) and 2 or 0)
end

local function read_gzip(reader, output)
  repeat
    skip_gzip_header(reader)
    local text = read_stream(reader, output)
    assert(reader.bits(32) == crc32(text) and reader.bits(32) == #text % POWERS[32], "a wrong checksum")
  until not reader.comes_to("\31\139")
end

local function read_zlib(reader, output)
  assert((reader.bits(8) * 256 + reader.bits(8)) % 31 == 0, "not zlib")
  local text, sum = read_stream(reader, output), 0
  for _ = 1, 4 do
    sum = sum * 256 + reader.bits(8)
  end
  assert(sum == adler32(text), "a wrong checksum")
end

---@param input string
---@return string
local function unpacked(input, read)
  local output = { pieces = {}, recent = {}, size = 0 }
  local is_whole, problem = pcall(read, new_reader(input), output)
  if not is_whole and problem ~= ENDS_EARLY then
    error(problem, 0)
  end
  flush(output, 0)
  return table.concat(output.pieces)
end

local inflate = {}

---@param input string
---@return string
function inflate.gzip(input)
  return unpacked(input, read_gzip)
end

---Some servers leave zlib's header off a deflate stream.
---@param input string
---@return string
function inflate.deflate(input)
  return unpacked(input, (byte(input, 1) or 0) % 16 == 8 and read_zlib or read_stream)
end

return inflate

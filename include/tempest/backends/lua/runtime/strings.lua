-- Strings are UTF-8, and an index is a byte's place from 1. No index is 0. A builder is a table of pieces.

---@class temper
local temper = require("temper-core/base")

local byte, char, concat, find, floor, sub = string.byte, string.char, table.concat, string.find, math.floor, string.sub

temper.byte = byte

---Each ASCII code gives itself, and anything else `nil`.
---@type table<any, integer>
temper.ASCII = {}
local ASCII_TEXT = {}
for code = 0, 127 do
  temper.ASCII[code], ASCII_TEXT[code] = code, char(code)
end

---The start of the code point that holds a byte, or the end.
---@param text string
---@param index integer
---@return integer
local function boundary(text, index)
  local code = byte(text, index)
  while code and code >= 0x80 and code < 0xC0 and index > 1 do
    index = index - 1
    code = byte(text, index)
  end
  return code and index or #text + 1
end

---@param text string
---@param index integer
---@return integer
local function code_point_at(text, index)
  local lead = byte(text, index) or temper.out_of_bounds(index - 1, #text)
  if lead < 0x80 then
    return lead
  end
  index = boundary(text, index)
  local first, second, third, fourth = byte(text, index, index + 3)
  if first < 0xE0 then
    return first % 32 * 64 + second % 64
  elseif first < 0xF0 then
    return (first % 16 * 64 + second % 64) * 64 + third % 64
  end
  return ((first % 8 * 64 + second % 64) * 64 + third % 64) * 64 + fourth % 64
end
temper.code_point_at = code_point_at

---@param text string
---@param index integer
---@return integer
local function string_next(text, index)
  local lead = byte(text, index)
  if lead and lead < 0x80 then
    return index + 1
  end
  return lead and find(text, "[^\128-\191]", index + 1) or #text + 1
end
temper.string_next = string_next

---@param text string
---@param index integer
---@return integer
function temper.string_prev(text, index)
  index = index > #text and #text or index - 1
  return index < 1 and 1 or boundary(text, index)
end

---@param text string
---@param index integer
---@param count integer
---@return integer
function temper.string_step(text, index, count)
  local finish = #text + 1
  index = math.min(index, finish)
  while count > 0 and index < finish do
    index, count = string_next(text, index), count - 1
  end
  while count < 0 and index > 1 do
    index, count = temper.string_prev(text, index), count + 1
  end
  return index
end

---@param text string
---@param index integer
---@return integer? next
---@return integer? code
local function walk(text, index)
  local lead = byte(text, index)
  if not lead then
    return nil
  elseif lead < 0x80 then
    return index + 1, lead
  end
  return string_next(text, index), code_point_at(text, index)
end

local utf8_library = package.loaded.utf8

---For `for _, code in code_points(text)`.
---@type fun(text: string): (fun(text: string, index: integer): integer, integer), string, integer
temper.code_points = temper.number_type and utf8_library.codes or function(text) return walk, text, 1 end

---@param text string
---@param from integer
---@param to integer
---@return string
local function slice(text, from, to)
  local first, last = byte(text, from), byte(text, to)
  if first and first < 0x80 and (not last or last < 0x80) then
    return sub(text, from, to - 1)
  end
  return sub(text, boundary(text, from), boundary(text, to) - 1)
end
temper.string_slice = slice

---@param text string
---@param from integer
---@param to integer
---@return integer
function temper.count_between(text, from, to)
  text = slice(text, from, to)
  return temper.HAS_OPERATORS and utf8_library.len(text) or select(2, text:gsub("[^\128-\191]", ""))
end

---@param text string
---@param from integer
---@param to integer
---@param count integer
---@return boolean
function temper.has_at_least(text, from, to, count)
  return count <= 0 or temper.string_step(text, boundary(text, from), count - 1) < boundary(text, to)
end

---@param text string
---@param wanted string
---@param from integer
---@return integer
function temper.index_of(text, wanted, from)
  return find(text, wanted, from > #text and #text + 1 or from, true) or 0
end

---@param text string
---@param separator string
---@return string[]
function temper.split(text, separator)
  local pieces, from = {}, 1
  if separator == "" then
    for piece in text:gmatch(".[\128-\191]*") do
      pieces[#pieces + 1] = piece
    end
    return pieces
  end
  repeat
    local found = find(text, separator, from, true) or #text + 1
    pieces[#pieces + 1] = sub(text, from, found - 1)
    from = found + #separator
  until found > #text
  return pieces
end

---By bytes, as Lua's own `<` follows the locale.
---@param left string
---@param right string
---@return integer
function temper.string_compare(left, right)
  if left == right then
    return 0
  end
  local index, first, second = 1, byte(left), byte(right)
  while first == second do
    index = index + 1
    first, second = byte(left, index), byte(right, index)
  end
  return (first or -1) < (second or -1) and -1 or 1
end

---@param text string
---@return string text Without the blanks, tabs and line ends round it.
function temper.trimmed(text)
  local start = find(text, "[^ \t\r\n]")
  return start and text:match("^.*[^ \t\r\n]", start) or ""
end

---@param code integer
---@return string?
local function from_code_point(code)
  if code < 0 or code > 0x10FFFF or (code >= 0xD800 and code < 0xE000) then
    return nil
  elseif code < 0x80 then
    return char(code)
  elseif code < 0x800 then
    return char(0xC0 + floor(code / 64), 0x80 + code % 64)
  end
  local tail = char(0x80 + floor(code / 64) % 64, 0x80 + code % 64)
  if code < 0x10000 then
    return char(0xE0 + floor(code / 4096)) .. tail
  end
  return char(0xF0 + floor(code / 262144), 0x80 + floor(code / 4096) % 64) .. tail
end
temper.from_code_point = from_code_point

---@param codes integer[]
---@return string?
function temper.from_code_points(codes)
  local pieces = {}
  for index = 1, #codes do
    pieces[index] = from_code_point(codes[index])
    if not pieces[index] then
      return nil
    end
  end
  return concat(pieces)
end

temper.StringBuilder = temper.type("StringBuilder")

---@return string[]
function temper.new_string_builder()
  return setmetatable({}, temper.StringBuilder)
end

---@param builder string[]
---@param code integer
---@return string? piece
function temper.append_code_point(builder, code)
  local piece = ASCII_TEXT[code] or from_code_point(code)
  builder[#builder + 1] = piece
  return piece
end

---@param builder string[]
---@param text string
---@param from integer
---@param to integer
function temper.append_between(builder, text, from, to)
  builder[#builder + 1] = slice(text, from, to)
end

---Measures each piece once.
---@param builder table
---@return integer
function temper.builder_end(builder)
  local finish = builder.finish or 1
  for index = (builder.measured or 0) + 1, #builder do
    finish = finish + #builder[index]
  end
  builder.finish, builder.measured = finish, #builder
  return finish
end

---@param builder table
function temper.builder_clear(builder)
  temper.list_clear(builder)
  builder.finish, builder.measured = 1, 0
end

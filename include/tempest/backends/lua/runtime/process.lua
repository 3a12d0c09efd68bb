-- tempest:if process
-- A program's arguments, standard input and exit status.

---@class temper
local temper = require("temper-core/base")

---@type string[]?
local given

---Gives a program other arguments than those of the script that Lua is running.
---@param words string[]
function temper.set_arguments(words)
  given = words
end

---@return string[]
function temper.arguments()
  local words = given or rawget(_G, "arg") or {}
  return temper.list_slice(words, 0, #words)
end

---Lua 5.1's own reading of a line drops the LF, and what follows a zero byte.
---@return string
local function read_line_by_bytes()
  local line = {}
  repeat
    local letter = io.stdin:read(1)
    line[#line + 1] = letter
  until letter == nil or letter == "\n"
  return table.concat(line)
end

---@return string line With the LF that ends it. It is empty only at the end of the input.
function temper.read_line()
  if _VERSION == "Lua 5.1" then
    return read_line_by_bytes()
  end
  return io.stdin:read("*L") or ""
end

---@return string
function temper.read_rest()
  return io.stdin:read("*a") or ""
end

---@param status integer
function temper.exit(status)
  os.exit(status % 256)
end

-- The debug form of a value. A class lists the properties to show in `__shown`.

---@class temper
local temper = require("temper-core/base")

local MAX_DEPTH = 32

---@type fun(value: any, open: table<any, boolean>, depth: integer): string
local describe

---@param value table
---@return string opening
---@return string closing
---@return table? keys Of the parts to show, unless it is a list.
local function outline_of(value)
  local class = getmetatable(value)
  if class == temper.Map or class == temper.MapBuilder then
    return "{", "}", temper.map_keys(value)
  elseif class and class ~= temper.ListBuilder then
    return class.__name:match("[^.]*$") .. "(", ")", class.__shown
  end
  return "{", "}", #value == 0 and temper.map_keys(temper.map_of_table(value)) or nil
end

---@param value table A list, a map, a plain table, or an object whose class has `__shown`.
---@param open table<any, boolean> The tables that are being shown.
---@param depth integer
---@return string
local function describe_table(value, open, depth)
  local opening, closing, keys = outline_of(value)
  if open[value] or depth > MAX_DEPTH then
    return opening .. "..." .. closing
  end
  open[value] = true
  local is_map, parts = temper.is(value, temper.Mapped), {}
  for index, part in ipairs(keys or value) do
    if not keys then
      parts[index] = describe(part, open, depth + 1)
    else
      local is_name = not is_map and type(part) == "string"
      local label = is_name and part or "[" .. describe(part, open, depth + 1) .. "]"
      parts[index] = label .. " = " .. describe((is_map and value.by_key or value)[part], open, depth + 1)
    end
  end
  open[value] = nil
  return opening .. table.concat(parts, ", ") .. closing
end

function describe(value, open, depth)
  local kind, class = type(value), getmetatable(value)
  if kind == "string" then
    return (string.format("%q", value):gsub("\\\n", "\\n"))
  elseif kind == "number" then
    local is_float = temper.number_type and temper.number_type(value) == "float" or value % 1 ~= 0
    return is_float and temper.float_text(value) or tostring(value)
  elseif kind ~= "table" then
    return tostring(value)
  end
  local is_collection = not class or class == temper.ListBuilder or temper.is(value, temper.Mapped)
  local has_parts = is_collection or (type(class) == "table" and rawget(class, "__shown"))
  return has_parts and describe_table(value, open, depth) or tostring(value)
end

---A value as text for a programmer, such as `User(name = "ada", teams = {"core"})`. It does not call `toString` on an
---object whose properties it can show.
---@param value any
---@return string
function temper.describe(value)
  return describe(value, {}, 1)
end

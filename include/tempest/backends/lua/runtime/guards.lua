-- Checks what callers pass to a library, and copies the lists and maps that it keeps or gives out.
--
-- Generated code names a type by a text such as `Map<String, List<Int?>>`. A check gives the value in the form that the
-- library expects. Or it gives `nil` and the end of a message, such as `[2] must be a string, not nil`.

---@class temper
local temper = require("temper-core/base")

local error, floor, getmetatable, pcall, type = error, math.floor, getmetatable, pcall, type
local null, NULLS, number_type = temper.null, temper.NULLS, temper.number_type
local ListBuilder, Map, MapBuilder = temper.ListBuilder, temper.Map, temper.MapBuilder

---@class temper.Expected
---@field word string The type's name, without its arguments.
---@field is_nullable boolean
---@field key temper.Expected Of a map.
---@field item temper.Expected A list's items, or a map's values.

---@type table<string, temper.Expected>
local expectations = setmetatable({}, {
  __index = function(known, text)
    local word, inner = text:match("^%w+"), text:match("<(.*)>")
    local key, item = (inner or ""):match("^(%w+), (.*)$")
    known[text] = {
      word = word,
      is_nullable = word == "Any" or text:sub(-1) == "?",
      key = key and known[key],
      item = inner and known[item or inner],
    }
    return known[text]
  end,
})

---@param value any
---@return string? name Of its class, if it is an instance of one.
local function class_name(value)
  local class = getmetatable(value)
  return type(class) == "table" and rawget(class, "__ancestors") and class.__name or nil
end

---@param wanted string
---@param value any
---@return nil
---@return string problem
local function wrong(wanted, value)
  local is_shown = temper.is_null(value) or type(value) == "number"
  return nil, " must be " .. wanted .. ", not " .. (is_shown and tostring(value) or class_name(value) or type(value))
end

---@type table<string, fun(value: any, expected: temper.Expected, copies: boolean): any, string?>
local checks = {}

---@param value any
---@param expected temper.Expected
---@param copies boolean
---@return any
---@return string? problem
local function check(value, expected, copies)
  if expected.is_nullable and (value == nil or NULLS[value]) then
    return null
  end
  return checks[expected.word](value, expected, copies)
end

---@param right any What a check gave.
---@param given any
---@return boolean
local function is_converted(right, given)
  if type(right) ~= "number" then
    return not rawequal(right, given)
  elseif number_type then
    return number_type(right) ~= number_type(given)
  end
  return right == 0 and 1 / right ~= 1 / given
end

-- Single values.

for word, kind in pairs({ Boolean = "boolean", Bytes = "string", String = "string" }) do
  checks[word] = function(value)
    if type(value) ~= kind then
      return wrong("a " .. kind, value)
    end
    return value
  end
end

for word, range in pairs({ Int = { -2147483648, 2147483647 }, UInt32 = { 0, 4294967295 } }) do
  local least, most = range[1], range[2]
  checks[word] = function(value)
    if type(value) ~= "number" or value % 1 ~= 0 then
      return wrong("an integer", value)
    elseif value < least or value > most then
      return wrong("from " .. least .. " to " .. most, value)
    end
    return floor(value) + 0 -- The sum makes 0 of -0.
  end
end

function checks.Int64(value)
  if getmetatable(value) == temper.Int64 then
    return value
  elseif type(value) ~= "number" or value % 1 ~= 0 or value < -2 ^ 63 or value >= 2 ^ 63 then
    return wrong("an integer of 64 bits", value)
  end
  return temper.to_int64(value)
end

function checks.Float64(value)
  if type(value) ~= "number" then
    return wrong("a number", value)
  end
  return value * 1.0
end

function checks.Any(value)
  return value
end

function checks.Object(value)
  if not value or NULLS[value] then
    return nil, " must not be " .. tostring(value)
  end
  return value
end

checks.Function = checks.Object

-- Lists.

---Makes no call for each item: one float makes the sum a float, and comparing what is not a number raises an error.
---@param items table
---@return boolean
local function are_native_ints(items)
  local sum, least, most = 0, -2147483648, 2147483647
  for index = 1, #items do
    local item = items[index]
    if item < least or item > most then
      return false
    end
    sum = sum + item
  end
  return number_type ~= nil and number_type(sum) == "integer"
end

---The same where all numbers are floats.
---@param items table
---@return boolean
local function are_emulated_ints(items)
  for index = 1, #items do
    local item = items[index]
    if item < -2147483648 or item > 2147483647 or item % 1 ~= 0 or (item == 0 and 1 / item < 0) then
      return false
    end
  end
  return true
end

local are_ints = number_type and are_native_ints or are_emulated_ints

---A quick test that no item is wrong or needs converting. It may say no of right ones.
---@param items table
---@param expected temper.Expected
---@return boolean
local function are_right(items, expected)
  if expected.word == "Int" then
    local are_numbers, fit = pcall(are_ints, items)
    return are_numbers and fit
  elseif expected.word ~= "String" then
    return false
  end
  for index = 1, #items do
    if type(items[index]) ~= "string" then
      return false
    end
  end
  return true
end

---Whether it has numbered entries beyond its length, which Lua may put at any `nil`.
---@param items table
---@return boolean
local function is_cut_short(items)
  local length = #items
  if length > 0 and (rawget(items, length) == nil or next(items, length) == nil) then
    return false -- It is a proxy, or ends at its last item.
  end
  for key in pairs(items) do
    if type(key) == "number" and key > length then
      return true
    end
  end
  return false
end

---@param value any
---@return boolean
local function is_list(value)
  if type(value) ~= "table" or (class_name(value) and getmetatable(value) ~= ListBuilder) then
    return false
  end
  local key = next(value)
  return #value > 0 or type(key) ~= "string" or key == "n" -- `table.pack` adds an `n`.
end

---@param index integer
---@return nil
---@return string problem
local function gap_at(index)
  return nil, "[" .. index .. "] must not be nil, as a list has no gaps"
end

---A builder that is taken as a Listed is never copied, as the library must see its later changes.
function checks.List(items, expected, copies)
  if not is_list(items) then
    return wrong("a list", items)
  elseif is_cut_short(items) then
    return gap_at(#items + 1)
  elseif expected.item.word == "Any" and not copies then
    return items
  end
  local is_view = expected.word == "Listed" and getmetatable(items) == ListBuilder
  local result = copies and not is_view and temper.list_copy(items) or items
  if are_right(items, expected.item) then
    return result
  end
  for index = 1, #items do
    local given = items[index]
    if given == nil then
      return gap_at(index)
    end
    local item, problem = check(given, expected.item, copies)
    if problem then
      return nil, "[" .. index .. "]" .. problem
    end
    if is_converted(item, given) then
      result = rawequal(result, items) and not is_view and temper.list_copy(items) or result
      result[index] = item
    end
  end
  return result
end

checks.Listed = checks.List

-- Maps.

---@param map temper.Map
---@param expected temper.Expected
---@param copies boolean
---@param is_writable boolean Whether a value that needs converting may be replaced in `map` itself.
---@return temper.Map?
---@return string? problem
local function check_entries(map, expected, copies, is_writable)
  for _, key in ipairs(temper.map_keys(map)) do
    local _, key_problem = check(key, expected.key, false)
    if key_problem then
      return nil, " has a key that" .. key_problem
    end
    local given = map.by_key[key]
    local value, problem = check(given, expected.item, copies)
    if problem then
      return nil, "[" .. temper.describe(key) .. "]" .. problem
    end
    if is_converted(value, given) then
      map, is_writable = is_writable and map or temper.map_copy(map), true
      map.by_key[key] = value
    end
  end
  return map
end

function checks.Map(value, expected, copies)
  local class = getmetatable(value)
  if class == Map or class == MapBuilder then
    local is_view = expected.word == "Mapped" and class == MapBuilder
    if expected.item.word == "Any" and not copies then
      return value
    end
    local map = copies and not is_view and temper.map_copy(value) or value
    return check_entries(map, expected, copies, copies or is_view)
  elseif type(value) ~= "table" or class_name(value) then
    return wrong("a table or a temper.Map", value)
  end
  return check_entries(temper.map_of_table(value), expected, copies, true)
end

checks.Mapped = checks.Map

-- What generated code calls. An error names the line that called the library.

---@param value any
---@param name string
---@param expected string
---@return any value As the library expects it.
function temper.admit(value, name, expected)
  local right, problem = check(value, expectations[expected], false)
  if problem then
    error(name .. problem, 3)
  end
  return right
end

---Like `admit`, for a list or map that the caller must not be able to change afterwards.
---@param value any
---@param name string
---@param expected string
---@return any
function temper.own(value, name, expected)
  local right, problem = check(value, expectations[expected], true)
  if problem then
    error(name .. problem, 3)
  end
  return right
end

---Like `admit`, for an Int.
---@param value any
---@param name string
---@return any
function temper.admit_int(value, name)
  if number_type and number_type(value) == "integer" and value >= -2147483648 and value <= 2147483647 then
    return value
  end
  local right, problem = checks.Int(value, expectations.Int, false)
  if problem then
    error(name .. problem, 3)
  end
  return right
end

---Each small Int under itself, so that one lookup checks it, and makes `3` of `3.0`. Other values cost a call.
---@type table<any, any>
temper.SMALL_INTS = {}
for value = -128, 4096 do
  temper.SMALL_INTS[value] = value
end

---@param value any
---@param expected temper.Expected
---@return any
local function copy(value, expected)
  local class = getmetatable(value)
  if value == nil or NULLS[value] or class == ListBuilder or class == MapBuilder then
    return value
  end
  local result = expected.key and temper.map_copy(value) or temper.list_copy(value)
  if expected.item.item then
    local items = expected.key and result.by_key or result
    for key, item in pairs(items) do
      items[key] = copy(item, expected.item)
    end
  end
  return result
end

---A list or map for host code, which may change it without harm to the library's own.
---@param value any
---@param expected string
---@return any
function temper.copy(value, expected)
  return copy(value, expectations[expected])
end

---Gives a module a table for what only generated code uses. `exports` finds its entries, but `pairs` does not.
---@param exports table
---@return table
function temper.unlisted(exports)
  local unlisted = {}
  setmetatable(exports, { __index = unlisted })
  return unlisted
end

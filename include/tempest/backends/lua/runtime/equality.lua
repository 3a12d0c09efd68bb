-- `==` on values of any type.

---@class temper
local temper = require("temper-core/base")

local getmetatable, rawequal, type = getmetatable, rawequal, type

---What each function from `function_alias` is compared as.
local identities = setmetatable({}, { __mode = "k" })

---@generic F: function
---@param callee F
---@param identity any Another function, or a value that stands for one.
---@return F alias A function that does the same, and that `any_eq` takes for `identity`.
function temper.function_alias(callee, identity)
  local original = identities[identity] or identity
  -- It captures `original`, so that no Lua can take an alias of something else for this closure.
  local function alias(...)
    return original and callee(...)
  end
  identities[alias] = original
  return alias
end

---@param value any
---@return boolean
local function is_boxed_int64(value)
  return type(value) == "table" and getmetatable(value) == temper.Int64
end

---Before Lua 5.3, an Int64 is a table and so never `==` a number.
---@param integer temper.Int64
---@param number number
---@return boolean
local function is_same_number(integer, number)
  local is_near = number < 2 ^ 63 and temper.float_eq(temper.int64_number(integer), number)
  return is_near and temper.to_int64(number) == integer
end

---@param left table
---@param right table
---@return boolean
local function has_same_items(left, right)
  for index = 1, #left do
    if not temper.any_eq(left[index], right[index]) then
      return false
    end
  end
  return #left == #right
end

---Lists, pairs and generators' values have no metatable, and each lacks the others' fields.
---@param left table
---@param right table
---@return boolean
local function has_same_contents(left, right)
  local class = getmetatable(left)
  if class ~= getmetatable(right) then
    return false
  elseif class == temper.Map then
    return has_same_items(temper.map_entries(left), temper.map_entries(right))
  elseif class and (class == temper.Date or class == temper.Int64) then
    return left == right
  elseif class or (left.key == nil) ~= (right.key == nil) or (left.value == nil) ~= (right.value == nil) then
    return class == temper.DoneResult or class == temper.Console
  end
  return temper.any_eq(left.key, right.key) and temper.any_eq(left.value, right.value) and has_same_items(left, right)
end

---Compares numbers, strings, dates, lists, maps, pairs and generators' results by value, and the rest by identity,
---whatever `==` their classes have.
---@param left any
---@param right any
---@return boolean
function temper.any_eq(left, right)
  local kind, other = type(left), type(right)
  if kind == "number" then
    return other == "number" and temper.float_eq(left, right) or is_boxed_int64(right) and is_same_number(right, left)
  elseif other == "number" then
    return is_boxed_int64(left) and is_same_number(left, right)
  elseif rawequal(left, right) or (temper.is_null(left) and temper.is_null(right)) then
    return true
  elseif kind == "function" and other == kind then
    return (identities[left] or left) == (identities[right] or right)
  end
  return kind == "table" and other == kind and has_same_contents(left, right)
end

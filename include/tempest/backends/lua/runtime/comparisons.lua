-- Gives classes Lua's `==`, `<` and `<=`.
--
-- All classes share the same metamethods, since Lua 5.1 calls one only if both operands have it.

---@class temper
local temper = require("temper-core/base")

local getmetatable, rawget, type = getmetatable, rawget, type

---@class temper.Comparison
---@field method string
---@field operand fun(left: any): temper.Type The type that the method takes.

---@param kind "__equality"|"__ordering"
---@param left any
---@param right any
---@return string? method Of `left`, if it has one that takes `right`.
local function method_for(kind, left, right)
  local class = getmetatable(left)
  local comparison = type(class) == "table" and rawget(class, kind)
  if comparison and not temper.is_null(right) and temper.is(right, comparison.operand(left)) then
    return comparison.method
  end
  return nil
end

---@param left any
---@param right any
---@return boolean
local function equals(left, right)
  local method = method_for("__equality", left, right)
  return method ~= nil and left[method](left, right)
end

---@param left any
---@param right any
---@return integer
local function compare(left, right)
  local method = method_for("__ordering", left, right)
  if not method then
    error("attempt to compare " .. temper.describe(left) .. " with " .. temper.describe(right), 3)
  end
  return left[method](left, right)
end

local function is_less(left, right)
  return compare(left, right) < 0
end

local function is_at_most(left, right)
  return compare(left, right) <= 0
end

---Has `==` call a method, on the type and on those that are later declared below it.
---@param class temper.Type
---@param method string
---@param operand? fun(left: any): any Gives the type that the method takes, if that is not `class`.
function temper.define_equality(class, method, operand)
  class.__equality = { method = method, operand = operand or function() return class end }
  class.__eq = equals
end

---The same for `<` and `<=`, and a method whose result's sign gives the order.
---@param class temper.Type
---@param method string
---@param operand? fun(left: any): any
function temper.define_ordering(class, method, operand)
  class.__ordering = { method = method, operand = operand or function() return class end }
  class.__lt, class.__le = is_less, is_at_most
end

---Like `==`, but it compares lists and maps by what they hold.
---@param left any
---@param right any
---@return boolean
local function is_same_value(left, right)
  if type(left) ~= "table" or type(right) ~= "table" then
    return temper.any_eq(left, right)
  elseif getmetatable(left) == temper.Map and getmetatable(right) == temper.Map then
    return is_same_value(temper.map_entries(left), temper.map_entries(right))
  elseif getmetatable(left) or getmetatable(right) then
    return left == right
  end
  for key, item in pairs(left) do
    if not is_same_value(item, right[key]) then
      return false
    end
  end
  return #left == #right
end

---@param left any
---@param right any
---@return boolean
local function has_same_fields(left, right)
  local class = getmetatable(left)
  if class ~= getmetatable(right) then
    return false
  end
  for _, field in ipairs(class.__shown) do
    if not is_same_value(left[field], right[field]) then
      return false
    end
  end
  return true
end

---Has `==` compare these fields, and the debug form show them.
---@param class temper.Type
---@param fields string[]
function temper.define_record(class, fields)
  class.__shown, class.__eq = fields, has_same_fields
end

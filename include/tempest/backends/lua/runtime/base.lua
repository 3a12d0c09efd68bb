-- Null, failures and types.

---@class temper
local temper = {}

local error, getmetatable, type = error, getmetatable, type

---`math.type`, from Lua 5.3 on. Without it every number is a float.
---@type (fun(value: any): string?)?
temper.number_type = rawget(math, "type")

---Whether this Lua has integers, `//` and the bitwise operators.
temper.HAS_OPERATORS = temper.number_type ~= nil

---The type of `temper.null`. Host code may pass `nil` in its place.
---@alias temper.Null any

---Temper's null. Unlike `nil` it can stand in a table, and it is truthy.
---@type temper.Null
local null = setmetatable({}, { __tostring = function() return "null" end })
temper.null = null

---Has only null as a key. Unlike `==`, a lookup runs no object's `__eq`.
---@type table<any, boolean>
local NULLS = { [null] = true }
temper.NULLS = NULLS

---@param value any
---@return boolean
function temper.is_null(value)
  return value == nil or NULLS[value] == true
end

---@param value any
---@return any value The same, with null for `nil`.
function temper.or_null(value)
  if value == nil then
    return null
  end
  return value
end

---@param value any
---@return any value The same, with `nil` for null.
function temper.or_nil(value)
  if NULLS[value] then
    return nil
  end
  return value
end

---Like `or`, but it keeps `false`.
---@param value any
---@param fallback any
---@return any
function temper.or_else(value, fallback)
  if value == nil then
    return fallback
  end
  return value
end

---@param value any
---@return table? box Truthy even for `false`.
function temper.boxed(value)
  return value ~= nil and { value } or nil
end

---Gives a value that a later operand cannot change: Lua reads a local only when its operator runs.
---@generic T
---@param value T
---@return T
function temper.held(value)
  return value
end

---Lets an expression stand as a statement.
---@param _ any
function temper.discard(_) end

---The error of every bubble that gives no reason. Its type is `temper.Bubble`.
local BUBBLE = { message = "bubble" }
temper.BUBBLE = BUBBLE

---@return any
function temper.bubble()
  error(BUBBLE)
end

---@param index integer
---@param length integer
---@return any
function temper.out_of_bounds(index, length)
  error("index " .. index .. " out of bounds for length " .. length, 0)
end

---Here as in the operations that can fail, `nil` stands for a bubble.
---@param result any
---@return any
function temper.checked(result)
  if result == nil then
    error(BUBBLE)
  end
  return result
end

---The coroutine that runs the innermost guarded call, when handlers nest deep. See attempts.lua.
---@type thread?
temper.worker = nil

---A class or interface, which is also the metatable of its instances. Calling it makes one.
---@class temper.Type
---@field methods table<string, any>
---@field get table<string, any>
---@field set table<string, any>
---@field [string] any
---@overload fun(...: any): any

local MEMBER_TABLES = { "methods", "get", "set" }

---What a type takes from the first of its supertypes that has it. See comparisons.lua.
local INHERITED = { "__eq", "__equality", "__lt", "__le", "__ordering" }

local TYPE = {
  __call = function(class, ...) return class.new(...) end,
  __tostring = function(class) return class.__name end,
}

---A table that calls `notify` when it gets its first entry.
---@param notify fun()
---@return table
local function watched(notify)
  return setmetatable({}, {
    __newindex = function(members, name, member)
      setmetatable(members, nil)[name] = member
      notify()
    end,
  })
end

---Lists the types above a new one, nearest first.
---@param class table
---@return table[]
local function find_ancestors(class)
  local order, known, index = { class }, class.__ancestors, 1
  while order[index] do
    for _, above in ipairs(order[index].__supers) do
      if not known[above] then
        known[above] = true
        order[#order + 1] = above
      end
    end
    index = index + 1
  end
  table.remove(order, 1)
  return order
end

---Copies the defaults in one table of members. The nearest wins, unless a type below its own has another.
---@param class table
---@param ancestors table[]
---@param kind string
local function inherit(class, ancestors, kind)
  local owners = {}
  for _, above in ipairs(ancestors) do
    local inherited = above.__owners[kind]
    for name, member in pairs(above[kind]) do
      local is_own = not inherited[name] or inherited[name][kind][name] ~= member
      if is_own and (not owners[name] or above.__ancestors[owners[name]]) then
        owners[name] = above
        class[kind][name] = member
      end
    end
  end
  class.__owners[kind] = owners
end

---@param class table
---@param above table
local function inherit_protocols(class, above)
  if above.__cases and above.__name:match("^.*%.") ~= class.__name:match("^.*%.") then
    error(above.__name .. " is sealed, so " .. class.__name .. " cannot implement it", 3)
  end
  for _, key in ipairs(INHERITED) do
    class[key] = class[key] or above[key]
  end
end

---Declares a class or interface, after its supertypes have all their members. Give a class `constructor(self, ...)`,
---and fill in `methods`, `get` and `set`. A method is found by a plain lookup until the type has a getter.
---@param name string
---@param ... temper.Type
---@return any
function temper.type(name, ...)
  local methods = {}
  local class = { __name = name, __supers = { ... }, __owners = {}, __index = methods, methods = methods }
  class.__ancestors = { [class] = true }
  class.get = watched(function()
    local getters = class.get
    rawset(class, "__index", function(self, key)
      local getter = getters[key]
      if not getter then
        return methods[key]
      elseif temper.worker then
        return temper.call_apart(getter, self)
      end
      return getter(self)
    end)
  end)
  class.set = watched(function()
    local setters = class.set
    function class.__newindex(self, key, value)
      local setter = setters[key]
      if not setter then
        rawset(self, key, value)
      elseif temper.worker then
        temper.call_apart(setter, self, value)
      else
        setter(self, value)
      end
    end
  end)
  function class.__tostring(self)
    if methods.toString then
      return methods.toString(self)
    end
    return class.__ancestors[temper.Bubble] and self.message or class.__shown and temper.describe(self) or name
  end
  function class.new(...)
    local self = setmetatable({}, class)
    if class.constructor then
      class.constructor(self, ...)
    end
    return self
  end
  local ancestors = find_ancestors(class)
  for _, kind in ipairs(MEMBER_TABLES) do
    inherit(class, ancestors, kind)
  end
  for _, above in ipairs(class.__supers) do
    inherit_protocols(class, above)
  end
  return setmetatable(class, TYPE)
end

---For a member that checks or copies a list or a map, the function that does not. `invoke`, `get` and `set` prefer it.
---@type table<function, function>
local unchecked = setmetatable({}, { __mode = "k" })
temper.unchecked = unchecked

---A method call as a function, for `attempt`. `get` and `set` do the same for a property.
---@param object any
---@param name string
---@param ... any
---@return any
function temper.invoke(object, name, ...)
  local method = object[name]
  return (unchecked[method] or method)(object, ...)
end

---Calls a getter without a metamethod, as those nest fewer than 200 deep.
---@param object any
---@param name string
---@return any
function temper.get(object, name)
  local class = getmetatable(object)
  local getter = getmetatable(class) == TYPE and rawget(object, name) == nil and class.get[name]
  if getter then
    return (unchecked[getter] or getter)(object)
  end
  return object[name]
end

---Calls a setter without a metamethod.
---@param object any
---@param name string
---@param value any
function temper.set(object, name, value)
  local class = getmetatable(object)
  local setter = getmetatable(class) == TYPE and rawget(object, name) == nil and class.set[name]
  if setter then
    local chosen = unchecked[setter] or setter
    chosen(object, value)
  else
    object[name] = value
  end
end

temper.AnyValue = temper.type("AnyValue")
temper.Boolean = temper.type("Boolean")
temper.Int32 = temper.type("Int32")
temper.Int64 = temper.type("Int64")
temper.Float64 = temper.type("Float64")
temper.String = temper.type("String")
temper.Function = temper.type("Function")
temper.Empty = temper.type("Empty")
temper.Listed = temper.type("Listed")
temper.List = temper.type("List", temper.Listed)
temper.Pair = temper.type("Pair")
temper.GeneratorResult = temper.type("GeneratorResult")
temper.ValueResult = temper.type("ValueResult", temper.GeneratorResult)
temper.DoneResult = temper.type("DoneResult", temper.GeneratorResult)

---The type above every declared error. An error that is not of this type is a panic.
temper.Bubble = temper.type("Bubble")
setmetatable(BUBBLE, temper.Bubble)

temper.empty = temper.Empty()

local PLAIN_TYPES = { boolean = temper.Boolean, string = temper.String, ["function"] = temper.Function }

---Lists, pairs and generators' values have no metatable, which makes them cheap.
---@param value table
---@return any
local function type_of_table(value)
  return getmetatable(value) or (value.key ~= nil and temper.Pair) or (value.value ~= nil and temper.ValueResult)
    or temper.List
end

---@param value number
---@param wanted temper.Type
---@return boolean
local function is_number(value, wanted)
  local number_type = temper.number_type
  if not number_type then
    return wanted == temper.Float64 or (wanted == temper.Int32 and value % 1 == 0)
  elseif number_type(value) == "float" then
    return wanted == temper.Float64
  end
  return wanted == temper.Int32 or wanted == temper.Int64
end

---Whether a value is of a type, or of one below it.
---@param value any
---@param wanted temper.Type
---@return boolean
function temper.is(value, wanted)
  local kind = type(value)
  local class = kind == "table" and type_of_table(value) or PLAIN_TYPES[kind]
  local ancestors = type(class) == "table" and rawget(class, "__ancestors")
  return (ancestors and ancestors[wanted]) or class == wanted or wanted == temper.AnyValue
    or (kind == "number" and is_number(value, wanted))
end

local internals = {}

---The table in which a module shares private names with its tests.
---@param module string
---@return table
function temper.internal(module)
  internals[module] = internals[module] or {}
  return internals[module]
end

return temper

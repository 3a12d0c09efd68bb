-- Pairs, and maps that keep the order of their keys.

---@class temper
local temper = require("temper-core/base")

local getmetatable, rawset, setmetatable = getmetatable, rawset, setmetatable

---@class temper.Pair
---@field key any
---@field value any

---A Map or a MapBuilder. Read `by_key` freely, and assign a builder's entries in it. Remove one by `temper.map_remove`.
---@class temper.Map
---@field by_key table<string|integer, any>
---@field length integer
---@field order (string|integer|false)[] The keys, and false where one was removed.
---@field places table<string|integer, integer>? Each key's place in `order`, once one has been removed.

temper.Mapped = temper.type("Mapped")
temper.Map = temper.type("Map", temper.Mapped)
temper.MapBuilder = temper.type("MapBuilder", temper.Mapped)

---@param key any
---@param value any
---@return temper.Pair
function temper.pair(key, value)
  return { key = key, value = value }
end

---A map is the metatable of its `by_key`, so only a new key costs a call.
---@param by_key table
---@param key string|integer
---@param value any
local function add_key(by_key, key, value)
  local map = getmetatable(by_key)
  local order, places = map.order, map.places
  order[#order + 1], map.length = key, map.length + 1
  if places then
    places[key] = #order
  end
  rawset(by_key, key, value == nil and temper.null or value)
end

---@return temper.Map
function temper.new_map_builder()
  local map = { by_key = {}, length = 0, order = {}, __newindex = add_key }
  setmetatable(map.by_key, map)
  return setmetatable(map, temper.MapBuilder)
end

---@param entries temper.Pair[]
---@return temper.Map
function temper.map_of(entries)
  local map = temper.new_map_builder()
  for _, entry in ipairs(entries) do
    map.by_key[entry.key] = temper.or_null(entry.value)
  end
  return setmetatable(map, temper.Map)
end

---@param order (string|integer)[] The keys.
---@param values table By key.
---@return temper.Map
local function map_in_order(order, values)
  local by_key = {}
  for index = 1, #order do
    by_key[order[index]] = values[order[index]]
  end
  local map = { by_key = by_key, length = #order, order = order, __newindex = add_key }
  setmetatable(by_key, map)
  return setmetatable(map, temper.Map)
end

---Strings go by code point, whatever the locale. Keys of other types are for a guard to refuse.
---@param left any
---@param right any
---@return boolean
local function is_before(left, right)
  local kind = type(left)
  if kind ~= type(right) then
    return kind < type(right)
  end
  return kind == "string" and temper.string_compare(left, right) < 0 or kind == "number" and left < right
end

---@param entries table
---@return temper.Map map With the table's keys in sorted order.
function temper.map_of_table(entries)
  local keys = {}
  for key in pairs(entries) do
    keys[#keys + 1] = key
  end
  table.sort(keys, is_before)
  return map_in_order(keys, entries)
end

---@param entries table A list of pairs, whose order the map keeps, or else a table of values by key.
---@return temper.Map
function temper.Map.new(entries)
  if temper.is(entries, temper.Mapped) then
    return temper.map_copy(entries)
  end
  local is_pairs = type(entries[1]) == "table" and not getmetatable(entries[1]) and entries[1].key ~= nil
  return is_pairs and temper.map_of(entries) or temper.map_of_table(entries)
end

temper.Pair.new, temper.MapBuilder.new = temper.pair, temper.new_map_builder

---@param map temper.Map
---@param key string|integer
---@param fallback any
---@return any
function temper.map_get_or(map, key, fallback)
  local value = map.by_key[key]
  if value == nil then
    return fallback
  end
  return value
end

---@param map temper.Map
---@return table
local function keys_of(map)
  local keys = {}
  for _, key in ipairs(map.order) do
    keys[#keys + 1] = key or nil
  end
  return keys
end
temper.map_keys = keys_of

---@param map temper.Map
---@return temper.Map
function temper.map_copy(map)
  return map_in_order(keys_of(map), map.by_key)
end

---@param map temper.Map
---@return table
function temper.map_values(map)
  local values, by_key = keys_of(map), map.by_key
  for index = 1, #values do
    values[index] = by_key[values[index]]
  end
  return values
end

---Closes the gaps in `order`, which `map_remove` does once they are half of it.
---@param map temper.Map
---@return table places
local function compact(map)
  local keys, places = keys_of(map), {}
  for place, key in ipairs(keys) do
    places[key] = place
  end
  map.order, map.places = keys, places
  return places
end

---@param map temper.Map
---@param key string|integer
---@return any
function temper.map_remove(map, key)
  local value, places = map.by_key[key], map.places
  if value == nil then
    return nil
  elseif not places or #map.order > map.length * 2 then
    places = compact(map)
  end
  map.order[places[key]] = false
  map.by_key[key], places[key], map.length = nil, nil, map.length - 1
  return value
end

---@param map temper.Map
function temper.map_clear(map)
  for _, key in ipairs(keys_of(map)) do
    map.by_key[key] = nil
  end
  map.length, map.order, map.places = 0, {}, nil
end

---Walks the entries as they were when it began.
---@param map temper.Map
---@param combine function
---@return table
function temper.map_to_list_with(map, combine)
  local results, values = keys_of(map), temper.map_values(map)
  for index = 1, #results do
    results[index] = temper.or_null(combine(results[index], values[index]))
  end
  return results
end

---@param map temper.Map
---@param visit function
function temper.map_for_each(map, visit)
  temper.map_to_list_with(map, visit)
end

---@param map temper.Map
---@return temper.Pair[]
function temper.map_entries(map)
  return temper.map_to_list_with(map, temper.pair)
end

---@param map temper.Map
---@return temper.Map
function temper.to_map_builder(map)
  local copy = temper.new_map_builder()
  for _, key in ipairs(keys_of(map)) do
    copy.by_key[key] = map.by_key[key]
  end
  return copy
end

---@param map temper.Map
---@return temper.Map
function temper.to_map(map)
  return getmetatable(map) == temper.Map and map or temper.map_copy(map)
end

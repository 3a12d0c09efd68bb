-- Lists, queues and bit vectors. A list is a sequence, and a builder is one whose metatable is `ListBuilder`.

---@class temper
local temper = require("temper-core/base")

local getmetatable, max, min, out_of_bounds = getmetatable, math.max, math.min, temper.out_of_bounds

local unpack = rawget(table, "unpack") or rawget(_G, "unpack")

local ListBuilder = temper.type("ListBuilder", temper.Listed)
temper.ListBuilder = ListBuilder

---@return table
function temper.new_list_builder()
  return setmetatable({}, ListBuilder)
end

---@param items table
---@param index integer From 0, as everywhere here.
---@return any
function temper.list_get(items, index)
  local item = items[index + 1]
  if item == nil then
    out_of_bounds(index, #items)
  end
  return item
end

---@param items table
---@param index integer
---@param fallback any
---@return any
function temper.list_get_or(items, index, fallback)
  local item = items[index + 1]
  if item == nil then
    return fallback
  end
  return item
end

---@param items table
---@param from integer
---@param to integer
---@return table
local function slice(items, from, to)
  local copy = {}
  from = max(from, 0)
  for index = from + 1, min(to, #items) do
    copy[index - from] = items[index]
  end
  return copy
end
temper.list_slice = slice

---`unpack` sizes the copy at once, but it needs room on the stack.
---@param items table
---@return table
local function copy_of(items)
  local length = #items
  return length <= 1000 and { unpack(items, 1, length) } or slice(items, 0, length)
end
temper.list_copy = copy_of

---A builder's contents as they are now, or a list itself. This is what a callback walks.
---@param items table
---@return table
local function to_list(items)
  return getmetatable(items) == ListBuilder and copy_of(items) or items
end
temper.to_list = to_list

---@param items table
---@return table
function temper.to_list_builder(items)
  return setmetatable(copy_of(items), ListBuilder)
end

---@param items table
---@param transform function
---@return table
function temper.list_map(items, transform)
  local results, null = {}, temper.null
  items = to_list(items)
  for index = 1, #items do
    local result = transform(items[index])
    if result == nil then
      result = null
    end
    results[index] = result
  end
  return results
end

---@param items table
---@param is_wanted function
---@return table
function temper.list_filter(items, is_wanted)
  local kept, count = {}, 0
  items = to_list(items)
  for index = 1, #items do
    local item = items[index]
    if is_wanted(item) then
      count = count + 1
      kept[count] = item
    end
  end
  return kept
end

---@param items table
---@param result any
---@param from integer
---@param accumulate function
---@return any
function temper.list_reduce_from(items, result, from, accumulate)
  if from < 0 then
    out_of_bounds(from, #items)
  end
  items = to_list(items)
  for index = from + 1, #items do
    result = accumulate(result, items[index])
  end
  return result
end

---@param items table
---@param accumulate function
---@return any
function temper.list_reduce(items, accumulate)
  return temper.list_reduce_from(items, temper.list_get(items, 0), 1, accumulate)
end

---@param items table
---@param separator string
---@param to_text function
---@return string
function temper.list_join(items, separator, to_text)
  return table.concat(temper.list_map(items, to_text), separator)
end

---A merge sort, since `table.sort` is not stable.
---@param items table
---@param compare function
---@return table
function temper.list_sorted(items, compare)
  local count, width = #items, 1
  local source, target = copy_of(items), {}
  while width < count do
    for start = 1, count, width * 2 do
      local middle, finish = start + width, min(start + width * 2, count + 1)
      local left, right = start, middle
      for index = start, finish - 1 do
        if right >= finish or (left < middle and compare(source[left], source[right]) <= 0) then
          target[index], left = source[left], left + 1
        else
          target[index], right = source[right], right + 1
        end
      end
    end
    source, target, width = target, source, width * 2
  end
  return source
end

---@param items table
---@param compare function
function temper.list_sort(items, compare)
  local sorted = temper.list_sorted(items, compare)
  if #sorted ~= #items then
    error("list changed while sorting", 0)
  end
  for index = 1, #sorted do
    items[index] = sorted[index]
  end
end

---@param items table
---@param item any
function temper.list_add(items, item)
  items[#items + 1] = item
end

---@param items table
---@param item any
---@param count integer
function temper.list_fill(items, item, count)
  local length = #items
  for index = length + 1, length + count do
    items[index] = item
  end
end

---@param items table
---@param index integer
---@return integer key Of an item that is there.
function temper.list_key(items, index)
  return items[index + 1] ~= nil and index + 1 or out_of_bounds(index, #items)
end

---@param items table
---@param index integer
---@param item any
function temper.list_set(items, index, item)
  if items[index + 1] == nil then
    out_of_bounds(index, #items)
  end
  items[index + 1] = item
end

---@param items table
---@param index integer
---@param count integer
---@param added table
---@return table removed
function temper.list_splice(items, index, count, added)
  local length = #items
  index = min(max(index, 0), length)
  added = added == items and to_list(added) or added
  local removed = slice(items, index, index + count)
  local after, shift = index + #removed + 1, #added - #removed
  if shift > 0 then
    for place = length + 1, length + shift do
      items[place] = false -- Grows in order, so that the table stays a sequence.
    end
    for place = length, after, -1 do
      items[place + shift] = items[place]
    end
  elseif shift < 0 then
    for place = after, length - shift do
      items[place + shift] = items[place]
    end
  end
  for place = 1, #added do
    items[index + place] = added[place]
  end
  return removed
end

---@param items table
---@param added table
---@param index integer
function temper.list_insert_all(items, added, index)
  if index < 0 or index > #items then
    out_of_bounds(index, #items)
  end
  temper.list_splice(items, index, 0, added)
end

---@param items table
---@param item any
---@param index integer
function temper.list_insert(items, item, index)
  temper.list_insert_all(items, { item }, index)
end

---@param items table
---@param added table
function temper.list_add_all(items, added)
  local length = #items
  for index = 1, #added do
    items[length + index] = added[index]
  end
end

---@param items table
---@return any
function temper.list_remove_last(items)
  local length = #items
  if length == 0 then
    out_of_bounds(-1, 0)
  end
  local last = items[length]
  items[length] = nil
  return last
end

---@param items table
function temper.list_clear(items)
  for index = #items, 1, -1 do
    items[index] = nil
  end
end

---@param items table
function temper.list_reverse(items)
  local low, high = 1, #items
  while low < high do
    items[low], items[high] = items[high], items[low]
    low, high = low + 1, high - 1
  end
end

---First in, first out.
---@class temper.Queue
---@field add fun(self: temper.Queue, item: any)
---@field isEmpty boolean
---@field removeFirst fun(self: temper.Queue): any
---@field first integer Like `last`, a key of an item. They are for generated code.
---@field last integer

local Queue = temper.type("Queue")
temper.Queue = Queue

---@return temper.Queue
function temper.new_queue()
  return setmetatable({ first = 1, last = 0 }, Queue)
end

---@param queue table
---@param item any
function temper.queue_add(queue, item)
  local place = queue.last + 1
  queue[place], queue.last = item, place
end

---@param queue table
---@return boolean
function temper.queue_is_empty(queue)
  return queue.first > queue.last
end

---@param queue table
---@return any
function temper.queue_remove_first(queue)
  local place = queue.first
  if place > queue.last then
    out_of_bounds(0, 0)
  end
  local item = queue[place]
  queue[place], queue.first = nil, place + 1
  return item
end

Queue.new, Queue.get.isEmpty = temper.new_queue, temper.queue_is_empty
Queue.methods.add, Queue.methods.removeFirst = temper.queue_add, temper.queue_remove_first

---Bits that are false until they are set.
---@class temper.BitVector
---@field get fun(self: temper.BitVector, index: integer): boolean
---@field set fun(self: temper.BitVector, index: integer, value: boolean)

local BitVector = temper.type("BitVector")
temper.BitVector = BitVector

---@param _ integer A capacity, which a table does without.
---@return temper.BitVector
function temper.new_bit_vector(_)
  return setmetatable({}, BitVector)
end

---@param bits table
---@param index integer
---@return boolean
function temper.bit_get(bits, index)
  return bits[index] == true
end

---@param bits table
---@param index integer
---@param value boolean
function temper.bit_set(bits, index, value)
  if index < 0 then
    out_of_bounds(index, 0)
  end
  bits[index] = value
end

BitVector.new, BitVector.methods.get, BitVector.methods.set = temper.new_bit_vector, temper.bit_get, temper.bit_set

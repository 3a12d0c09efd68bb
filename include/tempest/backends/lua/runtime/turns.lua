-- tempest:if async generators net
-- Generators, promises and the queue of async blocks. None uses a coroutine, as Lua 5.1 cannot yield across `pcall`.

---@class temper
local temper = require("temper-core/base")

local setmetatable = setmetatable

---@class temper.GeneratorResult
---@field value any Absent at the end.

local DONE = temper.DoneResult()
temper.DONE = DONE

---Calling it gives the next value, or `nil` at the end, so it can follow `for value in`.
---@class temper.Generator
---@field done boolean
---@field step function|false False while it runs, and once it is done.
---@overload fun(): any

temper.Generator = temper.type("Generator")
temper.SafeGenerator = temper.type("SafeGenerator", temper.Generator)

---@param step fun(): temper.GeneratorResult
---@return temper.Generator
function temper.new_generator(step)
  return setmetatable({ done = false, step = step }, temper.Generator)
end

---@param step fun(): temper.GeneratorResult
---@return temper.Generator
function temper.new_safe_generator(step)
  return setmetatable({ done = false, step = step }, temper.SafeGenerator)
end

---@param generator temper.Generator
function temper.generator_close(generator)
  generator.done, generator.step = true, false
end

---For a generator that cannot bubble.
---@param generator temper.Generator
---@return temper.GeneratorResult
function temper.generator_next_safe(generator)
  local step = generator.step
  if not step then
    return DONE
  end
  generator.step = false
  local result = step()
  if result == DONE then
    generator.done = true
  elseif not generator.done then
    generator.step = step
  end
  return result
end

---@param generator temper.Generator
---@return temper.GeneratorResult? result `nil` if it bubbles, and then `temper.failure` has the error.
function temper.generator_next(generator)
  local ok, result = pcall(temper.generator_next_safe, generator)
  if ok then
    return result
  end
  temper.generator_close(generator)
  if not temper.is_bubble(result) then
    error(result, 0)
  end
  temper.failure = result
  return nil
end

---@param generator temper.Generator
---@return temper.GeneratorResult
local function next_or_bubble(generator)
  return temper.passed_on(temper.generator_next(generator))
end

for _, class in ipairs({ temper.Generator, temper.SafeGenerator }) do
  class.methods.next, class.methods.close = next_or_bubble, temper.generator_close
  function class.__call(generator)
    return next_or_bubble(generator).value
  end
end

---@class temper.Promise
---@field state "pending"|"completed"|"broken"
---@field value any
---@field waiting function[] The turns to queue when it settles.
---@field await fun(self: temper.Promise): any
---@field when_settled fun(self: temper.Promise, callback: fun(is_completed: boolean, value: any))

---@class temper.PromiseBuilder
---@field promise temper.Promise
---@field complete fun(self: temper.PromiseBuilder, value: any)
---@field breakPromise fun(self: temper.PromiseBuilder)

local Promise, PromiseBuilder = temper.type("Promise"), temper.type("PromiseBuilder")
temper.Promise, temper.PromiseBuilder = Promise, PromiseBuilder

local ready, replies = temper.new_queue(), temper.new_queue()
---@type temper.Promise?
local awaited

---@return temper.PromiseBuilder
function temper.new_promise_builder()
  return setmetatable({ promise = setmetatable({ state = "pending", waiting = {} }, Promise) }, PromiseBuilder)
end
PromiseBuilder.new = temper.new_promise_builder

---@param promise temper.Promise
---@param state "completed"|"broken"
---@param value any
local function settle(promise, state, value)
  if promise.state == "pending" then
    promise.state, promise.value = state, value
    for _, turn in ipairs(promise.waiting) do
      temper.queue_add(ready, turn)
    end
    promise.waiting = {}
  end
end

---@param value any
function PromiseBuilder.methods:complete(value)
  settle(self.promise, "completed", temper.or_null(value))
end

function PromiseBuilder.methods:breakPromise()
  settle(self.promise, "broken", nil)
end

---@param promise temper.Promise?
---@param turn function
local function queue_after(promise, turn)
  if promise and promise.state == "pending" then
    table.insert(promise.waiting, turn)
  else
    temper.queue_add(ready, turn)
  end
end

---@param promise temper.Promise
function temper.promise_wait(promise)
  awaited = promise
end

---@param promise temper.Promise
---@return any
function temper.promise_result(promise)
  return promise.value
end

---@param start fun(): temper.Generator
function temper.async_start(start)
  local block
  local function turn()
    block, awaited = block or start(), nil
    temper.generator_next_safe(block)
    if not block.done then
      queue_after(awaited, turn)
    end
  end
  temper.queue_add(ready, turn)
end

---Queues work that blocks, such as a request. It runs when no block is ready, or after many turns.
---@param work function
function temper.when_idle(work)
  temper.queue_add(replies, work)
end

---Runs async blocks, one turn at a time, until none is ready and no request is waiting.
function temper.run_async()
  local is_empty, turns = temper.queue_is_empty, 0
  while not (is_empty(ready) and is_empty(replies)) do
    turns = turns + 1
    local is_due = is_empty(ready) or (turns % 1024 == 0 and not is_empty(replies))
    temper.queue_remove_first(is_due and replies or ready)()
  end
end

---Calls back in a turn of its own, once the promise has settled.
---@param callback fun(is_completed: boolean, value: any)
function Promise.methods:when_settled(callback)
  queue_after(self, function() callback(self.state == "completed", self.value) end)
end

---Runs the async blocks, then gives the value. It bubbles if the promise is broken.
---@return any
function Promise.methods:await()
  temper.run_async()
  if self.state == "pending" then
    error("the promise is still pending, and nothing is left to run", 2)
  end
  return temper.checked(self.value)
end

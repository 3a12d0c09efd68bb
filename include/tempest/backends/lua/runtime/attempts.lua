-- Handles bubbles, however deep the handlers nest.
--
-- A handler is a `pcall`, but Lua nests fewer than 200 of those, or of coroutines. So beyond `MAX_NESTED`, each guarded
-- call gets a coroutine, a worker, and one loop resumes them all. A worker yields its own guarded calls to that loop.

---@class temper
local temper = require("temper-core/base")

local BUBBLE, null, error, pcall, select = temper.BUBBLE, temper.null, error, pcall, select
local rawequal = rawequal
local create, resume, running, yield = coroutine.create, coroutine.resume, coroutine.running, coroutine.yield
local unpack = rawget(table, "unpack") or rawget(_G, "unpack")

local MAX_NESTED, MAX_WORKERS = 40, 200000

---The first value that a worker yields to have a function called.
local REQUEST = {}

local nested = 0

---@param ... any
---@return table
local function pack(...)
  return { n = select("#", ...), ... }
end

---Lua 5.1 starts a coroutine only with a function that is written in Lua.
---@param callee function
---@param ... any
---@return any
local function call(callee, ...)
  return (callee(...))
end

---Does what `pcall` does for a function with one result, and serves the calls that are guarded within it.
---@param callee function
---@param ... any
---@return boolean ok
---@return any result
local function call_in_workers(callee, ...)
  local outer, workers, message = temper.worker, { create(call) }, pack(callee, ...)
  while true do
    local worker = workers[#workers]
    temper.worker = worker
    local reply = pack(resume(worker, unpack(message, 1, message.n)))
    temper.worker = outer
    if coroutine.status(worker) == "dead" then
      workers[#workers] = nil
      if #workers == 0 then
        return reply[1], reply[2]
      end
      message = pack(reply[1], reply[2])
    elseif not rawequal(reply[2], REQUEST) then
      -- Host code has yielded, to a coroutine of its own.
      message = pack(yield(unpack(reply, 2, reply.n)))
    elseif #workers == MAX_WORKERS then
      message = pack(false, "stack overflow")
    else
      workers[#workers + 1] = create(call)
      message = pack(unpack(reply, 3, reply.n))
    end
  end
end

---Calls a function from a metamethod, across which a worker cannot yield on Lua 5.1.
---@param callee function
---@param ... any
---@return any
function temper.call_apart(callee, ...)
  local ok, result = call_in_workers(callee, ...)
  if not ok then
    error(result, 0)
  end
  return result
end

---Calls a function, and lets a panic go on.
---@param callee function
---@param ... any
---@return any result `nil` if it bubbles, and then `temper.failure` has the error.
function temper.attempt(callee, ...)
  local ok, result
  local before = nested
  if before < MAX_NESTED then
    nested = before + 1
    ok, result = pcall(callee, ...)
    nested = before
  elseif temper.worker and temper.worker == running() then
    ok, result = yield(REQUEST, callee, ...)
  else
    ok, result = call_in_workers(callee, ...)
  end
  if ok then
    return result == nil and null or result
  elseif not rawequal(result, BUBBLE) and not temper.is_bubble(result) then
    error(result, 0)
  end
  temper.failure = result
  return nil
end

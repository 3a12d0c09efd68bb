-- Declared errors, which are tables of a type below `temper.Bubble`.

---@class temper
local temper = require("temper-core/base")

---The error that was last caught, which a handler reads before it does anything else.
---@type any
temper.failure = temper.BUBBLE

---Whether what `pcall` caught is `temper.BUBBLE` or a declared error, and so not a panic.
---@param thrown any
---@return boolean
function temper.is_bubble(thrown)
  return temper.is(thrown, temper.Bubble)
end

---Raises the error that was last caught, unless it is given a result.
---@param result any
---@return any
function temper.passed_on(result)
  if result == nil then
    error(temper.failure)
  end
  return result
end

---@param failure table
---@return any cause The error that was being handled when it was thrown, or null.
function temper.cause_of(failure)
  return rawget(failure, "__cause") or temper.null
end

---@param failure table
---@param cause table
function temper.set_cause(failure, cause)
  rawset(failure, "__cause", cause)
end

local temper = require("temper-core")
local later = require("feeds/later")
local steps = require("feeds/steps")

local exports = {}

--- A reading of the first number of a countdown.
---@param from integer
---@return temper.Promise
function exports.firstStep(from)
  from = temper.SMALL_INTS[from] or temper.admit_int(from, "from")
  local amount = temper.new_promise_builder()
  local step = temper.generator_next_safe(steps.countdownUnchecked(from))
  if step ~= temper.DONE then
    amount:complete(step.value)
  else
    amount:breakPromise()
  end
  return later.measureUnchecked(amount.promise, "steps")
end

return exports

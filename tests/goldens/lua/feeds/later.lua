local temper = require("temper-core")

local exports = {}
local _unlisted = temper.unlisted(exports)
local measureUnchecked

--- A number and what it counts.
---@class feeds.later.Reading
---@field amount integer
---@field unit string

local Reading = temper.type("feeds.later.Reading")
exports.Reading = Reading

---@param amount integer
---@param unit string
---@return feeds.later.Reading
function Reading.new(amount, unit)
  amount = temper.SMALL_INTS[amount] or temper.admit_int(amount, "amount")
  if type(unit) ~= "string" then
    unit = temper.admit(unit, "unit", "String")
  end
  return Reading.new_unchecked(amount, unit)
end

---@param amount integer
---@param unit string
---@return feeds.later.Reading
function Reading.new_unchecked(amount, unit)
  return setmetatable({ amount = amount, unit = unit }, Reading)
end

Reading.__shown = { "amount", "unit" }

--- Gives a reading once its amount is known, and breaks if that promise does.
---@param amount temper.Promise
---@param unit string
---@return temper.Promise
function exports.measure(amount, unit)
  if temper.NULLS[amount or temper.null] then
    temper.admit(amount, "amount", "Object")
  end
  if type(unit) ~= "string" then
    unit = temper.admit(unit, "unit", "String")
  end
  return measureUnchecked(amount, unit)
end

---@param amount temper.Promise
---@param unit string
---@return temper.Promise
function measureUnchecked(amount, unit)
  local result = temper.new_promise_builder()
  temper.async_start(function()
    local state = 0
    return temper.new_safe_generator(function()
      while true do
        if state == 0 then
          temper.promise_wait(amount)
          state = 1
          return { value = temper.empty }
        elseif state == 1 then
          ---@type any
          local value = temper.promise_result(amount)
          if value == nil then
            state = 2
          else
            result:complete(Reading.new_unchecked(value, unit))
            return temper.DONE
          end
        elseif state == 2 then
          result:breakPromise()
          return temper.DONE
        else
          return temper.DONE
        end
      end
    end)
  end)
  return result.promise
end
_unlisted.measureUnchecked = measureUnchecked

return exports

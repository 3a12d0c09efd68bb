local temper = require("temper-core")

local exports = {}
local _unlisted = temper.unlisted(exports)
local countdownUnchecked

local function start(make)
  return make()
end

--- The numbers from `first` down to 1.
---@param first integer
---@return temper.Generator
function exports.countdown(first)
  first = temper.SMALL_INTS[first] or temper.admit_int(first, "first")
  return countdownUnchecked(first)
end

---@param first integer
---@return temper.Generator
function countdownUnchecked(first)
  return start(function()
    local state = 0
    local n
    return temper.new_safe_generator(function()
      while true do
        if state == 0 then
          n = first
          state = 1
        elseif state == 1 then
          if n <= 0 then
            return temper.DONE
          end
          state = 2
          return { value = n }
        elseif state == 2 then
          n = n - 1
          if n < -0x80000000 then n = n + 0x100000000 end
          state = 1
        else
          return temper.DONE
        end
      end
    end)
  end)
end
_unlisted.countdownUnchecked = countdownUnchecked

return exports

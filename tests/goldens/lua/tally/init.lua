local temper = require("temper-core")

local exports = {}
local twice, shareOrNull, titles

--- The score at which a game ends.
exports.target = 21
--- How many rounds have been scored.
exports.rounds = 0
local lastScore = temper.null

--- Adds a round's points to a score.
---
--- A `bonus` counts twice, and the result is at most `limit`.
---@param points integer
---@param bonus? integer|temper.Null
---@param limit? integer|temper.Null
---@return integer
function exports.score(points, bonus, limit)
  points = temper.SMALL_INTS[points] or temper.admit_int(points, "points")
  bonus = temper.SMALL_INTS[bonus] or temper.admit(bonus, "bonus", "Int?")
  limit = temper.SMALL_INTS[limit] or temper.admit(limit, "limit", "Int?")
  bonus = bonus ~= temper.null and bonus or 0
  limit = limit ~= temper.null and limit or exports.target
  exports.rounds = (exports.rounds + 1 + 0x80000000) % 0x100000000 - 0x80000000
  local total = math.min((points + twice(bonus) + 0x80000000) % 0x100000000 - 0x80000000, limit)
  lastScore = total
  return total
end

function twice(n)
  return (n * 2 + 0x80000000) % 0x100000000 - 0x80000000
end

---@return string
function exports.title()
  return temper.list_get(titles, math.min(math.max(lastScore ~= temper.null and lastScore or 0, 0), 2))
end

--- The first item that passes the test, or `fallback`.
---@param items any[]
---@param fallback any
---@param passes fun(a: any): boolean
---@return any
function exports.firstOr(items, fallback, passes)
  items = temper.admit(items, "items", "List<Any>")
  if temper.NULLS[passes or temper.null] then
    temper.admit(passes, "passes", "Function")
  end
  for _, item in ipairs(items) do
    if passes(item) then
      return item
    end
  end
  return fallback
end

--- A function that gives a greater number at each call.
---@param step integer
---@return fun(): integer
function exports.counter(step)
  step = temper.SMALL_INTS[step] or temper.admit_int(step, "step")
  local count = 0
  return function()
    count = (count + step + 0x80000000) % 0x100000000 - 0x80000000
    return count
  end
end

--- Fails unless the points divide evenly.
---@param points integer
---@param players integer
---@return integer
---@throws temper.Bubble # if it fails
function exports.share(points, players)
  points = temper.SMALL_INTS[points] or temper.admit_int(points, "points")
  players = temper.SMALL_INTS[players] or temper.admit_int(players, "players")
  local result = shareOrNull(points, players)
  if temper.is_null(result) then
    error(temper.BUBBLE)
  else
    return result
  end
end

--- Fails unless the points divide evenly.
function shareOrNull(points, players)
  local function divides(divisor)
    return divisor > 0 and (divisor ~= 0 and points % (points < 0 and -divisor or divisor) or 1) == 0
  end
  if not divides(players) then
    return temper.null
  end
  if players == 0 then
    return temper.null
  end
  return temper.quotient(points, players)
end

---@param points integer
---@param players integer
---@return integer
function exports.shareOrAll(points, players)
  points = temper.SMALL_INTS[points] or temper.admit_int(points, "points")
  players = temper.SMALL_INTS[players] or temper.admit_int(players, "players")
  return temper.or_nil(shareOrNull(points, players)) or points
end

titles = { "none", "one", "many" }
temper.log("playing to " .. exports.target)

return exports

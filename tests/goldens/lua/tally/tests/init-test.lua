local temper = require("temper-core")
local tally = require("tally")
local testing = require("std/testing")

local exports = {}

--- a bonus counts twice
function exports.test_a_bonus_counts_twice()
  return testing.failureOf(function(test)
    test:assert(tally.score(1, 2) == 5, function() return "the bonus was lost" end)
  end)
end

--- a counter keeps its count
function exports.test_a_counter_keeps_its_count()
  return testing.failureOf(function(test)
    local next_ = tally.counter(tally.shareOrAll(6, 3))
    next_()
    local actual = tally.firstOr({ 1, 5 }, 0, function(n) return n > 4 end)
    local expected = temper.int32(next_() + 1)
    test:assert(
      actual == expected,
      function()
        return "expected firstOr([1, 5], 0) { (n): Boolean => n > 4 } == (" .. expected .. ") not (" .. actual
          .. ")"
      end
    )
  end)
end

return exports

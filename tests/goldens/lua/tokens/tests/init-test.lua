local tokens = require("tokens")
local testing = require("std/testing")

local exports = {}

--- a full tray drops what it is given
function exports.test_a_full_tray_drops_what_it_is_given()
  return testing.failureOf(function(test)
    local tray = tokens.Tray.new()
    tray.limit = 1
    tray:putBoth(tokens.Digits.new(4), tokens.Sign.of(true))
    local actual = tray.size
    test:assert(
      actual == 1,
      function() return "expected tray.size == (" .. 1 .. ") not (" .. actual .. ")" end
    )
    local actual2 = tokens.spell(tokens.Sign.plus)
    test:assert(
      actual2 == "+",
      function() return "expected spell(Sign.plus) == (+) not (" .. actual2 .. ")" end
    )
  end)
end

return exports

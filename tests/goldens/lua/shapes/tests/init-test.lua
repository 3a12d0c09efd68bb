local temper = require("temper-core")
local shapes2 = require("shapes")
local testing = require("std/testing")

local exports = {}

--- a size that cannot be read has no area
function exports.test_a_size_that_cannot_be_read_has_no_area()
  return testing.failureOf(function(test)
    local found = shapes2.areas({ "3x4", "wide" })
    local actual = temper.list_get(found, 0)
    test:assert(
      actual == 12.0,
      function()
        return "expected found[0] == (" .. temper.float_text(12.0) .. ") not (" .. temper.float_text(actual)
          .. ")"
      end
    )
    local actual2 = temper.list_get(found, 1)
    test:assert(
      temper.float_eq(actual2, 0.0),
      function()
        return "expected found[1] == (" .. temper.float_text(0.0) .. ") not (" .. temper.float_text(actual2)
          .. ")"
      end
    )
  end)
end

return exports

-- The runtime of Temper libraries built by Tempest. Each part adds its functions to one table.
--
-- An operation that can fail gives `nil`, so that generated code can test it or bubble, as it needs.

---@class temper
local temper = require("temper-core/base")

require("temper-core/errors")
require("temper-core/attempts")
require("temper-core/int32")
require("temper-core/int64")
require("temper-core/floats")
require("temper-core/strings")
require("temper-core/lists")
require("temper-core/maps")
require("temper-core/host")
require("temper-core/equality")
require("temper-core/comparisons")
require("temper-core/describe")
require("temper-core/cases")
require("temper-core/guards")
-- tempest:if bytes float_bits net
require("temper-core/bytes")
-- tempest:end
-- tempest:if bytes
require("temper-core/bytes-builder")
-- tempest:end
-- tempest:if dates
require("temper-core/dates")
-- tempest:end
-- tempest:if async generators net
require("temper-core/turns")
-- tempest:end
-- tempest:if process
require("temper-core/process")
-- tempest:end
-- tempest:if net
require("temper-core/net")
-- tempest:end

return temper

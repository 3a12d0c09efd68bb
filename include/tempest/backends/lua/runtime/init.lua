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
require("temper-core/bytes")
require("temper-core/bytes-builder")
require("temper-core/lists")
require("temper-core/maps")
require("temper-core/turns")
require("temper-core/host")
require("temper-core/process")
require("temper-core/equality")
require("temper-core/net")

return temper

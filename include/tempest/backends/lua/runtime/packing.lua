-- `string.pack` and `string.unpack`, or before Lua 5.3 the same for one number of a format that the runtime uses.

---@class temper.Packing
---@field pack fun(format: string, value: any): string
---@field unpack fun(format: string, data: string, place: integer): any
---@field PLAIN_NAN number The NaN that is written in the place of any other.
local packing = rawget(string, "pack") and { pack = rawget(string, "pack"), unpack = rawget(string, "unpack") }
  or require("temper-core/emulated-packing")

packing.PLAIN_NAN = packing.unpack(">d", "\127\248\0\0\0\0\0\0", 1)

return packing

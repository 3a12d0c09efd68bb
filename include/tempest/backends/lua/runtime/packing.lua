-- tempest:if bytes float_bits net
-- `string.pack` and `string.unpack`, or before Lua 5.3 the same for the formats that the runtime uses.

local pack, spread = rawget(string, "pack"), rawget(table, "unpack")

---@class temper.Packing
---@field pack fun(format: string, value: any): string
---@field pack_all fun(formats: string[], values: table, count: integer): string
---@field unpack fun(format: string, data: string, place: integer): any
---@field PLAIN_NAN number The NaN that is written in the place of any other.
local packing = not pack and require("temper-core/emulated-packing") or {
  pack = pack,
  pack_all = function(formats, values, count)
    return pack(table.concat(formats, "", 1, count), spread(values, 1, count))
  end,
  unpack = rawget(string, "unpack"),
}

packing.PLAIN_NAN = packing.unpack(">d", "\127\248\0\0\0\0\0\0", 1)

return packing

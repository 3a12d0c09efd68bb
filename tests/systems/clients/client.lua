-- Uses the library that examples/schema makes of telemetry.schema.

local telemetry = require("telemetry")
local temper = require("temper-core")

---A UInt64 is the Int64 with the same bits.
local function unsigned_text(value)
  local tens = temper.int64_div(temper.int64_ushr(value, 1), temper.to_int64(5))
  return tostring(tens) .. tostring(value - tens * 10)
end

local function level_name(level)
  for name, value in pairs(telemetry.Level) do
    if value == level then
      return name
    end
  end
end

---@return any
local function failure_of(data)
  local ok, failure = pcall(telemetry.decodeBatch, data)
  assert(not ok)
  return failure
end

local position = telemetry.Position(52.5, -4.25, 1.5)
local sent = telemetry.Reading(temper.to_int64(-1), 65535, telemetry.Level.alarm, -7, position, "nörd", { 1, -300 })
local data = telemetry.encodeBatch(telemetry.Batch(255, 4294967295, { sent }, "\0\255\128"))
print(#data .. " bytes, from " .. data:byte())

local batch = telemetry.decodeBatch(data)
local got = batch.readings[1]
assert(batch.attachment == "\0\255\128" and got.position.longitude == -4.25)
print(table.concat({
  unsigned_text(got.id), got.sensor, level_name(got.level), got.drift, got.position.altitude, got.label, got.samples[2]
}, " "))
print(batch.sequence .. " " .. #batch.attachment)

local short = failure_of(data:sub(1, 50))
assert(temper.is(short, telemetry.Truncated) and not temper.is(short, telemetry.BadValue))
print("truncated at " .. short.offset .. ": " .. tostring(short))

local bad = failure_of(data:sub(1, 19) .. "\9" .. data:sub(21))
assert(temper.is(bad, telemetry.DecodeError))
print(("bad value at %d, wanted %s: %s, because %s"):format(bad.offset, bad.wanted, bad.message, tostring(bad.cause)))

assert(temper.is_bubble(temper.BUBBLE) and not temper.is_bubble("a panic") and not temper.is_bubble({}))
if temper.is_bubble(failure_of("")) then
  print("any bubble")
end

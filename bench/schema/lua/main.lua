-- Usage: main.lua generated|hand NAME SIZE ROUNDS

local side, name, size, rounds = ...
local codec = require(side == "hand" and "hand" or "telemetry")
local LEVELS = { codec.Level.debug, codec.Level.info, codec.Level.warning, codec.Level.alarm }

local function reading(i)
  local samples = {}
  for step = 0, 7 do
    samples[step + 1] = i % 100 - 50 + step
  end
  local position = codec.Position(i / 2, -i / 4, 1.5)
  return codec.Reading(math.mininteger + i, i, LEVELS[i % 4 + 1], -i, position, "sensor-" .. i, samples)
end

local readings, attachment = {}, ""
if name:find("records$") then
  for i = 0, 19999 do
    readings[i + 1] = reading(i)
  end
else
  for code = 0, 250 do
    attachment = attachment .. string.char(code)
  end
  attachment = attachment:rep((1 << 20) // 251 + 1):sub(1, 1 << 20)
end
local batch = codec.Batch(1, 7, readings, attachment)
local data = codec.encodeBatch(batch)

local function encode_round()
  for _ = 1, tonumber(size) do
    data = codec.encodeBatch(batch)
  end
  local sum = #data
  for place = 1, #data, 997 do
    sum = sum + data:byte(place)
  end
  return sum
end

local function decode_round()
  for _ = 1, tonumber(size) do
    batch = codec.decodeBatch(data)
  end
  local last = batch.readings[#batch.readings]
  return #batch.readings + #batch.attachment + (last and last.sensor + last.samples[#last.samples] or 0)
end

for _ = 1, tonumber(rounds) do
  print(name:find("^encode") and encode_round() or decode_round())
end

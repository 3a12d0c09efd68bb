-- The telemetry format, by hand, for Lua 5.4. `string.unpack` refuses data that is too short.

local pack, unpack = string.pack, string.unpack

local hand = { Level = { debug = 0, info = 1, warning = 2, alarm = 200 } }

local IS_LEVEL = {}
for _, value in pairs(hand.Level) do
  IS_LEVEL[value] = true
end

local BATCH, READING = "<BI4I4", "<I8I2Bi4ddfs4I4"

function hand.Position(latitude, longitude, altitude)
  return { latitude = latitude, longitude = longitude, altitude = altitude }
end

function hand.Reading(id, sensor, level, drift, position, label, samples)
  return { id = id, sensor = sensor, level = level, drift = drift, position = position, label = label, samples = samples }
end

function hand.Batch(version, sequence, readings, attachment)
  return { version = version, sequence = sequence, readings = readings, attachment = attachment }
end

function hand.encodeBatch(batch)
  local pieces = { pack(BATCH, batch.version, batch.sequence, #batch.readings) }
  for _, each in ipairs(batch.readings) do
    local at, samples = each.position, each.samples
    pieces[#pieces + 1] = pack(
      READING, each.id, each.sensor, each.level, each.drift, at.latitude, at.longitude, at.altitude, each.label, #samples
    )
    pieces[#pieces + 1] = pack("<" .. ("i2"):rep(#samples), table.unpack(samples))
  end
  pieces[#pieces + 1] = pack("<I4", #batch.attachment)
  pieces[#pieces + 1] = batch.attachment
  return table.concat(pieces)
end

function hand.decodeBatch(data)
  local version, sequence, total, place = unpack(BATCH, data)
  local readings = {}
  for index = 1, total do
    local id, sensor, level, drift, latitude, longitude, altitude, label, count, start = unpack(READING, data, place)
    assert(IS_LEVEL[level], "unknown level")
    assert(utf8.len(label), "not UTF-8")
    assert(start + 2 * count <= #data, "truncated")
    local samples = { unpack("<" .. ("i2"):rep(count), data, start) }
    place, samples[count + 1] = samples[count + 1], nil
    readings[index] = hand.Reading(id, sensor, level, drift, hand.Position(latitude, longitude, altitude), label, samples)
  end
  return hand.Batch(version, sequence, readings, (unpack("<s4", data, place)))
end

return hand

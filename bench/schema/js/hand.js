// The telemetry format, by hand. A DataView refuses a read beyond its end.

export const Level = Object.freeze({ debug: 0, info: 1, warning: 2, alarm: 200 });

const levels = new Set(Object.values(Level));
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function encodeBatch({ version, sequence, readings, attachment }) {
  // A UTF-16 unit takes at most three bytes.
  let room = 13 + attachment.length;
  for (const { label, samples } of readings) room += 43 + 3 * label.length + 2 * samples.length;
  const data = new Uint8Array(room);
  const view = new DataView(data.buffer);
  view.setUint8(0, version);
  view.setUint32(1, sequence, true);
  view.setUint32(5, readings.length, true);
  let at = 9;
  for (const { id, sensor, level, drift, position, label, samples } of readings) {
    view.setBigUint64(at, id, true);
    view.setUint16(at + 8, sensor, true);
    view.setUint8(at + 10, level);
    view.setInt32(at + 11, drift, true);
    view.setFloat64(at + 15, position.latitude, true);
    view.setFloat64(at + 23, position.longitude, true);
    view.setFloat32(at + 31, position.altitude, true);
    const { written } = encoder.encodeInto(label, data.subarray(at + 39));
    view.setUint32(at + 35, written, true);
    at += 39 + written;
    view.setUint32(at, samples.length, true);
    at += 4;
    for (const sample of samples) {
      view.setInt16(at, sample, true);
      at += 2;
    }
  }
  view.setUint32(at, attachment.length, true);
  data.set(attachment, at + 4);
  return data.subarray(0, at + 4 + attachment.length);
}

export function decodeBatch(data) {
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const version = view.getUint8(0);
  const sequence = view.getUint32(1, true);
  const readings = [];
  let at = 9;
  for (let left = view.getUint32(5, true); left > 0; left--) {
    const id = view.getBigUint64(at, true);
    const sensor = view.getUint16(at + 8, true);
    const level = view.getUint8(at + 10);
    if (!levels.has(level)) throw new RangeError("unknown level");
    const drift = view.getInt32(at + 11, true);
    const position = {
      latitude: view.getFloat64(at + 15, true),
      longitude: view.getFloat64(at + 23, true),
      altitude: view.getFloat32(at + 31, true),
    };
    const labelEnd = at + 39 + view.getUint32(at + 35, true);
    const count = view.getUint32(labelEnd, true);
    const label = decoder.decode(data.subarray(at + 39, labelEnd));
    const samples = [];
    for (at = labelEnd + 4; samples.length < count; at += 2) samples.push(view.getInt16(at, true));
    readings.push({ id, sensor, level, drift, position, label, samples });
  }
  const end = at + 4 + view.getUint32(at, true);
  if (end > data.length) throw new RangeError("truncated");
  return { version, sequence, readings, attachment: data.slice(at + 4, end) };
}

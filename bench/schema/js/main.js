// Usage: main.js FOLDER generated|hand NAME SIZE ROUNDS
import { pathToFileURL } from "node:url";

const [folder, side, name, size, rounds] = process.argv.slice(2);
const { Level, decodeBatch, encodeBatch } = await import(side === "hand" ? "./hand.js" : pathToFileURL(`${folder}/index.js`).href);

const reading = (i) => ({
  id: 2n ** 63n + BigInt(i),
  sensor: i,
  level: Object.values(Level)[i % 4],
  drift: -i | 0,
  position: { latitude: i / 2, longitude: (-i | 0) / 4, altitude: 1.5 },
  label: `sensor-${i}`,
  samples: Array.from({ length: 8 }, (_, step) => (i % 100) - 50 + step),
});

const hasRecords = name.endsWith("records");
let batch = {
  version: 1,
  sequence: 7,
  readings: Array.from({ length: hasRecords ? 20_000 : 0 }, (_, i) => reading(i)),
  attachment: new Uint8Array(hasRecords ? 0 : 1 << 20).map((_, i) => i % 251),
};
let data = encodeBatch(batch);

function encodeRound() {
  for (let turn = 0; turn < Number(size); turn++) data = encodeBatch(batch);
  let sum = data.length;
  for (let at = 0; at < data.length; at += 997) sum += data[at];
  return sum;
}

function decodeRound() {
  for (let turn = 0; turn < Number(size); turn++) batch = decodeBatch(data);
  const last = batch.readings.at(-1);
  return batch.readings.length + batch.attachment.length + (last ? last.sensor + last.samples.at(-1) : 0);
}

for (let round = 0; round < Number(rounds); round++) console.log(name.startsWith("encode") ? encodeRound() : decodeRound());

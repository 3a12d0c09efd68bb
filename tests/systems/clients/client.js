// Uses the library that examples/schema makes of telemetry.schema. It is both JavaScript and TypeScript.
import assert from "node:assert/strict";
import { Bubble } from "@temperlang/core";
import { BadValue, Batch, DecodeError, Level, Position, Reading, Truncated, decodeBatch, encodeBatch } from "telemetry";

const sent = Reading(2n ** 64n - 1n, 65535, Level.alarm, -7, Position(52.5, -4.25, 1.5), "nörd", [1, -300]);
const data = Buffer.from(encodeBatch(Batch(255, 2 ** 32 - 1, [sent], Uint8Array.of(0, 255, 128))));
console.log(`${data.length} bytes, from ${data[0]}`);

const batch = decodeBatch(data);
const [got] = batch.readings;
assert.deepEqual(got, sent);
const level = Object.entries(Level).find(([, value]) => value === got.level)?.[0];
console.log([got.id, got.sensor, level, got.drift, got.position.altitude, got.label, got.samples[1]].join(" "));
console.log(`${batch.sequence} ${batch.attachment.length}`);

data.subarray(-3).fill(1);
assert.deepEqual([...batch.attachment], [0, 255, 128], "the attachment is a copy");

try {
  decodeBatch(data.subarray(0, 50));
} catch (error) {
  assert(error instanceof Truncated && error instanceof Error);
  assert.equal(error.name, "Truncated");
  console.log(`truncated at ${error.offset}: ${error.message}`);
}

data[19] = 9;
try {
  decodeBatch(data);
} catch (error) {
  assert(error instanceof DecodeError && error instanceof BadValue);
  console.log(`bad value at ${error.offset}, wanted ${error.wanted}: ${error.message}, because ${error.cause?.message}`);
}

try {
  decodeBatch(new Uint8Array());
} catch (error) {
  assert(error instanceof Bubble);
  console.log("any bubble");
}

// @ts-expect-error A number is not a Level.
Reading(0n, 0, 7, 0, sent.position, "", []);

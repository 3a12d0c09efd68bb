import * as hand from "./hand.js";

function checkInt(value, name) {
  if (typeof value !== "number") throw new TypeError(`${name} must be a number`);
  if ((value | 0) !== value) throw new RangeError(`${name} must be a 32-bit integer`);
}

function checkString(value, name) {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string`);
}

export function clamp(value, low, high) {
  checkInt(value, "value");
  checkInt(low, "low");
  checkInt(high, "high");
  return hand.clamp(value, low, high);
}

export function qualify(scope, name) {
  checkString(scope, "scope");
  checkString(name, "name");
  return hand.qualify(scope, name);
}

export function countAbove(values, limit) {
  if (!Array.isArray(values)) throw new TypeError("values must be an array");
  for (const value of values) checkInt(value, "an item of values");
  checkInt(limit, "limit");
  return hand.countAbove(values, limit);
}

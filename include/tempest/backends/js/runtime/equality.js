// `==` on values of any type.
import { Pair } from "./maps.js";

/** On a function that stands for another: that one. Packages that each bundle the runtime share this key. */
const original = Symbol.for("temper.original");

/**
 * @param {any} value
 * @returns {unknown}
 */
function identityOf(value) {
  return typeof value === "function" ? (value[original] ?? value) : value;
}

/**
 * Makes a new function equal to the one that it converts.
 * @template {Function} F
 * @param {F} converted
 * @param {unknown} identity
 * @returns {F}
 */
export function functionAlias(converted, identity) {
  return Object.defineProperty(converted, original, { value: identityOf(identity) });
}

/**
 * A list or map that is not frozen is a builder, which has an identity.
 * @param {any} value
 * @returns {readonly [string, readonly unknown[]] | null} Its kind and what it holds, if it is compared by those.
 */
function contentsOf(value) {
  if (Array.isArray(value)) return Object.isFrozen(value) ? ["list", value] : null;
  if (value instanceof Map) return Object.isFrozen(value) ? ["map", [...value.keys(), ...value.values()]] : null;
  if (value instanceof Pair) return ["pair", [value.key, value.value]];
  if (value instanceof Uint8Array) return ["bytes", [...value]];
  if (value instanceof Date) return ["date", [value.getTime()]];
  const isResult = Object.getPrototypeOf(value) === Object.prototype && typeof value.done === "boolean";
  return isResult ? ["result", value.done ? [] : [value.value]] : null;
}

/**
 * @param {bigint} integer
 * @param {unknown} other
 * @returns {boolean}
 */
function isSameNumber(integer, other) {
  return typeof other === "number" && Number.isInteger(other) && !Object.is(other, -0) && BigInt(other) === integer;
}

/**
 * Compares numbers, strings, bytes, dates, lists, maps, pairs and generators' results by value, and the rest by identity.
 * @param {unknown} left
 * @param {unknown} right
 * @returns {boolean}
 */
export function same(left, right) {
  if (Object.is(identityOf(left ?? null), identityOf(right ?? null))) return true;
  if (typeof left === "bigint") return isSameNumber(left, right);
  if (typeof right === "bigint") return isSameNumber(right, left);
  if (typeof left !== "object" || typeof right !== "object" || left === null || right === null) return false;
  const first = contentsOf(left);
  const second = first && contentsOf(right);
  if (!first || !second || first[0] !== second[0] || first[1].length !== second[1].length) return false;
  return first[1].every((part, index) => same(part, second[1][index]));
}

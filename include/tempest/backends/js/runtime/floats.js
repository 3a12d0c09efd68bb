// Float64: totally ordered, and with C's answers where JavaScript's differ.
import { bubble } from "./failures.js";

/**
 * Puts -0 below 0, and NaN above everything but itself.
 * @param {number} left
 * @param {number} right
 * @returns {number}
 */
export function compareFloats(left, right) {
  if (left < right) return -1;
  if (left > right) return 1;
  if (Object.is(left, right)) return 0;
  if (left === right) return Object.is(left, -0) ? -1 : 1;
  return Number.isNaN(left) ? 1 : -1;
}

/**
 * @param {number} value
 * @returns {number}
 */
export function divisor(value) {
  return value === 0 ? bubble("division by zero") : value;
}

/**
 * @param {number} base
 * @param {number} exponent
 * @returns {number}
 */
export function pow(base, exponent) {
  return base === 1 || (base === -1 && Math.abs(exponent) === Infinity) ? 1 : base ** exponent;
}

/**
 * @param {number} left
 * @param {number} right
 * @param {number} relative
 * @param {number} absolute
 * @returns {boolean}
 */
export function near(left, right, relative, absolute) {
  if (Object.is(left, right)) return true;
  const size = Math.max(Math.abs(left), Math.abs(right));
  return size !== Infinity && Math.abs(left - right) <= Math.max(relative * size, absolute);
}

/**
 * The fewest digits that read back exactly: plain in [1e-3, 1e7), else as `1.0e+7`.
 * @param {number} value
 * @returns {string}
 */
export function floatText(value) {
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  if (!Number.isFinite(value)) return String(value);
  const size = Math.abs(value);
  if (size >= 1e-3 && size < 1e7) return Number.isInteger(value) ? `${value}.0` : String(value);
  const text = value.toExponential();
  return text.includes(".") ? text : text.replace("e", ".0e");
}

const floatSyntax = /^[ \t\r\n]*(?:-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|NaN|[+-]?Infinity)[ \t\r\n]*$/;

/**
 * @param {string} text
 * @returns {number | null}
 */
export function parseFloat64OrNull(text) {
  return floatSyntax.test(text) ? Number(text) : null;
}

/**
 * @param {string} text
 * @returns {number}
 */
export function parseFloat64(text) {
  return parseFloat64OrNull(text) ?? bubble("not a Float64");
}

/**
 * @param {number} value
 * @returns {number}
 */
export function floatToInt32(value) {
  return value > -2147483649 && value < 2147483648 ? value | 0 : bubble("out of range for Int32");
}

/**
 * @param {number} value
 * @returns {bigint}
 */
export function floatToInt64(value) {
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? BigInt(Math.trunc(value)) : bubble("out of range for Int64");
}

/**
 * The nearest Int32 to the whole part. NaN gives 0.
 * @param {number} value
 * @returns {number}
 */
export function saturateInt32(value) {
  return value >= 2147483647 ? 2147483647 : value <= -2147483648 ? -2147483648 : value | 0;
}

/**
 * The nearest Int64 to the whole part. NaN gives 0.
 * @param {number} value
 * @returns {bigint}
 */
export function saturateInt64(value) {
  if (value >= 2 ** 63) return 2n ** 63n - 1n;
  return Number.isNaN(value) ? 0n : BigInt(Math.trunc(Math.max(value, -(2 ** 63))));
}

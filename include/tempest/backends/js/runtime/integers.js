// Int32, a number, and Int64, a bigint: results wrap, and division truncates.
import { bubble } from "./failures.js";

/**
 * @param {number} dividend
 * @param {number} divisor
 * @returns {number}
 */
export function divInt32(dividend, divisor) {
  return divisor === 0 ? bubble("division by zero") : (dividend / divisor) | 0;
}

/**
 * @param {number} dividend
 * @param {number} divisor
 * @returns {number}
 */
export function remInt32(dividend, divisor) {
  return divisor === 0 ? bubble("division by zero") : (dividend % divisor) | 0;
}

/**
 * @param {bigint} dividend
 * @param {bigint} divisor
 * @returns {bigint}
 */
export function divInt64(dividend, divisor) {
  return divisor === 0n ? bubble("division by zero") : BigInt.asIntN(64, dividend / divisor);
}

/**
 * @param {bigint} dividend
 * @param {bigint} divisor
 * @returns {bigint}
 */
export function remInt64(dividend, divisor) {
  return divisor === 0n ? bubble("division by zero") : dividend % divisor;
}

/**
 * @param {bigint} left
 * @param {bigint} right
 * @returns {bigint}
 */
export function minInt64(left, right) {
  return left < right ? left : right;
}

/**
 * @param {bigint} left
 * @param {bigint} right
 * @returns {bigint}
 */
export function maxInt64(left, right) {
  return left > right ? left : right;
}

/**
 * For integers and Booleans.
 * @param {number | bigint | boolean} left
 * @param {number | bigint | boolean} right
 * @returns {number}
 */
export function compare(left, right) {
  return left < right ? -1 : left > right ? 1 : 0;
}

/**
 * @param {number | bigint} value
 * @param {number} radix
 * @returns {string}
 */
export function integerText(value, radix) {
  if (radix < 2 || radix > 36) throw new Error(`radix ${radix} is not in 2..36`);
  return value.toString(radix);
}

/**
 * @param {bigint} value
 * @returns {number}
 */
export function int64ToInt32(value) {
  return BigInt.asIntN(32, value) === value ? Number(value) : bubble("out of range for Int32");
}

/**
 * @param {bigint} value
 * @returns {number}
 */
export function int64ToFloat(value) {
  const converted = Number(value);
  return Number.isSafeInteger(converted) ? converted : bubble("out of range for Float64");
}

const integerSyntax = /^[ \t\r\n]*([+-]?)([0-9A-Za-z]+)[ \t\r\n]*$/;

/**
 * @param {string} text
 * @param {number} radix
 * @returns {bigint | null}
 */
export function parseInt64OrNull(text, radix) {
  const found = integerSyntax.exec(text);
  if (found === null || radix < 2 || radix > 36) return null;
  let size = 0n;
  for (const letter of found[2]) {
    const digit = parseInt(letter, radix);
    if (Number.isNaN(digit) || size > 1n << 63n) return null;
    size = size * BigInt(radix) + BigInt(digit);
  }
  const value = found[1] === "-" ? -size : size;
  return BigInt.asIntN(64, value) === value ? value : null;
}

/**
 * @param {string} text
 * @param {number} radix
 * @returns {bigint}
 */
export function parseInt64(text, radix) {
  return parseInt64OrNull(text, radix) ?? bubble("not an Int64");
}

/**
 * @param {string} text
 * @returns {number} The value of one to nine decimal digits, and -1 for any other text.
 */
function shortDecimal(text) {
  if (text.length === 0 || text.length > 9) return -1;
  let value = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) return -1;
    value = value * 10 + digit;
  }
  return value;
}

/**
 * @param {string} text
 * @param {number} radix
 * @returns {number | null}
 */
export function parseInt32OrNull(text, radix) {
  const isNegative = text.startsWith("-");
  const size = radix === 10 ? shortDecimal(isNegative ? text.slice(1) : text) : -1;
  if (size >= 0) return isNegative ? -size | 0 : size;
  const value = parseInt64OrNull(text, radix);
  return value !== null && BigInt.asIntN(32, value) === value ? Number(value) : null;
}

/**
 * @param {string} text
 * @param {number} radix
 * @returns {number}
 */
export function parseInt32(text, radix) {
  return parseInt32OrNull(text, radix) ?? bubble("not an Int32");
}

// Strings, indexed by UTF-16 offset, and their builders, which are arrays of one string.
import { bubble, outOfBounds } from "./failures.js";

/**
 * Whether a surrogate pair starts at an index that is within the text.
 * @param {string} text
 * @param {number} index
 * @returns {boolean}
 */
function startsPair(text, index) {
  return (text.charCodeAt(index) & 0xfc00) === 0xd800 && (text.charCodeAt(index + 1) & 0xfc00) === 0xdc00;
}

/**
 * By code point, where `<` goes by UTF-16 unit.
 * @param {string} left
 * @param {string} right
 * @returns {number}
 */
export function compareStrings(left, right) {
  const shared = Math.min(left.length, right.length);
  for (let index = 0; index < shared; index++) {
    if (left.charCodeAt(index) !== right.charCodeAt(index)) {
      return codePointAt(left, index) < codePointAt(right, index) ? -1 : 1;
    }
  }
  return Math.sign(left.length - right.length);
}

/**
 * @param {string} text
 * @param {number} index
 * @returns {number}
 */
export function codePointAt(text, index) {
  if (index >= text.length) outOfBounds(index, text.length);
  const unit = text.charCodeAt(index);
  return unit < 0xd800 ? unit : (text.codePointAt(index) ?? outOfBounds(index, text.length));
}

/**
 * @param {string} text
 * @param {number} index
 * @returns {number}
 */
export function nextIndex(text, index) {
  if (index >= text.length) return text.length;
  return startsPair(text, index) ? index + 2 : index + 1;
}

/**
 * @param {string} text
 * @param {number} index
 * @returns {number}
 */
export function previousIndex(text, index) {
  const from = Math.min(index, text.length);
  if (from <= 1) return 0;
  return startsPair(text, from - 2) ? from - 2 : from - 1;
}

/**
 * @param {string} text
 * @param {number} index
 * @param {number} by
 * @returns {number}
 */
export function stepIndex(text, index, by) {
  let at = Math.min(index, text.length);
  for (let left = by; left > 0 && at < text.length; left--) at = nextIndex(text, at);
  for (let left = by; left < 0 && at > 0; left++) at = previousIndex(text, at);
  return at;
}

/**
 * @param {string} text
 * @param {number} begin
 * @param {number} end
 * @param {number} most Where to stop counting.
 * @returns {number}
 */
export function countBetween(text, begin, end, most = text.length) {
  const limit = Math.min(end, text.length);
  let count = 0;
  for (let at = begin; at < limit && count < most; at = nextIndex(text, at)) count++;
  return count;
}

/**
 * @param {string} text
 * @param {number} begin
 * @param {number} end
 * @param {number} least
 * @returns {boolean}
 */
export function hasAtLeast(text, begin, end, least) {
  return countBetween(text, begin, end, least) >= least;
}

/**
 * @param {string} text
 * @param {string} separator
 * @returns {string[]}
 */
export function split(text, separator) {
  return separator === "" ? [...text] : text.split(separator);
}

/**
 * @param {number} code
 * @returns {string}
 */
export function fromCodePoint(code) {
  if (code >= 0 && code < 0xd800) return String.fromCharCode(code);
  return code > 0xdfff && code <= 0x10ffff ? String.fromCodePoint(code) : bubble("not a Unicode scalar value");
}

/**
 * @param {readonly number[]} codes
 * @returns {string}
 */
export function fromCodePoints(codes) {
  let text = "";
  for (const code of codes) text += fromCodePoint(code);
  return text;
}

/**
 * Unlike `builder[0] += text()`, this keeps what `text` itself appends.
 * @param {string[]} builder
 * @param {string} text
 */
export function append(builder, text) {
  builder[0] += text;
}

// tempest:if bytes
// Bytes: any Uint8Array, Node's Buffer included. An offset out of bounds panics.
import { floatFromBits32 } from "./bits.js";
import { bubble, outOfBounds } from "./failures.js";

/** A DataView of the data itself would cost more to make than a read does, so eight bytes are copied here. */
const scratch = new DataView(new ArrayBuffer(8));

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** Up to this length, a loop converts ASCII faster than the encoder or the decoder. */
const shortText = 32;

/**
 * Panics unless so many bytes are there, and names the first that is not.
 * @param {Uint8Array} data
 * @param {number} offset
 * @param {number} size
 */
function check(data, offset, size) {
  if (offset < 0 || offset + size > data.length) {
    outOfBounds(offset < 0 ? offset : Math.max(offset, data.length), data.length);
  }
}

/**
 * @param {Uint8Array} data
 * @param {number} offset
 * @returns {number} The four bytes there, of which the first is the least significant.
 */
function wordAt(data, offset) {
  return data[offset] | (data[offset + 1] << 8) | (data[offset + 2] << 16) | (data[offset + 3] << 24);
}

/**
 * Copies eight bytes to `scratch`.
 * @param {Uint8Array} data
 * @param {number} offset
 */
function load(data, offset) {
  check(data, offset, 8);
  scratch.setInt32(0, wordAt(data, offset), true);
  scratch.setInt32(4, wordAt(data, offset + 4), true);
}

/**
 * @param {Uint8Array} data
 * @param {number} offset
 * @returns {number}
 */
export function getByte(data, offset) {
  check(data, offset, 1);
  return data[offset];
}

/**
 * @param {Uint8Array} data
 * @param {number} offset
 * @param {boolean} isBigEndian
 * @returns {number}
 */
export function getUint16(data, offset, isBigEndian) {
  check(data, offset, 2);
  return isBigEndian ? (data[offset] << 8) | data[offset + 1] : data[offset] | (data[offset + 1] << 8);
}

/**
 * @param {Uint8Array} data
 * @param {number} offset
 * @param {boolean} isBigEndian
 * @returns {number}
 */
export function getInt32(data, offset, isBigEndian) {
  check(data, offset, 4);
  if (!isBigEndian) return wordAt(data, offset);
  return (data[offset] << 24) | (data[offset + 1] << 16) | (data[offset + 2] << 8) | data[offset + 3];
}

/**
 * @param {Uint8Array} data
 * @param {number} offset
 * @param {boolean} isBigEndian
 * @returns {bigint}
 */
export function getInt64(data, offset, isBigEndian) {
  load(data, offset);
  return scratch.getBigInt64(0, !isBigEndian);
}

/**
 * @param {Uint8Array} data
 * @param {number} offset
 * @param {boolean} isBigEndian
 * @returns {number}
 */
export function getFloat32(data, offset, isBigEndian) {
  return floatFromBits32(getInt32(data, offset, isBigEndian));
}

/**
 * @param {Uint8Array} data
 * @param {number} offset
 * @param {boolean} isBigEndian
 * @returns {number}
 */
export function getFloat64(data, offset, isBigEndian) {
  load(data, offset);
  return scratch.getFloat64(0, !isBigEndian);
}

/**
 * @param {Uint8Array} data
 * @param {number} begin
 * @param {number} end
 * @returns {Uint8Array} It shares the data's memory. Each offset is first brought within bounds.
 */
function viewOf(data, begin, end) {
  return data.subarray(Math.max(begin, 0), Math.max(end, 0));
}

/**
 * @param {Uint8Array} data
 * @param {number} begin
 * @param {number} end
 * @returns {Uint8Array} A copy, which a Buffer's own `slice` is not.
 */
export function sliceBytes(data, begin, end) {
  return new Uint8Array(viewOf(data, begin, end));
}

/**
 * @param {Uint8Array} left
 * @param {Uint8Array} right
 * @returns {number}
 */
export function compareBytes(left, right) {
  const shared = Math.min(left.length, right.length);
  for (let at = 0; at < shared; at++) {
    if (left[at] !== right[at]) return Math.sign(left[at] - right[at]);
  }
  return Math.sign(left.length - right.length);
}

/**
 * @param {string} text
 * @returns {Uint8Array}
 */
export function encodeUtf8(text) {
  if (text.length > shortText) return encoder.encode(text);
  const data = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit > 0x7f) return encoder.encode(text);
    data[at] = unit;
  }
  return data;
}

/**
 * @param {Uint8Array} data
 * @param {number} begin
 * @param {number} end
 * @returns {string | null} Null unless the slice is within bounds, short and ASCII.
 */
function shortAscii(data, begin, end) {
  if (begin < 0 || end < begin || end > data.length || end - begin > shortText) return null;
  const units = new Array(end - begin);
  for (let at = begin; at < end; at++) {
    if (data[at] > 0x7f) return null;
    units[at - begin] = data[at];
  }
  return String.fromCharCode(...units);
}

/**
 * @param {Uint8Array} data
 * @param {number} begin
 * @param {number} end
 * @returns {string | null} Null unless the slice is UTF-8.
 */
export function decodeUtf8OrNull(data, begin, end) {
  try {
    return shortAscii(data, begin, end) ?? decoder.decode(viewOf(data, begin, end));
  } catch (thrown) {
    if (thrown instanceof TypeError) return null;
    throw thrown;
  }
}

/**
 * @param {Uint8Array} data
 * @param {number} begin
 * @param {number} end
 * @returns {string}
 */
export function decodeUtf8(data, begin, end) {
  return decodeUtf8OrNull(data, begin, end) ?? bubble("not UTF-8");
}

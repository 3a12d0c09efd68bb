// tempest:if bytes float_bits process
// The bits of floats. Every NaN gives the same bits.

const scratch = new DataView(new ArrayBuffer(8));

/**
 * @param {number} value
 * @returns {bigint}
 */
export function floatToBits(value) {
  if (Number.isNaN(value)) return 0x7ff8000000000000n;
  scratch.setFloat64(0, value, true);
  return scratch.getBigInt64(0, true);
}

/**
 * @param {bigint} bits
 * @returns {number}
 */
export function floatFromBits(bits) {
  scratch.setBigInt64(0, bits, true);
  return scratch.getFloat64(0, true);
}

/**
 * @param {number} value
 * @returns {number} The bits of the nearest Float32.
 */
export function floatToBits32(value) {
  if (Number.isNaN(value)) return 0x7fc00000;
  scratch.setFloat32(0, value, true);
  return scratch.getInt32(0, true);
}

/**
 * @param {number} bits
 * @returns {number}
 */
export function floatFromBits32(bits) {
  scratch.setInt32(0, bits, true);
  return scratch.getFloat32(0, true);
}

// tempest:if bytes process
// Bytes that grow at their end.
import { floatToBits, floatToBits32 } from "./bits.js";
import { within } from "./lists.js";

/** Each `add` takes as many of a number's lowest bytes as its name says. */
export class BytesBuilder {
  #data = new Uint8Array(64);
  #view = new DataView(this.#data.buffer);
  #length = 0;
  /** Whether `toBytes` has given out `#data` itself, which is then full. */
  #isShared = false;

  /** @returns {number} */
  get length() {
    return this.#length;
  }

  /** @param {number} capacity */
  #move(capacity) {
    const data = new Uint8Array(capacity);
    data.set(this.#data);
    this.#data = data;
    this.#view = new DataView(data.buffer);
    this.#isShared = false;
  }

  /**
   * @param {number} size
   * @returns {number} The offset of so many new bytes.
   */
  #extend(size) {
    const offset = this.#length;
    if (offset + size > this.#data.length) this.#move(Math.max(offset + size, this.#data.length * 2));
    this.#length = offset + size;
    return offset;
  }

  /** @param {number} value */
  add(value) {
    const offset = this.#extend(1);
    this.#data[offset] = value;
  }

  /**
   * @param {number} value
   * @param {boolean} isBigEndian
   */
  add16(value, isBigEndian) {
    const offset = this.#extend(2);
    this.#view.setUint16(offset, value, !isBigEndian);
  }

  /**
   * @param {number} value
   * @param {boolean} isBigEndian
   */
  add32(value, isBigEndian) {
    const offset = this.#extend(4);
    this.#view.setInt32(offset, value, !isBigEndian);
  }

  /**
   * @param {bigint} value
   * @param {boolean} isBigEndian
   */
  add64(value, isBigEndian) {
    const offset = this.#extend(8);
    this.#view.setBigInt64(offset, value, !isBigEndian);
  }

  /**
   * @param {number} value
   * @param {boolean} isBigEndian
   */
  addFloat32(value, isBigEndian) {
    this.add32(floatToBits32(value), isBigEndian);
  }

  /**
   * @param {number} value
   * @param {boolean} isBigEndian
   */
  addFloat64(value, isBigEndian) {
    if (Number.isNaN(value)) {
      this.add64(floatToBits(value), isBigEndian);
      return;
    }
    const offset = this.#extend(8);
    this.#view.setFloat64(offset, value, !isBigEndian);
  }

  /** @param {Uint8Array} data */
  addAll(data) {
    const offset = this.#extend(data.length);
    this.#data.set(data, offset);
  }

  /**
   * @param {number} offset
   * @param {number} value
   */
  set(offset, value) {
    if (this.#isShared) this.#move(this.#length);
    this.#data[within(offset, this.#length)] = value;
  }

  /** @returns {Uint8Array} */
  toBytes() {
    this.#isShared = this.#length === this.#data.length;
    return this.#isShared ? this.#data : this.#data.slice(0, this.#length);
  }
}

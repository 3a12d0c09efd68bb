// Queues, which are arrays, and bit vectors.
import { outOfBounds } from "./failures.js";

// V8's `shift` moves every item of a long array, so those drop their removed items in batches.
const longQueue = 8192;
/** @type {WeakMap<object, number>} */
const removedCounts = new WeakMap();

/**
 * @template T
 * @param {T[]} queue
 * @returns {T}
 */
export function removeFirst(queue) {
  if (queue.length === 0) outOfBounds(0, 0);
  if (queue.length < longQueue) return /** @type {T} */ (queue.shift());
  const removed = (removedCounts.get(queue) ?? 0) + 1;
  const first = queue[removed - 1];
  const isDue = removed * 2 >= queue.length;
  if (isDue) queue.splice(0, removed);
  removedCounts.set(queue, isDue ? 0 : removed);
  return first;
}

/** A growable sequence of bits, each false until it is set. */
export class BitVector {
  #bytes;

  /** @param {number} capacity */
  constructor(capacity = 0) {
    this.#bytes = new Uint8Array((Math.max(capacity, 0) + 7) >>> 3);
  }

  /**
   * @param {number} index
   * @returns {boolean}
   */
  get(index) {
    const at = index >> 3;
    return at >= 0 && at < this.#bytes.length && (this.#bytes[at] & (1 << (index & 7))) !== 0;
  }

  /**
   * @param {number} index
   * @param {boolean} value
   */
  set(index, value) {
    if (index < 0) outOfBounds(index, 0);
    const at = index >> 3;
    if (at >= this.#bytes.length) {
      if (!value) return;
      const grown = new Uint8Array(Math.max(at + 1, this.#bytes.length * 2));
      grown.set(this.#bytes);
      this.#bytes = grown;
    }
    const bit = 1 << (index & 7);
    this.#bytes[at] = value ? this.#bytes[at] | bit : this.#bytes[at] & ~bit;
  }
}

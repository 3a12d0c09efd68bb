/**
 * @param {string} text
 * @param {number} times
 * @returns {string}
 */
export function echo(text, times) {
  return text.repeat(times);
}

export class Tally {
  #total;

  /** @param {number} start */
  constructor(start) {
    this.#total = start;
  }

  /** @param {number} amount */
  add(amount) {
    this.#total += amount;
  }

  total() {
    return this.#total;
  }
}

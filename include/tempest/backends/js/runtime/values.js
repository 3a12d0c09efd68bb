// Small values of core.

/** @typedef {Readonly<Record<string, never>>} Empty */

/** @type {Empty} */
const unit = Object.freeze({});

/** @returns {Empty} */
export function empty() {
  return unit;
}

/**
 * A variable that is shared by reference.
 * @template T
 */
export class Cell {
  /** @param {T} [value] */
  constructor(value) {
    this.value = /** @type {T} */ (value);
  }
}

/** @typedef {{ log(message: string): void }} Console */

/**
 * Every name gives the host's console.
 * @type {(name: string) => Console}
 */
export const consoleNamed = () => console;

import * as temper from "@temperlang/core";

/** A piece of a sum. */
export class Token {
}

export class Digits extends Token {
  static { temper.describe(this, "Digits", ["value"]); }
  /** @type {number} */
  #value;

  /** @param {number} value */
  constructor(value) {
    super();
    value = typeof value === "number" && (value | 0) === value
      ? value | 0
      : temper.checkInt(value, "value");
    this.#value = value;
  }

  get value() {
    return this.#value;
  }
}

export class Sign extends Token {
  static { temper.describe(this, "Sign", ["text"]); }
  /** @type {string} */
  #text;

  /** @param {string} text */
  constructor(text) {
    super();
    if (typeof text !== "string") temper.checkString(text, "text");
    this.#text = text;
  }

  get text() {
    return this.#text;
  }

  /** The sign of addition. */
  static get plus() {
    return Sign$plus;
  }

  /**
   * @param {boolean} negative
   * @returns {Sign}
   */
  static of(negative) {
    if (typeof negative !== "boolean") temper.checkBoolean(negative, "negative");
    return negative ? new Sign("-") : Sign$plus;
  }
}

/**
 * Something that holds items.
 * @template T
 */
export class Holder {
  /**
   * @abstract
   * @returns {number}
   */
  get size() {
    throw temper.unimplemented("size");
  }

  set size(value) {
    temper.implement(this, "size", value);
  }

  /** @returns {boolean} */
  get isEmpty() {
    return this.size === 0;
  }

  /**
   * @abstract
   * @param {T} item
   */
  put(item) {
    throw temper.unimplemented("put");
  }

  /**
   * @param {T} first
   * @param {T} second
   */
  putBoth(first, second) {
    this.put(first);
    this.put(second);
  }
}

/**
 * Holds items up to a limit, and drops the rest.
 * @template T
 * @extends {Holder<T>}
 */
export class Tray extends Holder {
  static { temper.describe(this, "Tray", ["label", "size", "limit"]); }
  /** @type {T[]} */
  #items;
  /** @type {number} */
  #room;
  /** @type {string} */
  #label;

  /** @param {number | null} limit */
  constructor(limit = null) {
    super();
    if (limit != null) limit = typeof limit === "number" && (limit | 0) === limit
      ? limit | 0
      : temper.checkInt(limit, "limit");
    limit ??= 2;
    this.#items = [];
    this.#room = limit;
    this.#label = "tray";
  }

  /** What the tray is called. */
  get label() {
    return this.#label;
  }

  set label(value) {
    if (typeof value !== "string") temper.checkString(value, "label");
    this.#label = value;
  }

  /** @returns {number} */
  get size() {
    return this.#items.length;
  }

  /**
   * The most items that the tray takes. It is never less than `size`.
   * @returns {number}
   */
  get limit() {
    return this.#room;
  }

  /** @param {number} wanted */
  set limit(wanted) {
    wanted = typeof wanted === "number" && (wanted | 0) === wanted
      ? wanted | 0
      : temper.checkInt(wanted, "wanted");
    this.#room = Math.max(wanted, this.size);
  }

  /** @param {T} item */
  put(item) {
    if (this.#hasRoom()) {
      this.#items.push(item);
    }
  }

  /** @returns {boolean} */
  #hasRoom() {
    return this.size < this.#room;
  }
}

/**
 * @param {Token} token
 * @returns {string}
 */
export function spell(token) {
  if (token == null) temper.checkObject(token, "token");
  if (token instanceof Digits) {
    return String(token.value);
  } else if (token instanceof Sign) {
    return token.text;
  } else {
    throw new Error("no case matched");
  }
}

const Sign$plus = new Sign("+");
//# sourceMappingURL=tokens.internal.js.map

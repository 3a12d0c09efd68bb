import * as temper from "@temperlang/core";

/** A piece of a sum. */
export abstract class Token {
}

export class Digits extends Token {
  static { temper.describe(this, "Digits", ["value"]); }
  readonly #value: number;

  constructor(value: number) {
    super();
    value = typeof value === "number" && (value | 0) === value
      ? value | 0
      : temper.checkInt(value, "value");
    this.#value = value;
  }

  get value(): number {
    return this.#value;
  }
}

export class Sign extends Token {
  static { temper.describe(this, "Sign", ["text"]); }
  readonly #text: string;

  constructor(text: string) {
    super();
    if (typeof text !== "string") temper.checkString(text, "text");
    this.#text = text;
  }

  get text(): string {
    return this.#text;
  }

  /** The sign of addition. */
  static get plus(): Sign {
    return Sign$plus;
  }

  static of(negative: boolean): Sign {
    if (typeof negative !== "boolean") temper.checkBoolean(negative, "negative");
    return negative ? new Sign("-") : Sign$plus;
  }
}

/** Something that holds items. */
export abstract class Holder<T> {
  abstract get size(): number;

  get isEmpty(): boolean {
    return this.size === 0;
  }

  abstract put(item: T): void;

  putBoth(first: T, second: T): void {
    this.put(first);
    this.put(second);
  }
}

/** Holds items up to a limit, and drops the rest. */
export class Tray<T> extends Holder<T> {
  static { temper.describe(this, "Tray", ["label", "size", "limit"]); }
  readonly #items: T[];
  #room: number;
  #label: string;

  constructor(limit: number | null = null) {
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
  get label(): string {
    return this.#label;
  }

  set label(value: string) {
    if (typeof value !== "string") temper.checkString(value, "label");
    this.#label = value;
  }

  get size(): number {
    return this.#items.length;
  }

  /** The most items that the tray takes. It is never less than `size`. */
  get limit(): number {
    return this.#room;
  }

  set limit(wanted: number) {
    wanted = typeof wanted === "number" && (wanted | 0) === wanted
      ? wanted | 0
      : temper.checkInt(wanted, "wanted");
    this.#room = Math.max(wanted, this.size);
  }

  put(item: T): void {
    if (this.#hasRoom()) {
      this.#items.push(item);
    }
  }

  #hasRoom(): boolean {
    return this.size < this.#room;
  }
}

export function spell(token: Token): string {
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

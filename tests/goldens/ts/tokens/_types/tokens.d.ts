declare abstract class Token$Base {
  #private;
}
/** A piece of a sum. */
export type Token = Digits | Sign;
export const Token: typeof Token$Base & {
  [Symbol.hasInstance](value: unknown): value is Token;
};

export class Digits extends Token$Base {
  #private;
  constructor(value: number);
  get value(): number;
  toJSON(): { [property: string]: unknown };
}

export class Sign extends Token$Base {
  #private;
  constructor(text: string);
  get text(): string;
  /** The sign of addition. */
  static get plus(): Sign;
  static of(negative: boolean): Sign;
  toJSON(): { [property: string]: unknown };
}

/** Something that holds items. */
export abstract class Holder<T> {
  abstract get size(): number;
  get isEmpty(): boolean;
  abstract put(item: T): void;
  putBoth(first: T, second: T): void;
}

/** Holds items up to a limit, and drops the rest. */
export class Tray<T> extends Holder<T> {
  #private;
  constructor(limit?: number | null);
  /** What the tray is called. */
  get label(): string;
  set label(value: string);
  get size(): number;
  /** The most items that the tray takes. It is never less than `size`. */
  get limit(): number;
  set limit(wanted: number);
  put(item: T): void;
  toJSON(): { [property: string]: unknown };
}

export function spell(token: Token): string;

export {};

import * as temper from "@temperlang/core";

/** A number and what it counts. */
export class Reading {
  static { temper.describe(this, "Reading", ["amount", "unit"]); }
  readonly #amount: number;
  readonly #unit: string;

  constructor(amount: number, unit: string) {
    amount = typeof amount === "number" && (amount | 0) === amount
      ? amount | 0
      : temper.checkInt(amount, "amount");
    if (typeof unit !== "string") temper.checkString(unit, "unit");
    this.#amount = amount;
    this.#unit = unit;
  }

  static new(properties: { amount: number, unit: string }): Reading {
    return new this(properties.amount, properties.unit);
  }

  get amount(): number {
    return this.#amount;
  }

  get unit(): string {
    return this.#unit;
  }
}

/** Gives a reading once its amount is known, and breaks if that promise does. */
export function measure(amount: Promise<number>, unit: string): Promise<Reading> {
  if (amount == null) temper.checkObject(amount, "amount");
  if (typeof unit !== "string") temper.checkString(unit, "unit");
  const result: temper.PromiseBuilder<Reading> = new temper.PromiseBuilder();
  temper.launch(function* () {
    try {
      result.complete(new Reading(yield* temper.wait(amount), unit));
    } catch (error) {
      if (!temper.isBubble(error)) throw error;
      result.breakPromise();
    }
  });
  return result.promise;
}

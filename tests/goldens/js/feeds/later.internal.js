import * as temper from "@temperlang/core";

/** A number and what it counts. */
export class Reading {
  static { temper.describe(this, "Reading", ["amount", "unit"]); }
  /** @type {number} */
  #amount;
  /** @type {string} */
  #unit;

  /**
   * @param {number} amount
   * @param {string} unit
   */
  constructor(amount, unit) {
    amount = typeof amount === "number" && (amount | 0) === amount
      ? amount | 0
      : temper.checkInt(amount, "amount");
    if (typeof unit !== "string") temper.checkString(unit, "unit");
    this.#amount = amount;
    this.#unit = unit;
  }

  /**
   * @param {{ amount: number, unit: string }} properties
   * @returns {Reading}
   */
  static new(properties) {
    return new this(properties.amount, properties.unit);
  }

  get amount() {
    return this.#amount;
  }

  get unit() {
    return this.#unit;
  }
}

/**
 * Gives a reading once its amount is known, and breaks if that promise does.
 * @param {Promise<number>} amount
 * @param {string} unit
 * @returns {Promise<Reading>}
 */
export function measure(amount, unit) {
  if (amount == null) temper.checkObject(amount, "amount");
  if (typeof unit !== "string") temper.checkString(unit, "unit");
  /** @type {temper.PromiseBuilder<Reading>} */
  const result = new temper.PromiseBuilder();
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
//# sourceMappingURL=later.internal.js.map

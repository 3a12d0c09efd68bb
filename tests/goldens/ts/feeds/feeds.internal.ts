import * as temper from "@temperlang/core";
import { Reading, measure } from "./later.internal.js";
import { countdown } from "./steps.internal.js";

/** A reading of the first number of a countdown. */
export function firstStep(from: number): Promise<Reading> {
  from = typeof from === "number" && (from | 0) === from ? from | 0 : temper.checkInt(from, "from");
  const amount: temper.PromiseBuilder<number> = new temper.PromiseBuilder();
  const step = temper.next(countdown(from));
  if (!step.done) {
    amount.complete(step.value);
  } else {
    amount.breakPromise();
  }
  return measure(amount.promise, "steps");
}

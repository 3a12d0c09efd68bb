import * as temper from "@temperlang/core";
import { Reading, measure } from "./later.internal.js";
import { countdown } from "./steps.internal.js";

/**
 * A reading of the first number of a countdown.
 * @param {number} from
 * @returns {Promise<Reading>}
 */
export function firstStep(from) {
  from = typeof from === "number" && (from | 0) === from ? from | 0 : temper.checkInt(from, "from");
  /** @type {temper.PromiseBuilder<number>} */
  const amount = new temper.PromiseBuilder();
  const step = temper.next(countdown(from));
  if (!step.done) {
    amount.complete(step.value);
  } else {
    amount.breakPromise();
  }
  return measure(amount.promise, "steps");
}
//# sourceMappingURL=feeds.internal.js.map

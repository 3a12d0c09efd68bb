import * as testing from "@temperlang/core/testing";
import { failureOf } from "@temperlang/std/testing";
import { counter, firstOr, score, shareOrAll } from "../tally.internal.js";

testing.test("a bonus counts twice", () => {
  return failureOf((test) => test.assert(score(1, 2) === 5, () => "the bonus was lost"));
});

testing.test("a counter keeps its count", () => {
  return failureOf((test) => {
    const next = counter(shareOrAll(6, 3));
    next();
    /** @type {number} */
    const actual = firstOr([1, 5], 0, /** @type {(arg: number) => boolean} */ ((n) => n > 4));
    const expected = (next() + 1) | 0;
    test.assert(
      actual === expected,
      () => `expected firstOr([1, 5], 0) { (n): Boolean => n > 4 } == (${expected}) not (${actual})`,
    );
  });
});
//# sourceMappingURL=tally.test.js.map

import * as temper from "@temperlang/core";

/**
 * @param {() => Generator<number, void>} make
 * @returns {Generator<number, void>}
 */
function start(make) {
  return make();
}

/**
 * The numbers from `first` down to 1.
 * @param {number} first
 * @returns {Generator<number, void>}
 */
export function countdown(first) {
  first = typeof first === "number" && (first | 0) === first
    ? first | 0
    : temper.checkInt(first, "first");
  return start(() => countdownSteps(first));
}

/**
 * @param {number} first
 * @returns {Generator<number, void>}
 */
function* countdownSteps(first) {
  for (let n = first; n > 0; n--) {
    yield n;
  }
}
//# sourceMappingURL=steps.internal.js.map

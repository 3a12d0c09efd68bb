import * as temper from "@temperlang/core";

function start(make: () => Generator<number, void>): Generator<number, void> {
  return make();
}

/** The numbers from `first` down to 1. */
export function countdown(first: number): Generator<number, void> {
  first = typeof first === "number" && (first | 0) === first
    ? first | 0
    : temper.checkInt(first, "first");
  return start(() => countdownSteps(first));
}

function* countdownSteps(first: number): Generator<number, void> {
  for (let n = first; n > 0; n--) {
    yield n;
  }
}

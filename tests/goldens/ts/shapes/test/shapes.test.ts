import * as testing from "@temperlang/core/testing";
import * as temper from "@temperlang/core";
import { failureOf } from "@temperlang/std/testing";
import { areas } from "../shapes.internal.js";

testing.test("a size that cannot be read has no area", () => {
  return failureOf((test) => {
    const found = areas(temper.list(["3x4", "wide"]));
    const actual = temper.at(found, 0);
    test.assert(
      Object.is(actual, 12.0),
      () => `expected found[0] == (${temper.floatText(12.0)}) not (${temper.floatText(actual)})`,
    );
    const actual2 = temper.at(found, 1);
    test.assert(
      Object.is(actual2, 0.0),
      () => `expected found[1] == (${temper.floatText(0.0)}) not (${temper.floatText(actual2)})`,
    );
  });
});

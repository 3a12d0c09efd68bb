import * as testing from "@temperlang/core/testing";
import { failureOf } from "@temperlang/std/testing";
import { Digits, Sign, Token, Tray, spell } from "../tokens.internal.js";

testing.test("a full tray drops what it is given", () => {
  return failureOf((test) => {
    const tray = new Tray<Token>();
    tray.limit = 1;
    tray.putBoth(new Digits(4), Sign.of(true));
    const actual = tray.size;
    test.assert(actual === 1, () => `expected tray.size == (${1}) not (${actual})`);
    const actual2 = spell(Sign.plus);
    test.assert(actual2 === "+", () => `expected spell(Sign.plus) == (+) not (${actual2})`);
  });
});

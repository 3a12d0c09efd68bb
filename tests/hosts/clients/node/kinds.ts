// Uses `kinds`, which is installed with a runtime of its own beside that of `flags`.
import assert from "node:assert/strict";

import * as flags from "flags";
import { Custom, type Expr, Literal, Named, Parcel, Sized, Sum, Window } from "kinds";
import * as kinds from "kinds";
import { isBubble } from "kinds/_bundled";

function show<T>(expr: Expr<T>): string {
  const value: T = expr.value();
  if (expr instanceof Literal) return `just ${value}`;
  if (expr instanceof Sum) return `${expr.terms.join(" + ")} = ${value}`;
  return expr satisfies never;
}
assert.deepEqual([show(new Literal("a")), show(new Sum([1, 2]))], ["just a", "1 + 2 = 3"]);

class Assigned extends Named {
  declare name: string;
  constructor() {
    super();
    this.name = "assigned";
  }
}
assert.equal(new Assigned().greeting(), "I am assigned");

const parcel = new Parcel("box", 2n ** 60n, new Map([[1, "light"]]));
const both: Named & Sized = parcel;
assert.deepEqual([both.greeting(), both.size(), both instanceof Sized], ["I am box", 1, true]);
assert.equal(JSON.stringify(parcel), '{"name":"box","id":"1152921504606846976","byWeight":[[1,"light"]]}');
assert.equal(JSON.stringify(new Custom()), '"my own"');
assert.throws(() => new Parcel("box", 2n ** 63n, new Map()), { name: "RangeError", message: /^id must/ });
// @ts-expect-error: an object's keys are strings.
assert.throws(() => new Parcel("box", 1n, { 1: "light" }), { message: "byWeight must be a Map, not an object" });

const secret: kinds.Secret = kinds.secret();
assert.equal(secret.code, 7);
// @ts-expect-error: a case that is not exported is only a type.
assert.equal(kinds.Secret, undefined);

assert.equal(kinds.count([0.5, -1]), 1);
// @ts-expect-error: a size is a number.
assert.throws(() => kinds.count([0.5, "1"]), { message: "an item of sizes must be a number, not a string" });
assert.equal(kinds.asFloat(-0), 0);
assert.deepEqual([kinds.cell([{ a: [1, null] }]), kinds.cell(null)], [2, 0]);

const numbers = [1, 2];
const [copy, steps, window] = [kinds.same(numbers), kinds.each(numbers), new Window(numbers)];
numbers.push(3);
assert.deepEqual([copy, [...steps], window.view].map(String), ["1,2", "1,2", "1,2,3"]);

assert.throws(() => flags.parseShare("half"), isBubble);
console.log("done");

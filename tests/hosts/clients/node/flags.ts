// Uses the installed `flags` and `rollout` as a TypeScript programmer would.
import assert from "node:assert/strict";
import { inspect } from "node:util";

import { isBubble } from "@acme/runtime";
import { JsonObject, parseJson } from "@acme/std/json";
import * as flags from "flags";
import { Both, Everyone, Flag, HasTrait, Listener, Percent, Registry, Rule, UnknownFlag, User, Version } from "flags";
import { compact, widen } from "rollout";

// Sorting and comparing.
const versions = [new Version(2, 0), new Version(1, 10, "-beta"), Version.new({ major: 1, minor: 2 })];
assert.equal(versions.sort((left, right) => left.compare(right)).join(" "), "1.2 1.10-beta 2.0");
const ada = new User("ada", null, 0.75);
assert.deepEqual([ada.eq(new User("ada", null, 0.75)), ada.eq(new User("ada", "core", 0.75))], [true, false]);

// Printing.
const pro = new Both(new Everyone(), new HasTrait("plan", "pro"));
const dark = new Flag("dark", pro, ["ui"]);
dark.owners = { web: ["ada"] };
assert.equal(inspect(ada), "User { name: 'ada', team: null, score: 0.75, isHigh: true }");
assert.equal(inspect(pro, { depth: 0 }), "Both { left: [Everyone], right: [HasTrait] }");
assert.deepEqual(JSON.parse(JSON.stringify(dark)), {
  name: "dark",
  rule: { left: {}, right: { key: "plan", wanted: "pro" } },
  tags: ["ui"],
  owners: { web: ["ada"] },
  weight: 1,
  replacement: null,
});
const looped = new Flag("looped", new Everyone());
looped.replacement = looped;
assert.match(inspect(looped, { depth: null }), /replacement: \[Circular Flag\]/);
assert.throws(() => JSON.stringify(looped), { name: "TypeError", message: /circular/ });
let chain: Rule = new Everyone();
for (let link = 0; link < 20_000; link++) chain = new Both(chain, new Everyone());
assert.match(inspect(chain, { depth: null }), /left: \[Both\]/);

// Matching.
function describe(rule: Rule): string {
  if (rule instanceof Everyone) return "all";
  if (rule instanceof Percent) return `${rule.share}%`;
  if (rule instanceof HasTrait) return `${rule.key}=${rule.wanted}`;
  // @ts-expect-error: one case is left.
  rule satisfies never;
  if (rule instanceof Both) return `${describe(rule.left)} and ${describe(rule.right)}`;
  return rule satisfies never;
}
const things: unknown[] = [dark.rule, ada, flags.parseShare("5")];
assert.deepEqual(
  things.map((thing) => (thing instanceof Rule ? describe(thing) : "no rule")),
  ["all and plan=pro", "no rule", "5%"],
);

// Implementing an interface, and passing collections and closures.
const heard: string[] = [];
class Recorder extends Listener {
  prefix = "field ";
  heard(message: string): void {
    heard.push(message);
  }
}
const literal: Listener = { prefix: "literal ", heard: (message) => void heard.push(message) };
assert.equal(new Registry([dark], new Recorder()).isOn("dark", ada, new Map([["plan", "pro"]])), true);
assert.equal(new Registry([dark], literal).isOn("dark", ada, { plan: "free" }), false);
assert.deepEqual(heard, ["field dark true", "literal dark false"]);
assert.equal(dark.rule.admits(ada, { plan: "pro" }), true);
assert.equal(flags.keysOf({ b: "1", a: "2" }), "b,a");
const registry = new Registry([dark, looped]);
assert.deepEqual(
  registry.names((flag) => flag.tags.includes("ui")),
  ["dark"],
);

// Errors.
assert.throws(
  () => registry.isOn("light", ada, {}),
  (error) => error instanceof UnknownFlag && isBubble(error) && error.flag === "light",
);
assert.match(inspect(new UnknownFlag("light")), /^UnknownFlag: .*light.*\n +at [^]*flag: 'light'/);
assert.equal(
  flags.attempt(() => flags.parseShare("half").share, -1),
  -1,
);
assert.throws(() => flags.attempt(() => JSON.parse("{"), -1), SyntaxError);

// A mistake names the parameter.
const wrong = (value: unknown) => value as never;
const range = "must be an integer from -2147483648 to 2147483647";
const mistakes: [() => unknown, ErrorConstructor, string][] = [
  [() => flags.add(2 ** 31, 0), RangeError, `left ${range}, not 2147483648`],
  [() => flags.add(0, 1.5), RangeError, `right ${range}, not 1.5`],
  [() => flags.add(wrong(1n), 0), TypeError, "left must be a number, not a bigint"],
  [() => flags.half(wrong("1")), TypeError, "value must be a number, not a string"],
  [() => flags.greet(wrong(undefined)), TypeError, "name must be a string, not undefined"],
  [() => new User("ada", wrong(7), 0), TypeError, "team must be a string, not a number"],
  [() => new Flag("dark", wrong(null)), TypeError, "rule must not be null"],
  [() => (dark.weight = NaN), RangeError, `weight ${range}, not NaN`],
  [() => registry.names(wrong(null)), TypeError, "wanted must be a function, not null"],
  [() => flags.total(wrong("12")), TypeError, "weights must be an array, not a string"],
  [() => flags.total([1, 0.5]), RangeError, `an item of weights ${range}, not 0.5`],
  [() => flags.first([0.5]), RangeError, `an item of weights ${range}, not 0.5`],
  [() => flags.keysOf(wrong([])), TypeError, "traits must be a Map or a plain object, not an array"],
  [() => flags.keysOf(wrong(new Map([[1, ""]]))), TypeError, "a key of traits must be a string, not a number"],
  [() => (dark.owners = { web: [wrong(null)] }), TypeError, "an item of a value of owners must be a string, not null"],
];
for (const [call, { name }, message] of mistakes) assert.throws(call, { name, message });
for (let at = 0; at < 7; at++) {
  assert.throws(() => flags.total(Array.from({ length: 7 }, (_, index) => (index === at ? 0.5 : index))), RangeError);
}

// What the library keeps is its own.
const names = ["ada"];
const owners = new Map([["web", names]]);
const kept = new Flag("kept", pro, names);
kept.owners = owners;
names.push("bob");
owners.clear();
assert.deepEqual([kept.tags, kept.owners], [["ada"], new Map([["web", ["ada"]]])]);
assert.throws(() => (kept.tags as string[]).push("bob"), TypeError);
for (const flag of [kept, looped]) assert.throws(() => (flag.owners as Map<string, string[]>).clear(), TypeError);

// Nothing shows of the functions that Temper code calls in place of the guarded ones.
assert.deepEqual(
  Object.keys(flags).filter((name) => name.includes("Unchecked")),
  [],
);

// Values pass between the libraries, and std.
const step = widen(dark, [10, 15], flags.launchDay());
assert.deepEqual([describe(step.flag.rule), step.flag.tags, step.day.getUTCDate()], ["25%", ["ui"], 29]);
assert.ok(flags.settings("{}") instanceof JsonObject);
assert.equal(compact(parseJson('{ "on": [1, true] }')), '{"on":[1,true]}');
console.log("done");

// Uses the installed packages as a JavaScript programmer would.
import assert from "node:assert/strict";

import * as depot from "depot";
import { echo, Tally, tallyOf } from "hosted";
import { pick, receipt, stockedSoFar, toJson, total } from "orders";

const tea = depot.Item.new({ name: "tea", cents: 250 });
assert.deepEqual([tea.name, tea.cents, tea.note, `${tea}`], ["tea", 250, null, "tea at 250"]);
tea.note = "green";
assert.equal(tea.note, "green");
assert.equal(Reflect.set(tea, "cents", 1), false);

class Voucher extends depot.Priced {
  get cents() {
    return -30;
  }
}
const goods = [tea, new Voucher()];
assert.deepEqual(
  goods.map((good) => good.label()),
  ["250 cents", "-30 cents"],
);
assert.deepEqual([total(goods), total(goods, 20), total(goods, null), total(goods, undefined)], [220, 200, 220, 220]);

const shelf = new depot.Shelf();
shelf.add(tea, 2);
shelf.add(new depot.Item("salt", 80));
assert.deepEqual(
  shelf.names((item) => item.cents > 100),
  ["tea", "tea"],
);
assert.equal(shelf.find("rice"), null);
assert.equal(pick(shelf, ["tea"])[0], tea);
assert.ok(Object.isFrozen(pick(shelf, ["tea"])));
assert.throws(() => pick(shelf, ["tea", "rice"]), { name: "Bubble" });
assert.deepEqual([depot.stocked, stockedSoFar()], [3, 3]);

assert.equal(toJson(new depot.Item("thé", 250)), '{"thé":250}');

const [kept, lost] = [new depot.Delivery(), new depot.Delivery()];
setTimeout(() => kept.arrive(tea), 1);
assert.equal(await receipt(kept), "250 cents");
lost.cancel();
await assert.rejects(receipt(lost), { name: "Bubble" });

assert.deepEqual([echo("ab"), echo("ab", 3), tallyOf([1, 2]), new Tally(5).total()], ["abab", "ababab", 103, 5]);

assert.deepEqual(Object.keys(depot), ["Delivery", "Item", "Priced", "Shelf", "stocked"]);
const internal = "depot/depot.internal.js";
await assert.rejects(import(internal), { code: "ERR_PACKAGE_PATH_NOT_EXPORTED" });
console.log("done");

// What the installed declarations must let a TypeScript programmer write, and refuse. client.js tries the behaviour.
import { Delivery, Item, Priced, Shelf } from "depot";
import { Tally } from "hosted";
import { receipt, total } from "orders";

class Voucher extends Priced {
  get cents(): number {
    return -30;
  }
}

// @ts-expect-error: `cents` is missing.
class Unpriced extends Priced {}

export const sum: number = total([Item.new({ name: "tea", cents: 250 }), new Voucher(), new Unpriced()]);
export const names: readonly string[] = new Shelf().names((item) => item.cents > new Tally(1).total());
export const text: Promise<string> = receipt(new Delivery());

// @ts-expect-error: it may be null.
export const found: Item = new Shelf().find("tea");
// @ts-expect-error: it is read-only.
found.cents = 1;
// @ts-expect-error: a discount is a number.
total([], "half");

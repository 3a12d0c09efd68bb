// Lists and their builders. A callback sees the contents as they were when its walk began.
//
// What gives a new list gives a plain array. Generated code freezes it if anything else could get at it.
import { outOfBounds } from "./failures.js";

/**
 * @template T
 * @param {T[]} items
 * @returns {readonly T[]}
 */
export function list(items) {
  return Object.freeze(items);
}

/**
 * @template T
 * @param {readonly T[]} items
 * @param {number} index
 * @returns {T}
 */
export function at(items, index) {
  if (index < 0 || index >= items.length) outOfBounds(index, items.length);
  return items[index];
}

/**
 * @template T
 * @param {readonly T[]} items
 * @param {number} index
 * @param {T} fallback
 * @returns {T}
 */
export function atOr(items, index, fallback) {
  return index >= 0 && index < items.length ? items[index] : fallback;
}

/**
 * V8's own `slice` is slow on a frozen array.
 * @template T
 * @param {readonly T[]} items
 * @param {number} begin
 * @param {number} end
 * @returns {T[]}
 */
export function slice(items, begin, end) {
  const part = [];
  for (let index = Math.max(begin, 0); index < end && index < items.length; index++) part.push(items[index]);
  return part;
}

/**
 * @template T, U
 * @param {readonly T[]} items
 * @param {(item: T) => U} transform
 * @returns {U[]}
 */
export function map(items, transform) {
  return [...items].map((item) => transform(item));
}

/**
 * @template T
 * @param {readonly T[]} items
 * @param {(item: T) => boolean} predicate
 * @returns {T[]}
 */
export function filter(items, predicate) {
  return [...items].filter((item) => predicate(item));
}

/**
 * @template T
 * @param {readonly T[]} items
 * @param {(total: T, item: T) => T} accumulate
 * @returns {T}
 */
export function reduce(items, accumulate) {
  return reduceFrom(items, at(items, 0), 1, accumulate);
}

/**
 * @template T, U
 * @param {readonly T[]} items
 * @param {U} initial
 * @param {number} start
 * @param {(total: U, item: T) => U} accumulate
 * @returns {U}
 */
export function reduceFrom(items, initial, start, accumulate) {
  if (start < 0) outOfBounds(start, items.length);
  const all = [...items];
  let total = initial;
  for (let index = start; index < all.length; index++) total = accumulate(total, all[index]);
  return total;
}

/**
 * @template T
 * @param {readonly T[]} items
 * @param {string} separator
 * @param {(item: T) => string} stringify
 * @returns {string}
 */
export function join(items, separator, stringify) {
  return map(items, stringify).join(separator);
}

/**
 * A stable merge sort. JavaScript's own needs a comparison that gives negative numbers too.
 * @template T
 * @param {readonly T[]} items
 * @param {(left: T, right: T) => number} compare
 * @returns {T[]}
 */
export function sorted(items, compare) {
  let from = [...items];
  let to = [...items];
  const length = from.length;
  for (let width = 1; width < length; width *= 2) {
    for (let start = 0; start < length; start += 2 * width) {
      const middle = Math.min(start + width, length);
      const end = Math.min(middle + width, length);
      let left = start;
      let right = middle;
      let at = start;
      while (left < middle && right < end) to[at++] = compare(from[left], from[right]) > 0 ? from[right++] : from[left++];
      while (left < middle) to[at++] = from[left++];
      while (right < end) to[at++] = from[right++];
    }
    [from, to] = [to, from];
  }
  return from;
}

/**
 * @param {number} wanted
 * @param {number} length
 * @returns {number}
 */
export function within(wanted, length) {
  if (wanted < 0 || wanted >= length) outOfBounds(wanted, length);
  return wanted;
}

/**
 * Adds a value so many times. The array grows once, unless V8 would then take it for a sparse one.
 * @template T
 * @param {T[]} items
 * @param {T} value
 * @param {number} count
 */
export function fill(items, value, count) {
  const start = items.length;
  if (count < 100 || start + count > 30_000_000) {
    for (let left = count; left > 0; left--) items.push(value);
  } else {
    items.length = start + count;
    items.fill(value, start);
  }
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} index
 * @param {T} value
 */
export function setAt(items, index, value) {
  if (index < 0 || index >= items.length) outOfBounds(index, items.length);
  items[index] = value;
}

/**
 * @template T
 * @param {T[]} items
 * @param {T} value
 * @param {number} index
 */
export function insert(items, value, index) {
  if (index < 0 || index > items.length) outOfBounds(index, items.length);
  items.splice(index, 0, value);
}

/**
 * Spreading many values into `push` would overflow the stack.
 * @template T
 * @param {T[]} items
 * @param {readonly T[]} values
 */
export function addAll(items, values) {
  for (let index = 0, count = values.length; index < count; index++) items.push(values[index]);
}

/**
 * @template T
 * @param {T[]} items
 * @param {readonly T[]} values
 * @param {number} index
 */
export function insertAll(items, values, index) {
  if (index < 0 || index > items.length) outOfBounds(index, items.length);
  splice(items, index, 0, values);
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} index
 * @param {number} count
 * @param {readonly T[]} values
 * @returns {T[]}
 */
export function splice(items, index, count, values) {
  const begin = Math.max(index, 0);
  if (values.length <= 1000) return items.splice(begin, count, ...values);
  const added = [...values];
  const removed = items.splice(begin, count);
  const rest = items.splice(begin);
  addAll(items, added);
  addAll(items, rest);
  return removed;
}

/**
 * @template T
 * @param {T[]} items
 * @returns {T}
 */
export function removeLast(items) {
  if (items.length === 0) outOfBounds(-1, 0);
  return /** @type {T} */ (items.pop());
}

/**
 * @template T
 * @param {T[]} items
 * @param {(left: T, right: T) => number} compare
 */
export function sort(items, compare) {
  const ordered = sorted(items, compare);
  if (ordered.length !== items.length) throw new Error("list changed while sorting");
  for (let index = 0; index < ordered.length; index++) items[index] = ordered[index];
}

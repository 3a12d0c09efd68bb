// Checks what callers pass to a library, and copies the lists and maps that it keeps.
//
// Each check gives back its value, in the form that generated code expects. `name` is what its error calls the value.
import { lockMap } from "./maps.js";

/**
 * What may be passed for a Map with string keys.
 * @template V
 * @typedef {ReadonlyMap<string, V> | { readonly [key: string]: V }} MapOrObject
 */

/**
 * @param {unknown} value
 * @param {string} name
 * @param {string} wanted
 * @returns {never}
 */
function wrongType(value, name, wanted) {
  const found = Array.isArray(value) ? "array" : typeof value;
  const article = found === "array" || found === "object" ? "an" : "a";
  throw new TypeError(`${name} must be ${wanted}, not ${value == null ? value : `${article} ${found}`}`);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {never}
 */
function missing(value, name) {
  throw new TypeError(`${name} must not be ${value}`);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {number | bigint} least Of the type that the value must have.
 * @param {number | bigint} most
 * @returns {never}
 */
function wrongInteger(value, name, least, most) {
  if (typeof value !== typeof least) wrongType(value, name, `a ${typeof least}`);
  throw new RangeError(`${name} must be an integer from ${least} to ${most}, not ${value}`);
}

/**
 * An Int has no -0, so that becomes 0.
 * @type {(value: number, name: string) => number}
 */
export const checkInt = (value, name) =>
  typeof value === "number" && (value | 0) === value ? value | 0 : wrongInteger(value, name, -(2 ** 31), 2 ** 31 - 1);

/** @type {(value: number, name: string) => number} */
export const checkUInt32 = (value, name) =>
  typeof value === "number" && value >>> 0 === value ? value >>> 0 : wrongInteger(value, name, 0, 2 ** 32 - 1);

/** @type {(value: bigint, name: string) => bigint} */
export const checkInt64 = (value, name) =>
  typeof value === "bigint" && BigInt.asIntN(64, value) === value
    ? value
    : wrongInteger(value, name, -(2n ** 63n), 2n ** 63n - 1n);

/** @type {(value: bigint, name: string) => bigint} */
export const checkUInt64 = (value, name) =>
  typeof value === "bigint" && BigInt.asUintN(64, value) === value
    ? value
    : wrongInteger(value, name, 0n, 2n ** 64n - 1n);

/** @type {(value: number, name: string) => number} */
export const checkFloat64 = (value, name) => (typeof value === "number" ? value : wrongType(value, name, "a number"));

/** @type {(value: boolean, name: string) => boolean} */
export const checkBoolean = (value, name) => (typeof value === "boolean" ? value : wrongType(value, name, "a boolean"));

/** @type {(value: string, name: string) => string} */
export const checkString = (value, name) => (typeof value === "string" ? value : wrongType(value, name, "a string"));

/** @type {(value: Uint8Array, name: string) => Uint8Array} */
export const checkBytes = (value, name) =>
  value instanceof Uint8Array || Object.prototype.toString.call(value) === "[object Uint8Array]"
    ? value
    : wrongType(value, name, "a Uint8Array");

/** @type {<T>(value: T, name: string) => T} */
export const checkFunction = (value, name) =>
  typeof value === "function" ? value : wrongType(value, name, "a function");

/**
 * Any object may implement an interface, so this only refuses null and `undefined`.
 * @type {<T>(value: T, name: string) => T}
 */
export const checkObject = (value, name) => value ?? missing(value, name);

/** Each copy of the runtime has a class `Trusted` of its own, and all share this mark. */
const trustedMark = Symbol.for("temper.trusted");

class Trusted {
  /** @param {any} held */
  constructor(held) {
    this.held = held;
  }
}
Object.defineProperty(Trusted.prototype, trustedMark, { value: true });

/**
 * Wraps a list or map that generated code passes to a guard, which unwraps it without looking into it.
 * @type {<T>(value: T) => T}
 */
export const trusted = (value) => /** @type {any} */ (value == null ? value : new Trusted(value));

/** @typedef {(value: any, name: string, copies: boolean) => any} Check */

// The commonest types of item each have a loop of their own, in which V8 writes the test in line.

/** @param {unknown} item */
const isInt = (item) => typeof item === "number" && Object.is(item | 0, item);

/**
 * Testing four in each step takes half the time.
 * @param {readonly unknown[]} items
 */
function areInts(items) {
  let at = 0;
  for (const end = items.length - 3; at < end; at += 4) {
    if (!(isInt(items[at]) && isInt(items[at + 1]) && isInt(items[at + 2]) && isInt(items[at + 3]))) return false;
  }
  while (at < items.length && isInt(items[at])) at++;
  return at === items.length;
}

/** @param {readonly unknown[]} items */
function areNumbers(items) {
  let at = 0;
  while (at < items.length && typeof items[at] === "number") at++;
  return at === items.length;
}

/** @param {readonly unknown[]} items */
function areStrings(items) {
  let at = 0;
  while (at < items.length && typeof items[at] === "string") at++;
  return at === items.length;
}

/**
 * @param {readonly unknown[]} items
 * @param {string} name Of one item.
 * @param {Check} check
 * @param {boolean} copies
 * @returns {readonly unknown[]} The same array, unless an item had to be replaced.
 */
function checkItems(items, name, check, copies) {
  if (check === checkInt && areInts(items)) return items;
  if (check === checkFloat64 && areNumbers(items)) return items;
  if (check === checkString && areStrings(items)) return items;
  let changed = null;
  for (let index = 0; index < items.length; index++) {
    const right = check(items[index], name, copies);
    if (!Object.is(right, items[index])) (changed ??= [...items])[index] = right;
  }
  return changed ?? items;
}

/**
 * @param {Check} checkItem
 * @param {boolean} isView Whether it is a Listed, which must go on showing its builder's changes.
 * @returns {Check}
 */
function listCheck(checkItem, isView) {
  return (value, name, copies) => {
    if (!Array.isArray(value)) return checkList(value, name);
    const items = checkItems(value, `an item of ${name}`, checkItem, copies);
    if (items !== value) return Object.freeze(items);
    return copies && !isView && !Object.isFrozen(value) ? Object.freeze([...value]) : value;
  };
}

/**
 * Goes by shape, so that an object from another realm will do.
 * @param {unknown} value
 * @returns {value is object}
 */
function isPlainObject(value) {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/**
 * @param {any} value
 * @param {string} name
 * @param {boolean} hasStringKeys
 * @returns {ReadonlyMap<unknown, unknown>}
 */
function asMap(value, name, hasStringKeys) {
  if (value instanceof Map) return value;
  // Any other `ReadonlyMap`, or a `Map` from another realm.
  if (typeof value?.get === "function" && Symbol.iterator in value) return lockMap(new Map(value));
  if (hasStringKeys && isPlainObject(value)) return lockMap(new Map(Object.entries(value)));
  return wrongType(value, name, hasStringKeys ? "a Map or a plain object" : "a Map");
}

/**
 * Whether `lockMap` has made it so that nothing can change it.
 * @param {ReadonlyMap<unknown, unknown>} entries
 */
function isLocked(entries) {
  return Object.isFrozen(entries) && Object.hasOwn(entries, "set");
}

/**
 * @param {Check} checkKey
 * @param {Check} checkValue
 * @param {boolean} isView Whether it is a Mapped, which must go on showing its builder's changes.
 * @returns {Check}
 */
function mapCheck(checkKey, checkValue, isView) {
  return (value, name, copies) => {
    if (value?.[trustedMark]) return value.held;
    const entries = asMap(value, name, checkKey === checkString);
    const [keyName, valueName] = [`a key of ${name}`, `a value of ${name}`];
    let copy = copies && !isView && !isLocked(entries) ? new Map(entries) : null;
    for (const [key, item] of entries) {
      checkKey(key, keyName, false);
      const right = checkValue(item, valueName, copies);
      if (!Object.is(right, item)) (copy ??= new Map(entries)).set(key, right);
    }
    return copy === null ? entries : lockMap(copy);
  };
}

/**
 * By the text of a type. `checkFor` adds the others as it meets them.
 * @type {Map<string, Check>}
 */
const checks = new Map(
  Object.entries({
    Any: (/** @type {unknown} */ value) => value,
    Boolean: checkBoolean,
    Bytes: checkBytes,
    Float64: checkFloat64,
    Function: checkFunction,
    Int: checkInt,
    Int64: checkInt64,
    Object: checkObject,
    String: checkString,
    UInt32: checkUInt32,
    UInt64: checkUInt64,
  }),
);

/**
 * @param {string} expected A nullable type, or a list or map.
 * @returns {Check}
 */
function makeCheck(expected) {
  if (expected.endsWith("?")) {
    const checkPresent = checkFor(expected.slice(0, -1));
    return (value, name, copies) => (value == null ? value : checkPresent(value, name, copies));
  }
  const inner = expected.slice(expected.indexOf("<") + 1, -1);
  if (expected.startsWith("List")) return listCheck(checkFor(inner), expected.startsWith("Listed"));
  const comma = inner.indexOf(", ");
  return mapCheck(checkFor(inner.slice(0, comma)), checkFor(inner.slice(comma + 2)), expected.startsWith("Mapped"));
}

/**
 * @param {string} expected A type, such as `Map<String, List<Int?>>`.
 * @returns {Check}
 */
function checkFor(expected) {
  let check = checks.get(expected);
  if (check === undefined) checks.set(expected, (check = makeCheck(expected)));
  return check;
}

/**
 * Does not look at the items.
 * @type {<T>(value: T, name: string) => T}
 */
export const checkList = (/** @type {any} */ value, name) => {
  if (Array.isArray(value)) return value;
  return value?.[trustedMark] ? value.held : wrongType(value, name, "an array");
};

/**
 * Looks at the entries only if it has to convert the value to a `Map`.
 * @type {<T>(value: T, name: string, expected: string) => T}
 */
export const checkMap = (value, name, expected) => (value instanceof Map ? value : admit(value, name, expected));

/**
 * @param {any} value
 * @returns {boolean} Whether it is a list or map of the form that generated code makes.
 */
function isFrozenCollection(value) {
  return (Array.isArray(value) || value instanceof Map) && Object.isFrozen(value);
}

/**
 * Checks a value and all that it holds.
 * @template T
 * @param {T} value
 * @param {string} name
 * @param {string} expected
 * @param {boolean} isTrusting Whether to take a frozen list or map as it is.
 * @returns {T}
 */
export function admit(value, name, expected, isTrusting = false) {
  if (value instanceof Trusted) return value.held;
  return isTrusting && isFrozenCollection(value) ? value : checkFor(expected)(value, name, false);
}

/**
 * Like `admit`, for a list or map that the caller must not be able to change afterwards.
 * @template T
 * @param {T} value
 * @param {string} name
 * @param {string} expected
 * @param {boolean} isTrusting
 * @returns {T}
 */
export function own(value, name, expected, isTrusting = false) {
  if (value instanceof Trusted) return value.held;
  return isTrusting && isFrozenCollection(value) ? value : checkFor(expected)(value, name, true);
}

// Pairs, maps and their builders. A callback sees the contents as they were when its walk began.
import { bubble } from "./failures.js";

/**
 * A key and its value.
 * @template K, V
 */
export class Pair {
  /**
   * @param {K} key
   * @param {V} value
   */
  constructor(key, value) {
    /** @readonly */
    this.key = key;
    /** @readonly */
    this.value = value;
  }
}

/** @returns {never} */
function refuseChange() {
  throw new TypeError("this map cannot be changed");
}

const refusal = { value: refuseChange };

/**
 * For a map that host code may get: freezing alone does not stop its methods. A subclass would be quicker to make, but
 * would not be deeply equal to any `Map`.
 * @template K, V
 * @param {Map<K, V>} entries
 * @returns {ReadonlyMap<K, V>}
 */
export function lockMap(entries) {
  Object.defineProperty(entries, "set", refusal);
  Object.defineProperty(entries, "delete", refusal);
  Object.defineProperty(entries, "clear", refusal);
  return Object.freeze(entries);
}

/**
 * @template K, V
 * @param {readonly Pair<K, V>[]} pairs
 * @returns {Map<K, V>}
 */
function entriesOf(pairs) {
  const entries = new Map();
  for (const { key, value } of pairs) entries.set(key, value);
  return entries;
}

/**
 * @template K, V
 * @param {readonly Pair<K, V>[]} pairs
 * @returns {ReadonlyMap<K, V>}
 */
export function mapOf(pairs) {
  return Object.freeze(entriesOf(pairs));
}

/** @type {typeof mapOf} */
export const lockedMapOf = (pairs) => lockMap(entriesOf(pairs));

/**
 * @template K, V
 * @param {ReadonlyMap<K, V>} entries
 * @returns {ReadonlyMap<K, V>}
 */
export function toMap(entries) {
  return Object.freeze(new Map(entries));
}

/** @type {typeof toMap} */
export const toLockedMap = (entries) => lockMap(new Map(entries));

/**
 * @template K, V
 * @param {ReadonlyMap<K, V>} entries
 * @param {K} key
 * @returns {V}
 */
export function get(entries, key) {
  const value = entries.get(key);
  return value !== undefined || entries.has(key) ? /** @type {V} */ (value) : bubble("no such key");
}

/**
 * Unlike `??`, this gives a null that is stored.
 * @template K, V
 * @param {ReadonlyMap<K, V>} entries
 * @param {K} key
 * @param {V} fallback
 * @returns {V}
 */
export function getOr(entries, key, fallback) {
  const value = entries.get(key);
  return value !== undefined || entries.has(key) ? /** @type {V} */ (value) : fallback;
}

/**
 * @template K, V
 * @param {Map<K, V>} entries
 * @param {K} key
 * @returns {V}
 */
export function remove(entries, key) {
  const value = get(entries, key);
  entries.delete(key);
  return value;
}

/**
 * @template K, V
 * @param {ReadonlyMap<K, V>} entries
 * @returns {Pair<K, V>[]}
 */
export function pairsOf(entries) {
  const pairs = [];
  for (const [key, value] of entries) pairs.push(new Pair(key, value));
  return pairs;
}

/**
 * @template K, V, T
 * @param {ReadonlyMap<K, V>} entries
 * @param {(key: K, value: V) => T} combine
 * @returns {T[]}
 */
export function mapEntries(entries, combine) {
  const values = [...entries.values()];
  return [...entries.keys()].map((key, index) => combine(key, values[index]));
}

/**
 * @template K, V
 * @param {ReadonlyMap<K, V>} entries
 * @param {(key: K, value: V) => void} visit
 */
export function forEachEntry(entries, visit) {
  mapEntries(entries, visit);
}

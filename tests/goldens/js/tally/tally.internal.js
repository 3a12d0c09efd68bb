import * as temper from "@temperlang/core";

/**
 * Adds a round's points to a score.
 *
 * A `bonus` counts twice, and the result is at most `limit`.
 * @param {number} points
 * @param {number | null} bonus
 * @param {number | null} limit
 * @returns {number}
 */
export function score(points, bonus = null, limit = null) {
  points = typeof points === "number" && (points | 0) === points
    ? points | 0
    : temper.checkInt(points, "points");
  if (bonus != null) bonus = typeof bonus === "number" && (bonus | 0) === bonus
    ? bonus | 0
    : temper.checkInt(bonus, "bonus");
  if (limit != null) limit = typeof limit === "number" && (limit | 0) === limit
    ? limit | 0
    : temper.checkInt(limit, "limit");
  bonus ??= 0;
  limit ??= target;
  rounds = (rounds + 1) | 0;
  const total = Math.min((points + twice(bonus)) | 0, limit);
  lastScore = total;
  return total;
}

/**
 * @param {number} n
 * @returns {number}
 */
function twice(n) {
  return Math.imul(n, 2);
}

/** @returns {string} */
export function title() {
  return temper.at(titles, Math.min(Math.max(lastScore ?? 0, 0), 2));
}

/**
 * The first item that passes the test, or `fallback`.
 * @template T
 * @param {readonly T[]} items
 * @param {T} fallback
 * @param {(arg: T) => boolean} passes
 * @returns {T}
 */
export function firstOr(items, fallback, passes) {
  items = temper.checkList(items, "items");
  if (typeof passes !== "function") temper.checkFunction(passes, "passes");
  for (const item of items) {
    if (passes(item)) {
      return item;
    }
  }
  return fallback;
}

/**
 * A function that gives a greater number at each call.
 * @param {number} step
 * @returns {() => number}
 */
export function counter(step) {
  step = typeof step === "number" && (step | 0) === step ? step | 0 : temper.checkInt(step, "step");
  let count = 0;
  return () => {
    count = (count + step) | 0;
    return count;
  };
}

/**
 * Fails unless the points divide evenly.
 * @param {number} points
 * @param {number} players
 * @returns {number}
 * @throws {temper.Bubble} if it fails
 */
export function share(points, players) {
  points = typeof points === "number" && (points | 0) === points
    ? points | 0
    : temper.checkInt(points, "points");
  players = typeof players === "number" && (players | 0) === players
    ? players | 0
    : temper.checkInt(players, "players");
  const result = shareOrNull(points, players);
  if (result == null) {
    throw new temper.Bubble();
  } else {
    return result;
  }
}

/**
 * Fails unless the points divide evenly.
 * @param {number} points
 * @param {number} players
 * @returns {number | null}
 */
function shareOrNull(points, players) {
  /**
   * @param {number} divisor
   * @returns {boolean}
   */
  const divides = (divisor) => divisor > 0
    && /** @type {number} */ (divisor !== 0 ? (points % divisor) | 0 : 1) === 0;
  if (!divides(players)) {
    return null;
  }
  if (players === 0) {
    return null;
  }
  return (points / players) | 0;
}

/**
 * @param {number} points
 * @param {number} players
 * @returns {number}
 */
export function shareOrAll(points, players) {
  points = typeof points === "number" && (points | 0) === points
    ? points | 0
    : temper.checkInt(points, "points");
  players = typeof players === "number" && (players | 0) === players
    ? players | 0
    : temper.checkInt(players, "players");
  return shareOrNull(points, players) ?? points;
}

/** The score at which a game ends. */
export const target = 21;
/** How many rounds have been scored. */
export let rounds = 0;
const titles = ["none", "one", "many"];
let lastScore = /** @type {number | null} */ (null);
console.log(`playing to ${target}`);
//# sourceMappingURL=tally.internal.js.map

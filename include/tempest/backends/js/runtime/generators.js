// tempest:if generators
// Temper's view of JavaScript's own generators, which do not tell whether they are running or done.

const state = Symbol("state");
const idle = 0;
const running = 1;
const finished = 2;

/**
 * @template T
 * @typedef {Generator<T, void> & { [state]?: number }} Tracked
 */

/** @type {IteratorReturnResult<void>} */
const done = Object.freeze({ value: undefined, done: true });

/** @returns {IteratorReturnResult<void>} */
export function doneResult() {
  return done;
}

/**
 * @template T
 * @param {T} value
 * @returns {IteratorYieldResult<T>}
 */
export function valueResult(value) {
  return { value, done: false };
}

/**
 * @template T
 * @param {() => IteratorResult<T, void>} step
 * @returns {Generator<T, void>}
 */
export function* generatorOf(step) {
  for (let result = step(); !result.done; result = step()) yield result.value;
}

/**
 * @template T
 * @param {Generator<T, void>} generator
 * @returns {IteratorResult<T, void>}
 */
export function next(generator) {
  /** @type {Tracked<T>} */
  const tracked = generator;
  if ((tracked[state] ?? idle) !== idle) return done;
  tracked[state] = running;
  try {
    const result = generator.next();
    if (result.done || isDone(generator)) finish(tracked);
    else tracked[state] = idle;
    return result;
  } catch (thrown) {
    tracked[state] = finished;
    throw thrown;
  }
}

/** @param {Tracked<unknown>} generator */
function finish(generator) {
  generator[state] = finished;
  generator.return();
}

/**
 * @param {Generator<unknown, void>} generator
 * @returns {boolean}
 */
export function isDone(generator) {
  return /** @type {Tracked<unknown>} */ (generator)[state] === finished;
}

/**
 * One that is running is closed when its step ends.
 * @param {Generator<unknown, void>} generator
 */
export function close(generator) {
  /** @type {Tracked<unknown>} */
  const tracked = generator;
  if (tracked[state] === running) tracked[state] = finished;
  else if (tracked[state] !== finished) finish(tracked);
}

// tempest:if async net tests
// Promises, and the queue of async blocks, which run one turn at a time, first in, first out.
//
// A block is a generator, so that a test can run its blocks to the end before it returns. Otherwise a microtask runs
// the queue, once the code that filled it has returned.
import { Bubble, isBubble } from "./failures.js";
import { removeFirst } from "./queues.js";
import { empty } from "./values.js";

/** @typedef {Generator<import("./values.js").Empty, void>} Block */

/** @type {Block[]} */
const ready = [];
let isScheduled = false;
/** @type {(run: () => void) => unknown} */
let defer = (run) => queueMicrotask(run);
/**
 * What the running block waits for at its next `yield`.
 * @type {Outcome | null}
 */
let awaited = null;
/** @type {Set<Outcome>} */
const awaitedOfHost = new Set();

/** What a native promise does not show: whether it has settled, and how. */
class Outcome {
  /** @type {"pending" | "completed" | "broken"} */
  state = "pending";
  /** @type {unknown} */
  value = undefined;
  /** @type {Block[]} */
  waiters = [];

  /** @param {boolean} isOfHost */
  constructor(isOfHost) {
    this.isOfHost = isOfHost;
  }

  /**
   * @param {"completed" | "broken"} state
   * @param {unknown} value The result, or the reason.
   */
  settle(state, value) {
    this.state = state;
    this.value = value;
    awaitedOfHost.delete(this);
    for (const block of this.waiters.splice(0)) enqueue(block);
  }

  /** @param {Block} block */
  park(block) {
    this.waiters.push(block);
    if (this.isOfHost) awaitedOfHost.add(this);
  }
}

/** @type {WeakMap<Promise<unknown>, Outcome>} */
const outcomes = new WeakMap();

/**
 * @param {Promise<unknown>} promise
 * @returns {Outcome}
 */
function outcomeOf(promise) {
  const known = outcomes.get(promise);
  if (known !== undefined) return known;
  const outcome = new Outcome(true);
  outcomes.set(promise, outcome);
  promise.then(
    (value) => outcome.settle("completed", value),
    (reason) => outcome.settle("broken", reason),
  );
  return outcome;
}

/**
 * Settles a native promise. Only the first settlement counts.
 * @template T
 */
export class PromiseBuilder {
  #outcome = new Outcome(false);
  /** @type {(value: any) => void} */
  #resolve = () => {};
  /** @type {(reason: Error) => void} */
  #reject = () => {};

  constructor() {
    /**
     * @readonly
     * @type {Promise<T>}
     */
    this.promise = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    // A broken promise that nothing awaits is no fault.
    this.promise.catch(() => {});
    outcomes.set(this.promise, this.#outcome);
  }

  /** @param {T} value */
  complete(value) {
    if (this.#outcome.state !== "pending") return;
    this.#outcome.settle("completed", value);
    // Resolving would call a host's value's own `then`, which Temper code does not expect.
    if (value instanceof Object && "then" in value && typeof value.then === "function" && !(value instanceof Promise)) {
      this.#reject(new TypeError("a native promise cannot hold a value that has a method named `then`"));
    } else {
      this.#resolve(value);
    }
  }

  breakPromise() {
    if (this.#outcome.state !== "pending") return;
    const reason = new Bubble("broken promise");
    this.#outcome.settle("broken", reason);
    this.#reject(reason);
  }
}

/** @param {Block} block */
function enqueue(block) {
  ready.push(block);
  schedule();
}

/**
 * Replaces `queueMicrotask` as the way to run the queue later.
 * @param {(run: () => void) => unknown} replacement
 */
export function setScheduler(replacement) {
  defer = replacement;
}

function schedule() {
  if (isScheduled || ready.length === 0) return;
  isScheduled = true;
  defer(() => {
    isScheduled = false;
    drain();
  });
}

/** Runs blocks until none is queued, or throws what one failed with. */
export function drain() {
  try {
    while (ready.length > 0) takeTurn(removeFirst(ready));
  } finally {
    schedule();
  }
}

/** @param {Block} block */
function takeTurn(block) {
  if (block.next().done) return;
  const outcome = awaited;
  awaited = null;
  if (outcome?.state === "pending") outcome.park(block);
  else ready.push(block);
}

/**
 * For a test's end: forgets the blocks that are queued or that wait for the host's promises.
 * @returns {boolean} Whether any was waiting for the host.
 */
export function abandonBlocks() {
  const wasWaiting = awaitedOfHost.size > 0;
  for (const outcome of awaitedOfHost) outcome.waiters.length = 0;
  awaitedOfHost.clear();
  while (ready.length > 0) removeFirst(ready);
  return wasWaiting;
}

/**
 * Temper's `async`: queues a block.
 * @param {() => Block} makeBlock
 */
export function launch(makeBlock) {
  enqueue(
    (function* () {
      yield* makeBlock();
    })(),
  );
}

/**
 * Parks the running block at its next `yield`.
 * @param {Promise<unknown>} promise
 */
export function waitFor(promise) {
  awaited = outcomeOf(promise);
}

/**
 * @template T
 * @param {Promise<T>} promise
 * @returns {T}
 */
export function resultOf(promise) {
  const { state, value } = outcomeOf(promise);
  if (state === "completed") return /** @type {T} */ (value);
  throw isBubble(value) ? value : new Bubble("broken promise", { cause: value });
}

/**
 * Temper's `await`, as `yield* wait(promise)`.
 * @template T
 * @param {Promise<T>} promise
 * @returns {Generator<import("./values.js").Empty, T>}
 */
export function* wait(promise) {
  waitFor(promise);
  yield empty();
  return resultOf(promise);
}

// Bubbles, which `orelse` catches, and panics, which are any other exception.

// Each package that bundles the runtime has a Bubble class of its own, and all share this mark.
const bubbleMark = Symbol.for("temper.Bubble");

/** A failure that the caller is expected to handle. Each declared error type extends it. */
export class Bubble extends Error {}
Object.defineProperties(Bubble.prototype, {
  name: { value: "Bubble", writable: true, configurable: true },
  [bubbleMark]: { value: true },
});

/**
 * @param {unknown} thrown
 * @returns {thrown is Bubble}
 */
export function isBubble(thrown) {
  return thrown instanceof Error && bubbleMark in thrown;
}

/** Holds a declared error's cause, as its `cause` is a getter that its class may replace. */
const heldCause = Symbol.for("temper.cause");

/**
 * @param {Bubble} error
 * @returns {any} The error that was being handled when it was thrown, or null.
 */
export function causeOf(error) {
  return Reflect.get(error, heldCause) ?? null;
}

/**
 * @param {Bubble} error
 * @param {Bubble} cause
 */
export function setCause(error, cause) {
  Object.defineProperty(error, heldCause, { value: cause, configurable: true });
}

/**
 * @param {string} [message]
 * @returns {never}
 */
export function bubble(message) {
  throw new Bubble(message);
}

/**
 * @param {number} index
 * @param {number} length
 * @returns {never}
 */
export function outOfBounds(index, length) {
  throw new Error(`index ${index} out of bounds for length ${length}`);
}

/**
 * What an interface's member throws if a class does not implement it.
 * @param {string} member
 * @returns {TypeError}
 */
export function unimplemented(member) {
  return new TypeError(`${member} is not implemented`);
}

// Lets a class extend several interfaces, each of which is a class.
import { Bubble, isBubble } from "./failures.js";

/** On a prototype that `type` made: the prototypes of all the interfaces that it stands for. */
const supertypes = Symbol.for("temper.supertypes");

/**
 * @param {any} prototype
 * @returns {object[]} It and every prototype above it, nearest first, but for Object's, Bubble's and what `type` made.
 */
function ancestry(prototype) {
  if (prototype === Object.prototype || prototype === Bubble.prototype) return [];
  if (Object.hasOwn(prototype, supertypes)) return [...prototype[supertypes]];
  return [prototype, ...ancestry(Object.getPrototypeOf(prototype))];
}

/**
 * @this {{ prototype: object }}
 * @param {any} value
 * @returns {boolean}
 */
function hasInstance(value) {
  return Object.prototype.isPrototypeOf.call(this.prototype, value) || value?.[supertypes]?.has(this.prototype) === true;
}

/**
 * Each member comes from the first interface that has it, unless one below that has it too.
 * @param {Set<object>} prototypes
 * @returns {Map<string, object>}
 */
function ownersOfMembers(prototypes) {
  const owners = new Map();
  for (const prototype of prototypes) {
    const above = new Set(ancestry(prototype));
    for (const name of Object.getOwnPropertyNames(prototype)) {
      if (name !== "constructor" && (!owners.has(name) || above.has(owners.get(name)))) owners.set(name, prototype);
    }
  }
  return owners;
}

/**
 * @template {readonly unknown[]} Classes
 * @typedef {Classes extends readonly [{ prototype: infer First }, ...infer Rest] ? First & InstanceOfAll<Rest> : unknown} InstanceOfAll
 */

/**
 * A base class with the default members of all the interfaces, whose instances are `instanceof` each of them.
 * @template {readonly (abstract new () => object)[]} Interfaces
 * @param {Interfaces} interfaces
 * @returns {abstract new () => InstanceOfAll<Interfaces>}
 */
export function type(...interfaces) {
  // An error gets its stack from the constructors above it.
  const errorType = interfaces.find((each) => isBubble(each.prototype));
  const Base = errorType === undefined ? class {} : class extends errorType {};
  const all = new Set(interfaces.flatMap((each) => ancestry(each.prototype)));
  // The first interface's own `instanceof` then works as it is, which is faster.
  if (interfaces.length > 0) Object.setPrototypeOf(Base.prototype, (errorType ?? interfaces[0]).prototype);
  Object.defineProperty(Base.prototype, supertypes, { value: all });
  for (const [name, owner] of ownersOfMembers(all)) {
    Object.defineProperty(Base.prototype, name, { ...Object.getOwnPropertyDescriptor(owner, name) });
  }
  for (const prototype of all) {
    if (Object.prototype.isPrototypeOf.call(prototype, Base.prototype)) continue;
    Object.defineProperty(prototype.constructor, Symbol.hasInstance, { value: hasInstance });
  }
  return /** @type {any} */ (Base);
}

/**
 * What an interface's setter does if a class does not implement it: the object gets a plain property.
 * @param {object} object
 * @param {string} name
 * @param {unknown} value
 */
export function implement(object, name, value) {
  Object.defineProperty(object, name, { value, writable: true, enumerable: true, configurable: true });
}

// What `console.log` and `JSON.stringify` make of an object, whose fields neither can see for itself.

const inspectHook = Symbol.for("nodejs.util.inspect.custom");
/** On a prototype: the names of its class's public properties. Every copy of the runtime shares this key. */
const shownNames = Symbol.for("temper.shown");
const deepest = 32;

/**
 * The objects that are being shown, each within the one before.
 * @type {object[]}
 */
const showing = [];

/**
 * @param {any} object
 * @param {string} name Of its class.
 * @param {number | null} depth How many more levels to show, if there is a limit.
 * @param {{ stylize(text: string, style: string): string }} options
 * @param {(value: unknown, options: object) => string} inspect
 * @returns {string}
 */
function show(object, name, depth, options, inspect) {
  if (showing.includes(object)) return options.stylize(`[Circular ${name}]`, "special");
  if ((depth ?? 0) < 0 || showing.length >= deepest) return options.stylize(`[${name}]`, "special");
  const isError = object instanceof Error;
  // An error's stack starts with its message.
  const isShown = (/** @type {[string, unknown]} */ [key, value]) =>
    !isError || (key !== "message" && (key !== "cause" || value !== null));
  showing.push(object);
  try {
    const properties = Object.fromEntries(propertiesOf(object).filter(isShown));
    return `${isError ? headingOf(object) : name} ${inspect(properties, { ...options, depth })}`;
  } finally {
    showing.pop();
  }
}

/**
 * The stack was made before the error had the fields that its message shows.
 * @param {Error} error
 * @returns {string}
 */
function headingOf(error) {
  const frames = error.stack?.match(/\n {4}at [^]*/)?.[0] ?? "";
  return `${error.name}: ${error.message}${frames}`;
}

/**
 * @param {any} object
 * @returns {[string, unknown][]}
 */
function propertiesOf(object) {
  return object[shownNames].map((/** @type {string} */ name) => [name, object[name]]);
}

/**
 * @param {any} value
 * @param {Set<object>} holders What is being converted, to find a cycle by.
 * @returns {unknown} The value in the forms that JSON has.
 */
function plain(value, holders) {
  if (typeof value === "bigint") return String(value);
  if (Array.isArray(value) || value instanceof Set || value instanceof Uint8Array) {
    return plainItems(value, [...value], holders);
  }
  if (value instanceof Map) {
    const entries = plainItems(value, [...value], holders);
    return entries.every(([key]) => typeof key === "string") ? Object.fromEntries(entries) : entries;
  }
  return value?.toJSON?.[shownNames] ? plainObject(value, holders) : value;
}

/**
 * @param {object} holder
 * @param {unknown[]} items
 * @param {Set<object>} holders
 * @returns {any[]}
 */
function plainItems(holder, items, holders) {
  if (holders.has(holder)) throw new TypeError("Converting circular structure to JSON");
  holders.add(holder);
  const converted = items.map((item) => plain(item, holders));
  holders.delete(holder);
  return converted;
}

/**
 * @param {object} object
 * @param {Set<object>} holders
 * @returns {object}
 */
function plainObject(object, holders) {
  return Object.fromEntries(plainItems(object, propertiesOf(object), holders));
}

/** @this {object} */
function toJSON() {
  return plainObject(this, new Set());
}
// This tells it from a class's own `toJSON`.
Object.defineProperty(toJSON, shownNames, { value: true });

/**
 * Gives a class Node's hook for showing an object, and `toJSON` unless it has a member of that name.
 * @param {{ prototype: object }} described
 * @param {string} name
 * @param {string[]} properties
 */
export function describe({ prototype }, name, properties) {
  /** @type {(key: string | symbol, value: unknown) => void} */
  const add = (key, value) => Object.defineProperty(prototype, key, { value, writable: true, configurable: true });
  add(shownNames, properties);
  add(
    inspectHook,
    /** @type {(this: object, depth: number | null, options: any, inspect: any) => string} */
    function (depth, options, inspect) {
      return show(this, name, depth, options, inspect);
    },
  );
  if (!("toJSON" in prototype)) add("toJSON", toJSON);
}

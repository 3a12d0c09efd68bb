// The runtime of Temper libraries. It needs nothing that only Node has.
export * from "./dates.js";
export * from "./equality.js";
export * from "./failures.js";
export * from "./floats.js";
export * from "./generators.js";
export * from "./http.js";
export * from "./integers.js";
export * from "./lists.js";
export * from "./maps.js";
export * from "./queues.js";
export * from "./strings.js";
export * from "./turns.js";
export * from "./types.js";
export * from "./values.js";

// The runtime of Temper libraries. It needs nothing that only Node has.
// tempest:if bytes float_bits process
export * from "./bits.js";
// tempest:end
// tempest:if bytes process
export * from "./bytes-builder.js";
// tempest:end
// tempest:if bytes
export * from "./bytes.js";
// tempest:end
// tempest:if dates
export * from "./dates.js";
// tempest:end
export * from "./descriptions.js";
export * from "./equality.js";
export * from "./failures.js";
export * from "./floats.js";
// tempest:if generators
export * from "./generators.js";
// tempest:end
// tempest:if net tests
export * from "./http.js";
// tempest:end
export * from "./guards.js";
export * from "./integers.js";
export * from "./lists.js";
export * from "./maps.js";
// tempest:if process
export * from "./process.js";
// tempest:end
export * from "./queues.js";
export * from "./strings.js";
// tempest:if async net tests
export * from "./turns.js";
// tempest:end
export * from "./types.js";
export * from "./values.js";

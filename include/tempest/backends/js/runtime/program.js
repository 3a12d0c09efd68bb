// For `node --import`, to run a library as a program. A microtask would run its blocks even if its top level failed.
// tempest:if async net tests
import { setScheduler } from "./turns.js";

setScheduler(setImmediate);
// tempest:end

// Node would otherwise queue what a full pipe cannot take, and lose that if the program then exits.
/** @type {any} */ (globalThis).process.stdout._handle?.setBlocking?.(true);

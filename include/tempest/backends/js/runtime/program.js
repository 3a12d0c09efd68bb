// For `node --import`, to run a library as a program. A microtask would run its blocks even if its top level failed.
import { setScheduler } from "./turns.js";

setScheduler(setImmediate);

export { Reading, measure } from "./later.internal.js";

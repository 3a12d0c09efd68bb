export { countdown } from "./steps.internal.js";

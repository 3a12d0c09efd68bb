export { firstStep } from "./feeds.internal.js";

import "./later.js";
import "./steps.js";
import "./feeds.js";
export * from "./feeds.js";

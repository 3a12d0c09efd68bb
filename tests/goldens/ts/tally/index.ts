export * from "./tally.js";

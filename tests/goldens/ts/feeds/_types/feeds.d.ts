import { Reading } from "./later.js";

/** A reading of the first number of a countdown. */
export function firstStep(from: number): Promise<Reading>;

export {};

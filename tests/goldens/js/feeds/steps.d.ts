/** The numbers from `first` down to 1. */
export function countdown(first: number): Generator<number, void>;

export {};

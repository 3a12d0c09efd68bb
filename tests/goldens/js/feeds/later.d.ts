/** A number and what it counts. */
export class Reading {
  #private;
  constructor(amount: number, unit: string);
  static new(properties: { amount: number, unit: string }): Reading;
  get amount(): number;
  get unit(): string;
  toJSON(): { [property: string]: unknown };
}

/** Gives a reading once its amount is known, and breaks if that promise does. */
export function measure(amount: Promise<number>, unit: string): Promise<Reading>;

export {};

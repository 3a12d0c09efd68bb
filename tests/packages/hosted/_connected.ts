export function echo(text: string, times: number): string {
  return text.repeat(times);
}

export class Tally {
  #total: number;

  constructor(start: number) {
    this.#total = start;
  }

  add(amount: number): void {
    this.#total += amount;
  }

  total(): number {
    return this.#total;
  }
}

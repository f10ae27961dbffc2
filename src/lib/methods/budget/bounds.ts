// The two bounds of the budget method: see assembly/budget/bounds.ts. A sum past 2^53 rounds, but stays
// above every budget. Guesses pass 2^32, so no bitwise operator may touch them.

import { bitLength, twoTo } from "../numbers.js";

export const TOO_DEAR = 9007199254740992;

export class Bounds {
  exact = false;

  readonly #prices: Float64Array | null;
  readonly #freeLevels: number;

  constructor(prices: Float64Array | null, threshold: boolean) {
    this.#prices = prices;
    this.#freeLevels = threshold ? 0 : 1;
  }

  price(k: number): number {
    return this.#prices === null ? k : this.#prices[k];
  }

  bound(budget: number, from: number, to: number): number {
    if (this.#prices !== null) return this.boundListed(budget, from, to);

    const tallest = this.height(from, to);
    const end = to + 1;
    const unit = this.#freeLevels + 1;
    let d = tallest;
    let size = this.span(d + 1);
    let left = budget - (d * end - size + unit);
    if (left >= 0) return this.conclude(from, true);
    do {
      d--;
      size *= 0.5;
      left += end - size;
    } while (left < 0);

    const levels = d;
    for (d++; d <= tallest; d++) {
      const lowest = end - size;
      if (d * lowest + size - unit > budget) {
        return this.conclude(lowest + 1, d === levels + 1);
      }
      size *= 2;
    }
    return this.conclude(from, false);
  }

  height(from: number, to: number): number {
    return Math.max(0, bitLength(to - from + 1) - this.#freeLevels);
  }

  perfect(d: number, to: number): number {
    if (this.#prices === null) return d * (to + 1) - this.span(d + 1) + this.span(1);
    let sum = 0;
    for (let level = 1; level <= d; level++) sum += this.#prices[to + 1 - this.span(level)];
    return sum;
  }

  adversary(d: number, to: number): number {
    const lowest = to + 1 - this.span(d);
    if (this.#prices === null) return d * lowest + this.span(d) - this.span(1);
    let sum = this.#prices[lowest];
    for (let level = 1; level < d; level++) sum += this.#prices[lowest + this.span(level)];
    return sum;
  }

  private boundListed(budget: number, from: number, to: number): number {
    const tallest = this.height(from, to);
    let levels = tallest;
    while (this.perfect(levels, to) > budget) levels--;
    for (let d = levels + 1; d <= tallest; d++) {
      if (this.adversary(d, to) > budget) {
        return this.conclude(to + 2 - this.span(d), d === levels + 1);
      }
    }
    return this.conclude(from, levels === tallest);
  }

  private conclude(reach: number, met: boolean): number {
    this.exact = met;
    return reach;
  }

  private span(d: number): number {
    return twoTo(d - 1 + this.#freeLevels);
  }
}

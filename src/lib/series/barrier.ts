// The check that no other strategy does better: see assembly/series/barrier.ts.

import { least, NONE } from "../methods/ladder/trees.js";
import { twoTo } from "../methods/numbers.js";

export class Barrier {
  #width = 0;
  #level = NONE;
  #lightest = 0;

  isBarred(
    level: number,
    guesses: number,
    first: number,
    firstCost: number,
    last: number,
    lastCost: number,
  ): boolean {
    let longest = Math.floor((last * 2) / (guesses + 1)) + 1;
    while (true) {
      const firstMoney = firstCost - 1 - (first - longest);
      const lastMoney = lastCost - 1 - (last - longest);
      const kept = this.#level === level;
      if (kept && this.#holds(first, firstMoney) && this.#holds(last, lastMoney)) return true;
      if (this.#raise(level, first, firstMoney, last, lastMoney)) return true;

      if (!this.#raise(level + 1, first, firstMoney, last, lastMoney)) return false;
      if (this.#width > longest) return false;
      longest = this.#width - 1;
    }
  }

  #raise(
    level: number,
    first: number,
    firstMoney: number,
    last: number,
    lastMoney: number,
  ): boolean {
    const widest = Math.min(
      first - Math.floor(firstMoney / (level + 1)),
      last - Math.floor(lastMoney / (level + 1)),
    );
    const size = twoTo(level);
    const extra = Math.min(Math.max(widest - size, 0), size);
    this.#width = size + extra;
    this.#level = level;
    this.#lightest = extra < size ? (1 - size) * (level - 1) + cheapest(level, extra) : Infinity;
    return this.#holds(first, firstMoney) && this.#holds(last, lastMoney);
  }

  #holds(n: number, money: number): boolean {
    const level = this.#level;
    return (n - this.#width + 1) * (level + 1) > money && n * level + this.#lightest > money;
  }
}

export function cheapest(level: number, extra: number): number {
  let best = Infinity;
  let weight = 0;
  for (let bit = level - 1, u = 0; bit >= 0; bit--) {
    const withBit = weight + (bit - u) * twoTo(bit) - 1;
    if (twoTo(bit) <= extra) {
      extra -= twoTo(bit);
      weight = withBit;
      u++;
    } else {
      best = Math.min(best, withBit + least(bit, u + 1));
    }
  }
  return Math.min(weight, best);
}

// Which lengths of the first rung matter: see assembly/series/lengths.ts. The series stays below
// 2^53, so it takes the formulas of trees.ts in floats, for the guess rules.

import { twoTo } from "../methods/numbers.js";

export const perfect = (level: number, to: number): number =>
  (to + 1) * level - twoTo(level + 1) + 2;

export const base = (level: number, to: number): number =>
  (to + 1 - twoTo(level)) * level + twoTo(level) - 1;

const least = (bits: number, u: number): number => {
  const set = Math.min(bits, u + 1);
  return (set - 3 - u) * twoTo(set) + 3 + u;
};

export class Lengths {
  cheapestExtra = 0;

  #barrier = 0;
  #barrierLevel = -1;
  #barrierWeight = 0;

  cheapest(level: number, extra: number, u: number): number {
    let best = Infinity;
    let weight = 0;
    let above = 0;
    for (let bit = level - 1; bit >= 0; bit--) {
      const withBit = weight + (bit - u) * twoTo(bit) - 1;
      if (above + twoTo(bit) <= extra) {
        above += twoTo(bit);
        weight = withBit;
        u++;
      } else if (withBit + least(bit, u + 1) < best) {
        best = withBit + least(bit, u + 1);
        this.cheapestExtra = above + twoTo(bit) + twoTo(Math.min(bit, u + 3)) - 1;
      }
    }
    if (weight < best) this.cheapestExtra = extra;
    return Math.min(weight, best);
  }

  isBarred(
    level: number,
    first: number,
    firstCost: number,
    last: number,
    lastCost: number,
  ): boolean {
    const guesses = Math.floor(Math.min((firstCost - 1) / first, (lastCost - 1) / last));
    let longest = Math.floor((last * 2) / (guesses + 1)) + 1;
    while (true) {
      const firstMoney = firstCost - 1 - (first - longest);
      const lastMoney = lastCost - 1 - (last - longest);
      const kept = this.#barrierLevel === level;
      if (kept && this.#holds(first, firstMoney) && this.#holds(last, lastMoney)) return true;
      if (this.#raiseBarrier(level, first, firstMoney, last, lastMoney)) return true;

      if (!this.#raiseBarrier(level + 1, first, firstMoney, last, lastMoney)) return false;
      if (this.#barrier > longest) return false;
      longest = this.#barrier - 1;
    }
  }

  #raiseBarrier(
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
    this.#barrier = Math.max(twoTo(level), Math.min(widest, twoTo(level + 1)));
    this.#barrierLevel = level;
    this.#barrierWeight =
      widest >= twoTo(level + 1) ? Infinity : this.cheapest(level, this.#barrier - twoTo(level), 0);
    return this.#holds(first, firstMoney) && this.#holds(last, lastMoney);
  }

  #holds(n: number, money: number): boolean {
    const barrier = this.#barrier;
    const barrierLevel = this.#barrierLevel;
    const barrierWeight = this.#barrierWeight;
    return (
      (n - barrier + 1) * (barrierLevel + 1) > money &&
      base(barrierLevel, n) + barrierWeight > money
    );
  }
}

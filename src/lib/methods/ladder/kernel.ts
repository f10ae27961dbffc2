// The ladder method, on BigInt: see assembly/ladder/kernel.ts.

import type { Range } from "../../game/game.js";
import { levelOf, max, min, NONE, power, Trees } from "./trees.js";

// The verdicts of a probe
export const SUFFICES = 0;
export const FALLS_SHORT = 1;
export const IN_DOUBT = 2;

export const NO_GUESS = -1n;

export type LadderKernel = Pick<Ladder, "enough" | "skim" | "probe" | "firstGuess">;

export class Ladder {
  readonly #from: bigint;
  readonly #to: bigint;
  readonly #trees: Trees;
  #doubtful = false;

  constructor({ from, to, rules }: Pick<Range, "from" | "to" | "rules">) {
    this.#from = from;
    this.#to = to;
    this.#trees = new Trees(rules === "threshold" ? 1 : 0);
  }

  /** A budget that suffices. */
  enough(): bigint {
    return this.#trees.perfect(levelOf(this.#from, this.#to), this.#to);
  }

  skim(budget: bigint): bigint {
    const from = this.#from;
    const trees = this.#trees;
    let surplus = budget;
    let deficit = this.enough();
    for (let left = budget, top = this.#to; top >= from; ) {
      const level = trees.levelBeyond(left, from, top);
      if (level === NONE) {
        return budget - min(surplus, left - trees.perfect(levelOf(from, top), top));
      }

      const lowest = max(from, top + 1n - power(level + 1));
      const tall = this.#tallPath(level, lowest);
      if (tall > left) {
        deficit = min(deficit, tall - left);
        if (lowest > from) return budget + deficit;
        const uncovered = this.#highestUncovered(level, left, top);
        if (uncovered >= from) return budget + min(deficit, trees.lacking);
        return budget - min(surplus, min(trees.unspent, left - trees.perfect(level - 1, top)));
      }
      deficit = min(deficit, trees.perfect(level, top) - left);
      if (level + trees.paysLast < 2) return budget + deficit;

      const guess = this.#lowestGuess(level - 1, left, top);
      left -= guess;
      surplus = min(surplus, min(trees.unspent, left - trees.perfect(level - 2, top)));
      deficit = min(deficit, trees.lacking);
      top = guess - 1n;
    }
    return budget - surplus;
  }

  /** `isShort` may know of a budget that it is too little for the range up to a top. */
  probe(budget: bigint, isShort?: (budget: bigint, top: bigint) => boolean): number {
    this.#doubtful = false;
    let top = this.#to;
    while (true) {
      const level = this.#trees.levelBeyond(budget, this.#from, top);
      if (level === NONE) return SUFFICES;
      const lowest = top + 1n - power(level + 1);
      const uncovered = lowest >= this.#from ? lowest : this.#highestUncovered(level, budget, top);
      if (uncovered < this.#from) return SUFFICES;

      const guess = this.#tallPath(level, uncovered) > budget ? NO_GUESS : this.#rung(budget, top);
      if (guess === NO_GUESS) break;
      budget -= guess;
      top = guess - 1n;
      if (isShort?.(budget, top)) break;
    }
    return this.#doubtful ? IN_DOUBT : FALLS_SHORT;
  }

  firstGuess(budget: bigint): bigint {
    this.#doubtful = false;
    const guess = this.#rung(budget, this.#to);
    return this.#doubtful ? NO_GUESS : guess;
  }

  #rung(budget: bigint, top: bigint): bigint {
    const from = this.#from;
    let guess = max(from + (top - from) / 3n, top - (top * 2n) / (budget / top + 1n) - 1n);
    while (guess <= budget) {
      const left = budget - guess;
      const level = this.#trees.levelBeyond(left, guess + 1n, top);
      if (level === NONE) return guess;
      const uncovered = this.#highestUncovered(level, left, top);
      if (uncovered <= guess) return guess;

      if (this.#tallPath(level, uncovered) <= left) this.#doubtful = true;
      const lowest = this.#lowestGuess(level, budget, top);
      const shortPath = lowest + this.#trees.perfect(level - 1, top);
      if (lowest >= uncovered && shortPath <= budget) return lowest;
      guess = max(uncovered, lowest);
    }
    return NO_GUESS;
  }

  #highestUncovered(level: number, budget: bigint, top: bigint): bigint {
    const trees = this.#trees;
    const money = budget - trees.base(level, top);
    return top - power(level) - trees.largest(level, 0 - trees.paysLast, money);
  }

  #lowestGuess(level: number, budget: bigint, top: bigint): bigint {
    const trees = this.#trees;
    const highest = top - power(level);
    const money = budget - highest - trees.base(level, top);
    return highest - trees.largest(level, 1 - trees.paysLast, money);
  }

  #tallPath(level: number, lowest: bigint): bigint {
    return lowest * BigInt(level + this.#trees.paysLast + 1);
  }
}

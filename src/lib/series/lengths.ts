// The useful lengths of a first rung, in order: see assembly/series/lengths.ts.

import { least } from "../methods/ladder/trees.js";
import { trailingOnes, twoTo } from "../methods/numbers.js";

export class Lengths {
  shorter = 0;
  longer = 1;
  level = 0;

  #ones = 1; // the set bits of `longer`
  #height = -1;
  #shorterHeight = 0;
  #shorterLevel = 0;

  constructor() {
    this.lengthen();
  }

  lengthen(): boolean {
    this.shorter = this.longer;
    this.#shorterHeight = this.#height;
    this.#shorterLevel = this.level;
    const zero = trailingOnes(this.longer);
    if (zero > this.level) {
      const level = ++this.level;
      this.longer = twoTo(level) + twoTo(Math.min(level, 3)) - 1;
      this.#ones = 1 + Math.min(level, 3);
      this.#height = least(level, 1) - (twoTo(level) - 1) * level - 1;
      return true;
    }
    const above = this.#ones - zero;
    const tail = Math.min(zero, above + 3);
    this.longer += twoTo(tail);
    this.#ones = above + 1 + tail;
    this.#height += twoTo(zero) * 3 - twoTo(above + 3);
    return false;
  }

  higher(n: number): number {
    return n * (this.level + 1) + this.#height;
  }

  higherIfShorter(n: number): number {
    return n * (this.#shorterLevel + 1) + this.#shorterHeight;
  }

  shortPath(n: number): number {
    return n - this.longer + (n + 1) * (this.level - 1) - twoTo(this.level) + 2;
  }
}

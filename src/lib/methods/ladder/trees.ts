// Complete trees, on BigInt: see assembly/ladder/trees.ts.

import { twoTo } from "../numbers.js";

export const NONE = -1;

/** More than the level of any range. */
const MOST_LEVEL = 340;

/** A sum of this many bits, each times a level, is exact in a float. */
const BLOCK_BITS = 42;

const powers: bigint[] = [];

export function power(exponent: number): bigint {
  while (powers.length <= exponent) powers.push(1n << BigInt(powers.length));
  return powers[exponent];
}

export function levelOf(from: bigint, to: bigint): number {
  return (to - from + 1n).toString(2).length - 1;
}

export function min(a: bigint, b: bigint): bigint {
  return a < b ? a : b;
}

export function max(a: bigint, b: bigint): bigint {
  return a > b ? a : b;
}

export class Trees {
  unspent = 0n;
  lacking = 0n;

  constructor(readonly paysLast: number) {}

  perfect(level: number, to: bigint): bigint {
    return (to + 1n) * BigInt(level + this.paysLast) - power(level + 1) + (this.paysLast ? 1n : 2n);
  }

  base(level: number, to: bigint): bigint {
    const below = power(level) - 1n;
    return (to - below) * BigInt(level + this.paysLast) + below;
  }

  levelBeyond(budget: bigint, from: bigint, to: bigint): number {
    const size = to - from + 1n;
    let level = Math.min(Number(budget / (to + 1n)), MOST_LEVEL) + 1 - this.paysLast;
    while (power(level) <= size && this.perfect(level, to) <= budget) level++;
    return power(level) <= size ? level : NONE;
  }

  /**
   * BigInt is too slow for one step a bit, so this decides a block of bits in floats. Bit c fits if
   * 2^c·(c - u) <= left + 2^(u + 3), and only a near miss needs the bits of `left` below the block.
   */
  largest(level: number, u: number, money: bigint): bigint {
    const spare = money - BigInt(least(level, u));
    this.unspent = power(MOST_LEVEL + 9);
    this.lacking = spare < 0n ? -spare : this.unspent;
    if (spare < 0n) return -1n;

    let left = spare - power(u + 2);
    let extra = 0n;
    let bit = level - 1;
    while (bit >= u + 2) {
      const low = Math.max(0, bit + 1 - BLOCK_BITS);
      const shift = BigInt(low);
      const top = Number(left >> shift);
      let bits = 0;
      let spent = 0;
      let nearest = Infinity;
      let nearestSum = 0;
      let nearestU = 0;
      for (; bit >= low && bit >= u + 2; bit--) {
        const sum = spent + twoTo(bit - low) * (bit - u);
        const over = sum - top - (u + 3 >= low ? twoTo(u + 3 - low) : 0);
        if (over <= 0 || (over === 1 && BigInt(sum) << shift <= left + power(u + 3))) {
          bits += twoTo(bit - low);
          spent = sum;
          u++;
        } else if (over <= nearest) {
          nearest = over;
          nearestSum = sum;
          nearestU = u;
        }
      }
      if (nearest < Infinity) {
        const short = (BigInt(nearestSum) << shift) - left - power(nearestU + 3);
        this.lacking = min(this.lacking, short);
      }
      extra += BigInt(bits) << shift;
      left -= BigInt(spent) << shift;
    }
    this.unspent = left + power(u + 2);
    return extra + power(bit + 1) - 1n;
  }
}

export function least(bits: number, u: number): number {
  const set = Math.min(bits, u + 1);
  return (set - 3 - u) * twoTo(set) + 3 + u;
}

// Complete trees over the numbers that end at `to`, where guess k has price k.
//
// A range of 2^level + extra numbers, with extra < 2^level, gets `level` full tiers, and its other
// guesses at the low end of one more. Its dearest long path leads to the highest of those:
//
//               ●                 level 2, extra 1
//            ╱     ╲
//          ●         ●            that path costs base(level, to) + weight(extra, -paysLast)
//        ╱   ╲
//       ●     ●  ←
//
//   weight(extra, u) = sum over its set bits c of 2^c·(c - u - the set bits above c) - 1
//
// docs/methods/ladder.md has the proofs. For ranges up to 10^17, every sum fits in an i64.

export const NONE = -1;

/** 1 under the threshold rules, where the last guess is paid too; otherwise 0. */
export let paysLast = 0;

/** From the last `largest`: the money that it left, and how much more would have bought more. */
export let unspent: i64 = 0;
export let lacking: i64 = 0;

export function startTrees(threshold: bool): void {
  paysLast = threshold ? 1 : 0;
}

export function power(exponent: i32): i64 {
  return i64(1) << exponent;
}

/** The cost of the perfect tree that fills a level. Its dearest path is its right edge. */
export function perfect(level: i32, to: i64): i64 {
  return (to + 1) * (level + paysLast) - power(level + 1) + 2 - paysLast;
}

export function base(level: i32, to: i64): i64 {
  return (to + 1 - power(level)) * (level + paysLast) + power(level) - 1;
}

export function levelOf(from: i64, to: i64): i32 {
  return 63 - i32(clz(to - from + 1));
}

/** The first level whose perfect tree breaks the budget, or NONE if from..to ends before it. */
export function levelBeyond(budget: i64, from: i64, to: i64): i32 {
  const levels = levelOf(from, to) + 1;
  let level = i32(min(i64(u64(budget) / u64(to + 1)), i64(levels))) + 1 - paysLast;
  while (level < levels && perfect(level, to) <= budget) level++;
  return level < levels ? level : NONE;
}

/** The least weight of any `bits` bits. Those up to bit u weigh less than nothing. */
export function least(bits: i32, u: i32): i64 {
  const set = min(bits, u + 1);
  return (i64(set - 3 - u) << set) + 3 + u;
}

/** The largest extra on a level whose weight is at most `money`, or -1. */
export function largest(level: i32, u: i32, money: i64): i64 {
  let spare = money - least(level, u);
  unspent = i64.MAX_VALUE;
  lacking = -spare;
  if (spare < 0) return -1;

  // The hot spot. With the lowest bits set anyway, a bit adds 2^bit·(bit - u) - 2^(u + 2).
  let extra: i64 = 0;
  let short = u64.MAX_VALUE;
  let bit = level - 1;
  for (; bit >= u + 2; bit--) {
    const left = spare + power(u + 2) - (i64(bit - u) << bit);
    const fits = left >= 0;
    short = min(short, u64(~left));
    spare = select(left, spare, fits);
    extra = extra * 2 + i64(fits);
    u += i32(fits);
  }
  unspent = spare;
  lacking = i64(min(short, u64(i64.MAX_VALUE - 1))) + 1;
  return ((extra + 1) << (bit + 1)) - 1;
}

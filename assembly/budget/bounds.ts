// Two bounds on how far down from `to` a budget reaches, for prices that never fall.
//
//   A perfect tree of d guesses covers the top span(d + 1) - 1 numbers, for perfect(d, to).
//   An adversary makes the top span(d) numbers cost d guesses, and at least adversary(d, to).
//
// Where they meet, the reach is known without a search. docs/methods/budget.md proves both.

import { get, set } from "../memory";

/** The first cost that a JavaScript number may not hold exactly. */
export const TOO_DEAR: i64 = 1 << 53;

let prices: usize = 0; // none: guess k costs k
let freeLevels = 0; // 1 under the guess rules, where the last guess is not paid; otherwise 0

/** From the last `bound`: whether it was the reach itself. */
export let exact = false;

export function startBounds(input: usize, count: i32, threshold: bool): void {
  prices = count > 0 ? input : 0;
  freeLevels = threshold ? 0 : 1;
  // A price that no budget covers may as well be the least such price: then no sum overflows.
  for (let k = 0; k < count; k++) set<i64>(input, k, i64(min(get<f64>(input, k), f64(TOO_DEAR))));
}

export function price(k: i64): i64 {
  return prices === 0 ? k : get<i64>(prices, i32(k));
}

/** A lower bound on the least l >= from such that l..to costs at most `budget`. */
export function bound(budget: i64, from: i64, to: i64): i64 {
  if (prices !== 0) return boundListed(budget, from, to);

  // The hot spot. This is boundListed, with each sum stepped from the last.
  const tallest = height(from, to);
  const end = to + 1;
  const unit = span(1);
  let d = tallest;
  let size = unit << d; // span(d + 1)
  let left = budget - (d * end - size + unit);
  if (left >= 0) return conclude(from, true);
  do {
    d--;
    size >>= 1;
    left += end - size;
  } while (left < 0);

  const levels = d;
  for (d++; d <= tallest; d++) {
    const lowest = end - size;
    if (d * lowest + size - unit > budget) return conclude(lowest + 1, d === levels + 1);
    size <<= 1;
  }
  return conclude(from, false);
}

function boundListed(budget: i64, from: i64, to: i64): i64 {
  const tallest = height(from, to);
  let levels = tallest;
  while (perfect(levels, to) > budget) levels--;
  for (let d = levels + 1; d <= tallest; d++) {
    if (adversary(d, to) > budget) return conclude(to + 2 - span(d), d === levels + 1);
  }
  return conclude(from, levels === tallest);
}

function conclude(reach: i64, met: bool): i64 {
  exact = met;
  return reach;
}

/** The number of paid guesses in a perfect tree that covers from..to. */
export function height(from: i64, to: i64): i32 {
  return 64 - i32(clz((to - from + 1) >> freeLevels));
}

export function perfect(d: i32, to: i64): i64 {
  if (prices === 0) return d * (to + 1) - span(d + 1) + span(1);
  let sum: i64 = 0;
  for (let level = 1; level <= d; level++) sum += price(to + 1 - span(level));
  return sum;
}

export function adversary(d: i32, to: i64): i64 {
  const lowest = to + 1 - span(d);
  if (prices === 0) return d * lowest + span(d) - span(1);
  let sum = price(lowest);
  for (let level = 1; level < d; level++) sum += price(lowest + span(level));
  return sum;
}

/** The size of the smallest range that needs d paid guesses. */
function span(d: i32): i64 {
  return i64(1) << (d - 1 + freeLevels);
}

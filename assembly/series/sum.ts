// Twice the sum of the costs so far, exactly, as high·2^64 + low.

import { costOf, lastOf, RUN, slopeOf } from "./runs";

const TWO_TO_64: f64 = 2.0 ** 64;

export let low: i64 = 0;
export let high: f64 = 0;

export function startSum(): void {
  low = 0;
  high = 0;
}

/**
 * An i64 that wraps round keeps the low bits, and a float shows how often it has wrapped. A step's
 * 4,096 runs add up to less than 2^100, so the float is off by less than 2^61.
 */
export function addToSum(first: usize, last: usize): void {
  let wrapped = low;
  let rough = f64(low);
  for (let run = first; run <= last; run += RUN) {
    const count = lastOf(run) - lastOf(run - RUN);
    const bothEnds = costOf(run) * 2 - slopeOf(run) * (count - 1);
    wrapped += i64(count) * i64(bothEnds);
    rough += count * bothEnds;
  }
  low = wrapped;
  high += nearest((rough - f64(wrapped)) / TWO_TO_64);
}

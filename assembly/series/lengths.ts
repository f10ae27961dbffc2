// Which lengths of the first rung matter to the series, under the guess rules.

import { base, least, NONE, power } from "../ladder/trees";

const ENDLESS: i64 = 1 << 60;

/** From the last `cheapest`: the largest extra of that weight. */
export let cheapestExtra: i64 = 0;

// A barrier: the top `barrier` numbers cost more than any higher part can spend.
let barrier: i64 = 0;
let barrierLevel = NONE;
let barrierWeight: i64 = 0;

/** The least weight of any extra on a level, from this one up. */
export function cheapest(level: i32, extra: i64, u: i32): i64 {
  let best = ENDLESS;
  let weight: i64 = 0;
  for (let bit = level - 1; bit >= 0; bit--) {
    const withBit = weight + (i64(bit - u) << bit) - 1;
    if (extra & power(bit)) {
      weight = withBit;
      u++;
    } else if (withBit + least(bit, u + 1) < best) {
      best = withBit + least(bit, u + 1);
      cheapestExtra = (((extra >> bit) + 1) << bit) + power(min(bit, u + 3)) - 1;
    }
  }
  if (weight < best) cheapestExtra = extra;
  return min(weight, best);
}

/**
 * Checks a straight run of claimed costs at both its ends: that with any less money, the higher
 * part lies on `level` or below, and has no tier to spare on that level.
 */
export function isBarred(level: i32, first: i64, firstCost: i64, last: i64, lastCost: i64): bool {
  let longest = (last * 2) / (min((firstCost - 1) / first, (lastCost - 1) / last) + 1) + 1;
  while (true) {
    const firstMoney = firstCost - 1 - (first - longest);
    const lastMoney = lastCost - 1 - (last - longest);
    if (barrierLevel === level && holds(first, firstMoney) && holds(last, lastMoney)) return true;
    if (raiseBarrier(level, first, firstMoney, last, lastMoney)) return true;

    // A barrier one level up still shortens the higher part, which leaves it less to spend.
    if (!raiseBarrier(level + 1, first, firstMoney, last, lastMoney)) return false;
    if (barrier > longest) return false;
    longest = barrier - 1;
  }
}

function raiseBarrier(level: i32, first: i64, firstMoney: i64, last: i64, lastMoney: i64): bool {
  const widest = min(first - firstMoney / (level + 1), last - lastMoney / (level + 1));
  barrier = max(power(level), min(widest, power(level + 1)));
  barrierLevel = level;
  barrierWeight = widest >= power(level + 1) ? ENDLESS : cheapest(level, barrier - power(level), 0);
  return holds(first, firstMoney) && holds(last, lastMoney);
}

/** Whether the money is too little for a tall tree on the barrier's numbers, and for a short one. */
function holds(n: i64, money: i64): bool {
  return (
    (n - barrier + 1) * (barrierLevel + 1) > money && base(barrierLevel, n) + barrierWeight > money
  );
}

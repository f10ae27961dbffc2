// A barrier shows that no other strategy does better: the top `width` numbers cost more than a
// higher part can spend, so that part is shorter.

import { base, least, NONE, power } from "../ladder/trees";

let width: f64 = 0;
let widthLevel = NONE;
let lightest: f64 = 0; // any tree on them that is not tall costs widthLevel·n + lightest, or more

/**
 * Checks a line of costs at both its ends: that with any less money, the higher part lies on
 * `level` or below, and has no tier to spare on that level. Each n costs `guesses`·n or more.
 */
export function isBarred(
  level: i32,
  guesses: f64,
  first: f64,
  firstCost: f64,
  last: f64,
  lastCost: f64,
): bool {
  let longest = Math.floor((last * 2) / (guesses + 1)) + 1;
  while (true) {
    const firstMoney = firstCost - 1 - (first - longest);
    const lastMoney = lastCost - 1 - (last - longest);
    if (widthLevel === level && holds(first, firstMoney) && holds(last, lastMoney)) return true;
    if (raise(level, first, firstMoney, last, lastMoney)) return true;

    // A barrier one level up still shortens the higher part, which leaves it less to spend.
    if (!raise(level + 1, first, firstMoney, last, lastMoney) || width > longest) return false;
    longest = width - 1;
  }
}

function raise(level: i32, first: f64, firstMoney: f64, last: f64, lastMoney: f64): bool {
  const widest = min(
    first - Math.floor(firstMoney / (level + 1)),
    last - Math.floor(lastMoney / (level + 1)),
  );
  const extra = min(max(i64(widest) - power(level), 0), power(level));
  width = f64(power(level) + extra);
  widthLevel = level;
  lightest = extra < power(level) ? f64(base(level, 0) + cheapest(level, extra)) : Infinity;
  return holds(first, firstMoney) && holds(last, lastMoney);
}

/** Whether the money is too little for a tall tree on the barrier's numbers, and for any other. */
function holds(n: f64, money: f64): bool {
  return (n - width + 1) * (widthLevel + 1) > money && n * widthLevel + lightest > money;
}

/** The least weight of any extra on a level, from this one up. */
function cheapest(level: i32, extra: i64): i64 {
  let best = i64.MAX_VALUE;
  let weight: i64 = 0;
  for (let bit = level - 1, u = 0; bit >= 0; bit--) {
    const withBit = weight + (i64(bit - u) << bit) - 1;
    if (extra & power(bit)) {
      weight = withBit;
      u++;
    } else {
      best = min(best, withBit + least(bit, u + 1));
    }
  }
  return min(weight, best);
}

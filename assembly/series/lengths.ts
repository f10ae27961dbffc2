// The useful lengths of a first rung, in order: those that no longer one on their level undercuts.

import { least, power } from "../ladder/trees";

export let shorter: f64 = 0;
export let longer: f64 = 0;
/** The level of `longer`. */
export let level = 0;

// higher(n, m) = (m's level + 1)·n + m's height
let height: f64 = 0;
let shorterHeight: f64 = 0;
let shorterLevel = 0;

export function startLengths(): void {
  longer = 1;
  level = 0;
  height = -1;
  lengthen();
}

/**
 * Moves both lengths on. The next sets the lowest zero bit, and the longest of the lightest choices
 * below it: two bits more than are then set above. Returns whether it starts a new level.
 */
export function lengthen(): bool {
  shorter = longer;
  shorterHeight = height;
  shorterLevel = level;
  const bits = i64(longer);
  const zero = i32(ctz(~bits));
  if (zero > level) {
    level++;
    longer = f64(power(level) + power(min(level, 3)) - 1);
    height = f64(least(level, 1) - (power(level) - 1) * level - 1);
    return true;
  }
  const above = i32(popcnt(bits)) - zero;
  longer += f64(power(min(zero, above + 3)));
  height += f64(power(zero) * 3 - power(above + 3));
  return false;
}

/** What the higher answer costs by the deep path of the longer rung. */
export function higher(n: f64): f64 {
  return n * (level + 1) + height;
}

export function higherIfShorter(n: f64): f64 {
  return n * (shorterLevel + 1) + shorterHeight;
}

/** The most that it costs by any other path: the guess, and the perfect tree of the level below. */
export function shortPath(n: f64): f64 {
  return n - longer + (n + 1) * (level - 1) - f64(power(level)) + 2;
}

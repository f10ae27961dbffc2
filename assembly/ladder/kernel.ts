// The ladder method, for a range where guess k has price k.
//
// A ladder is a chain of guesses down the left edge of a strategy. Each has a complete tree, a
// rung, as its higher part. Given a budget, every guess goes as low as its rung allows:
//
//   from                                 to
//   |───────────────────────────●════════|      ● a guess
//   |────────────────────●══════|               ═ its rung
//   |───────────●════════|
//   |═══════════| ← top
//
// `skim` only builds that ladder, so that the host can find the cost quickly. `probe` also checks,
// rung by rung, that no other strategy does better, and the answer rests on that alone.

import {
  base,
  lacking,
  largest,
  levelBeyond,
  levelOf,
  NONE,
  paysLast,
  perfect,
  power,
  startTrees,
  unspent,
} from "./trees";

// The verdicts of a probe
const SUFFICES = 0;
const FALLS_SHORT = 1;
const IN_DOUBT = 2;

let from: i64 = 0;
let to: i64 = 0;
let doubtful = false;

/** Takes a range of two numbers or more. */
export function start(first: i64, last: i64, threshold: bool): void {
  from = first;
  to = last;
  startTrees(threshold);
}

/** A budget that suffices. */
export function enough(): i64 {
  return perfect(levelOf(from, to), to);
}

/**
 * If the ladder fits the budget, returns the least budget that gives the same one. Otherwise
 * returns the next larger budget that gives another.
 */
export function skim(budget: i64): i64 {
  let surplus = budget;
  let deficit = i64.MAX_VALUE;
  for (let left = budget, top = to; top >= from; ) {
    const level = levelBeyond(left, from, top);
    if (level === NONE) return budget - min(surplus, left - perfect(levelOf(from, top), top));

    const lowest = max(from, top + 1 - power(level + 1));
    const tall = tallPath(level, lowest);
    if (tall > left) {
      // No tall tree fits, so one complete tree must cover all that is left.
      deficit = min(deficit, tall - left);
      if (lowest > from) return budget + deficit;
      if (highestUncovered(level, left, top) >= from) return budget + min(deficit, lacking);
      return budget - min(surplus, min(unspent, left - perfect(level - 1, top)));
    }
    deficit = min(deficit, perfect(level, top) - left);
    if (level + paysLast < 2) return budget + deficit; // not even one guess

    const guess = lowestGuess(level - 1, left, top);
    left -= guess;
    surplus = min(surplus, min(unspent, left - perfect(level - 2, top)));
    deficit = min(deficit, lacking);
    top = guess - 1;
  }
  return budget - surplus;
}

export function probe(budget: i64): i32 {
  doubtful = false;
  let top = to;
  while (true) {
    const level = levelBeyond(budget, from, top);
    if (level === NONE) return SUFFICES;
    const lowest = top + 1 - power(level + 1); // no tree on the level reaches it
    const uncovered = lowest >= from ? lowest : highestUncovered(level, budget, top);
    if (uncovered < from) return SUFFICES;

    const guess = tallPath(level, uncovered) > budget ? NONE : rung(budget, top);
    if (guess === NONE) return doubtful ? IN_DOUBT : FALLS_SHORT;
    budget -= guess;
    top = guess - 1;
  }
}

/** A first guess that stays within a budget that suffices, or NONE if that is in doubt. */
export function firstGuess(budget: i64): i64 {
  doubtful = false;
  const guess = rung(budget, to);
  return doubtful ? NONE : guess;
}

/** A guess whose higher part fits, or NONE. Unless in doubt, it passes no best guess. */
function rung(budget: i64, top: i64): i64 {
  let guess = max(from + (top - from) / 3, top - (top * 2) / (budget / top + 1) - 1);
  while (guess <= budget) {
    const level = levelBeyond(budget - guess, guess + 1, top);
    if (level === NONE) return guess;
    const uncovered = highestUncovered(level, budget - guess, top);
    if (uncovered <= guess) return guess;

    if (tallPath(level, uncovered) <= budget - guess) doubtful = true;
    const lowest = lowestGuess(level, budget, top);
    const shortPath = lowest + perfect(level - 1, top);
    if (lowest >= uncovered && shortPath <= budget) return lowest; // saves one more round
    guess = max(uncovered, lowest);
  }
  return NONE;
}

/** The number just below the longest complete tree on a level that the budget affords. */
function highestUncovered(level: i32, budget: i64, top: i64): i64 {
  return top - power(level) - largest(level, -paysLast, budget - base(level, top));
}

/** The same, where the budget must pay for that number as a guess too. */
function lowestGuess(level: i32, budget: i64, top: i64): i64 {
  const highest = top - power(level);
  return highest - largest(level, 1 - paysLast, budget - highest - base(level, top));
}

/** The least that a tree too tall for its level costs, on the numbers from `lowest` up. */
function tallPath(level: i32, lowest: i64): i64 {
  return lowest * (level + paysLast + 1);
}

// Where to guess among two or more skips. This is a rule of thumb.
//
// Broken builds come in stretches, so a guess near a skip is likely to be skipped too, and one
// between two skips is likelier still.
//
//   . . . . . . . . x . . x . . . . . . . . . . . .      x: a skip
//                                 └─────────┘            the middle half of the best gap

import type { Rest } from "./known.js";

/** A gap scores its length, divided by the number of skips if it has one at both ends. */
export function middleOfBestGap({ from, to, skipped }: Rest): Rest {
  const walls = [from - 1n, ...skipped, to + 1n];
  const gaps = walls.slice(1).map((wall, index) => {
    const length = wall - walls[index] - 1n;
    const open = index === 0 || index === skipped.length;
    return { wall, length, score: open ? length * BigInt(skipped.length) : length };
  });
  const { wall, length } = gaps.reduce((best, gap) => (gap.score > best.score ? gap : best));
  const quarter = length / 4n;
  return { from: wall - length + quarter, to: wall - 1n - quarter, skipped: [] };
}

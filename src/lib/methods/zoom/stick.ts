// The arithmetic of sticks. docs/methods/zoom.md says what each thing is for.

import type { Range } from "../../game/game.js";
import { bitLength, twoTo } from "../numbers.js";

/** The stick of a range starts one below its first guess, and ends one above its last. */
export function stickOf({ from, to }: Range): [a: number, m: number] {
  return [Number(from) - 1, Number(to - from) + 2];
}

/** Where the point x lies at half scale, rounded down (`up` is 0) or up (1). */
export const halve = (x: number, up: number): number => Math.floor((x + up) / 2);

/** A half's cut at l comes from the cuts at `2 * l + shift`, and one further, of a stick at a. */
export const shiftOf = (a: number, up: number): number => 2 * halve(a, up) - up - a;

/** What the cheaper game takes off a cut into parts of these lengths. */
export function rebate(lower: number, higher: number): number {
  const odd = (lower + higher) & 1;
  const lone = (lower === 1) !== (higher === 1);
  return lone ? odd + 2 : odd;
}

/** The least sum of the depths of m units: that of bisection. */
export function leastPaths(m: number): number {
  const depth = bitLength(m - 1);
  return m * (depth + 1) - twoTo(depth);
}

// The library does not take the average yet. This refuses what it would misread.

import { type AsyncOptions, type Game, type Solution, solveAsync as solve } from "../index.js";

export type AnySolution = Solution<number> | Solution<bigint>;

export async function solveAsync(
  { objective, weights, ...game }: Record<string, unknown>,
  options?: AsyncOptions,
): Promise<AnySolution> {
  if (objective === "average" || weights) throw new RangeError("the average is not solved yet");
  return solve(game as unknown as Game, options);
}

// The library takes neither bigints nor the average yet. This refuses what it would misread.

import { type AsyncOptions, type Game, type Solution, solveAsync as solve } from "../index.js";
import { InputError } from "./errors.js";

export type AnySolution = Solution;

export async function solveAsync(
  { objective, weights, ...game }: Record<string, unknown>,
  options?: AsyncOptions,
): Promise<Solution> {
  if (objective === "average" || weights) throw new RangeError("the average is not solved yet");
  if (typeof game.to !== "bigint") return solve(game as Game, options);
  if (game.to > Number.MAX_SAFE_INTEGER) throw new InputError("this range is too large");
  return solve({ ...game, from: Number(game.from), to: Number(game.to) }, options);
}

// Chooses the guesses for what is left of a game.
//
// Under the threshold rules, guess k is the only one that tells secret k from k + 1. To skip it is
// to merge those two secrets, and the other guesses are then a game of their own: a list.

import { type AsyncOptions, solveAsync } from "../index.js";
import {
  type AnySolution,
  type Game,
  type Money,
  solveGame,
  type Watch,
  weightsOf,
} from "./game.js";

/** The library's limit. */
const MOST_PRICES = 10_000_000n;

export interface Plan {
  readonly guess: bigint;
  /** What is still to pay, if nothing more is skipped: at most, or on average. */
  readonly cost: Money;
  /** Where this is false, `cost` still holds as a bound, but another guess may need less. */
  readonly proved: boolean;
  /** The library's solution, in the plan of a whole game. */
  readonly solution?: AnySolution;
  /** The plan for the guesses on one side, if this one holds it. */
  part(side: "lower" | "higher", watch: Watch): Promise<Plan | undefined>;
}

/** The guesses `from..to`, but for some that are `skipped`, in rising order. One at least is left. */
export interface Rest {
  from: bigint;
  to: bigint;
  skipped: bigint[];
}

export async function planWhole(game: Game, options: AsyncOptions): Promise<Plan> {
  const solution = await solveGame(game, options);
  return { ...follow(solution), solution };
}

export function planRest(game: Game, rest: Rest, options: AsyncOptions): Promise<Plan> {
  // A method that took the game need not take the list, and all are exact.
  const anyMethod = { ...options, method: "auto" as const };
  if (game.prices || game.objective === "average") return planList(game, rest, anyMethod);
  return planRange(game, trim(rest), anyMethod);
}

/** `restore` turns a step of a stand-in game into one of the real game. */
function follow(
  solution: AnySolution,
  restore = (guess: bigint, cost: Money): Pick<Plan, "guess" | "cost"> => ({ guess, cost }),
): Plan {
  return {
    ...restore(BigInt(solution.guess), solution.cost),
    proved: true,
    async part(side, watch) {
      const part = await solution[`${side}Async`](watch);
      return part ? follow(part, restore) : undefined;
    },
  };
}

async function planList(game: Game, rest: Rest, options: AsyncOptions): Promise<Plan> {
  const { rules, objective } = game;
  const { from, to, skipped } = rest;
  const size = to - from + 1n;
  // In a range, each payment is a multiple of `from`, plus less than size². So every `from` past
  // size² ranks the payments alike, and that one keeps them within 2^53.
  const base = game.prices || objective === "average" || from < size ** 2n ? from : size ** 2n;
  const first = Number(base);
  const gaps = new Set(skipped.map((guess) => Number(guess - from)));
  const prices = new Float64Array(Number(size) - gaps.size);
  for (let offset = 0, index = 0; index < prices.length; offset++) {
    if (gaps.has(offset)) continue;
    prices[index++] = game.prices ? game.prices[first + offset - 1] : first + offset;
  }
  const weights = objective === "average" ? mergedWeights(game, rest, gaps) : undefined;
  const solution = await solveAsync({ from: 0, prices, rules, objective, weights }, options);
  return follow(solution, (index, cost) => ({
    guess: skipped.reduce((guess, gap) => (gap <= guess ? guess + 1n : guess), from + index),
    cost: base === from ? cost : (BigInt(cost) / base) * from + (BigInt(cost) % base),
  }));
}

function mergedWeights(game: Game, { from, to }: Rest, gaps: Set<number>): number[] {
  const count = Number(to - from) + (game.rules === "threshold" ? 2 : 1);
  const given = weightsOf(game)?.slice(Number(from) - 1, Number(from) - 1 + count);
  // As in the library, a part whose weights are all 0 is solved as if they were equal.
  const weights = given?.some((weight) => weight > 0) ? given : new Array(count).fill(1);
  const merged: number[] = [];
  for (const [offset, weight] of weights.entries()) {
    if (gaps.has(offset - 1)) merged[merged.length - 1] += weight;
    else merged.push(weight);
  }
  return merged;
}

/**
 * Where the rest cannot be a list, this solves the range as if nothing were skipped, and takes the
 * nearest guess below in place of a skipped one. The range's cost remains a bound: that guess is
 * cheaper, a fail leaves less, and a pass leaves the same.
 */
async function planRange(game: Game, rest: Rest, options: AsyncOptions): Promise<Plan> {
  const { from, to, skipped } = rest;
  if (skipped.length > 0 && to - from < MOST_PRICES) {
    try {
      return await planList(game, rest, options);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error; // else the list met a limit
    }
  }
  const plan = await planWhole({ ...game, from, to }, options);
  if (skipped.length === 0) return plan;
  const guess = skipped.reduceRight((best, gap) => (gap === best ? best - 1n : best), plan.guess);
  return { guess, cost: plan.cost, proved: false, part: async () => undefined };
}

/** Under the worst case, a skipped guess at either end is as good as none. */
function trim({ from, to, skipped }: Rest): Rest {
  let start = 0;
  let end = skipped.length;
  for (; skipped[start] === from; start++) from++;
  for (; skipped[end - 1] === to; end--) to--;
  return { from, to, skipped: skipped.slice(start, end) };
}

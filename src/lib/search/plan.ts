// Chooses the guess for what is left of a game. That choice depends on nothing but the guesses that
// are left, so a search stands in the same place however it came there.
//
// Under the threshold rules, guess k is the only one that tells secret k from k + 1. To skip it is
// to merge those two secrets, and the other guesses are then a game of their own: a list.

import {
  type CheckedGame,
  hasTwoPrices,
  type List,
  listWithin,
  partBetween,
  pricesOf,
  secretsOf,
} from "../game/game.js";
import type { CheckedOptions } from "../game/options.js";
import type { Amount } from "../game/payment.js";
import { MOST_PRICES, oneOrTwo } from "../game/prices.js";
import { limitOf } from "../game/refusal.js";
import { dispatch } from "../methods/dispatch.js";
import { MOST_IN_TABLE } from "../methods/frame/driver.js";
import type { Job } from "../runtime/job.js";
import { optionsFor, type Step, solving } from "../solution/step.js";
import { middleOfBestGap } from "./gaps.js";
import type { Rest } from "./known.js";

export interface Plan {
  readonly guess: bigint;
  /** What is still to pay, if nothing more is skipped: at most, or on average. */
  readonly cost: Amount | null;
  /** Where this is false, `cost` is only a bound, and another guess may need less. */
  readonly proved: boolean;
  /** Where the plan is a step of a solution. Its parts are the next plans, and may come sooner. */
  readonly step?: Step;
}

export function planOf(step: Step): Plan {
  return { guess: BigInt(step.guess), cost: step.cost, proved: true, step };
}

export function* planRest(game: CheckedGame, rest: Rest, options: CheckedOptions): Job<Plan> {
  if (rest.skipped.length > 1) {
    const { guess } = yield* planRest(game, middleOfBestGap(rest), options);
    return { guess, cost: null, proved: false };
  }
  const [skip] = rest.skipped;
  const part = partBetween(game, rest.from, rest.to);
  if (skip === undefined) return planOf(yield* solving(part, optionsFor(part, options)));
  if (part.kind === "list" || part.weights) return yield* planAsList(part, skip, options);
  return yield* planRange(part, skip, options);
}

/**
 * Where the rest cannot be a list, this solves the range as if nothing were skipped, and takes the
 * guess below in place of a skipped one. The range's worst case remains a bound: that guess is
 * cheaper, a fail leaves less, and a pass leaves the same. Its average does not, as a secret changes
 * sides and may pay more, so none is given.
 */
function* planRange(range: CheckedGame, skip: bigint, options: CheckedOptions): Job<Plan> {
  const [from, to] = [BigInt(range.from), BigInt(range.to)];
  const worst = range.objective === "worst";
  const rest = {
    from: skip === from ? from + 1n : from,
    to: skip === to ? to - 1n : to,
    skipped: [],
  };
  // Under the worst case, a skipped guess at either end is as good as none.
  if (worst && (skip === from || skip === to)) return yield* planRest(range, rest, options);
  if (to - from < (worst ? MOST_PRICES : MOST_IN_TABLE)) {
    try {
      return yield* planAsList(range, skip, options);
    } catch (error) {
      if (!limitOf(error)) throw error;
    }
  }
  const { guess, cost } = yield* planRest(range, rest, options);
  return { guess: guess === skip ? skip - 1n : guess, cost: worst ? cost : null, proved: false };
}

function* planAsList(part: CheckedGame, skip: bigint, options: CheckedOptions): Job<Plan> {
  const from = BigInt(part.from);
  const size = BigInt(part.to) - from + 1n;
  // In a range, each payment is a multiple of `from`, plus less than size². So every `from` past
  // size² ranks the payments alike, and that one keeps them within 2^53.
  const base = isPlainRange(part) && from > size * size ? size * size : from;
  const moved = base === from ? part : partBetween(part, base, base + size - 1n);
  const gap = Number(skip - from);

  // A method that took the game need not take the list, and all are exact.
  const { found } = yield* dispatch(listWithout(moved, gap), { ...options, method: "auto" });
  const { guess, cost } = found;
  return {
    guess: from + BigInt(guess) + (guess < gap ? 0n : 1n),
    cost: base === from ? cost : (BigInt(cost) / base) * from + (BigInt(cost) % base),
    proved: true,
  };
}

/** All the guesses but the one at the index `gap`, numbered from 0. */
function listWithout(part: CheckedGame, gap: number): List {
  const lower = without(pricesOf(part, "lower"), gap);
  const higher = hasTwoPrices(part) ? without(pricesOf(part, "higher"), gap) : lower;
  const weights = part.objective === "average" ? mergedWeights(part, gap) : undefined;
  return listWithin(part, 0, oneOrTwo(lower, higher), weights);
}

function mergedWeights(part: CheckedGame, gap: number): Float64Array {
  let weights = part.weights ?? new Float64Array(secretsOf(part)).fill(1);
  if (weights[gap] + weights[gap + 1] === Infinity) weights = weights.map((weight) => weight / 2);
  const merged = without(weights, gap);
  merged[gap] += weights[gap];
  return merged;
}

function without(values: Float64Array, gap: number): Float64Array {
  const others = values.slice(0, -1);
  others.set(values.subarray(gap + 1), gap);
  return others;
}

export function isPlainRange({ kind, objective }: CheckedGame): boolean {
  return kind === "range" && objective === "worst";
}

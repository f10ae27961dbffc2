// Chooses the guesses for what is left of a game.
//
// Under the threshold rules, guess k is the only one that tells secret k from k + 1. To skip it is
// to merge those two secrets, and the other guesses are then a game of their own: a list.

import { type CheckedGame, hasTwoPrices, type List } from "../game/game.js";
import { checkGame } from "../game/input.js";
import type { CheckedOptions } from "../game/options.js";
import { type Amount, listFor, type Side, sideOf, type Trial } from "../game/payment.js";
import { MOST_PRICES } from "../game/prices.js";
import { limitOf } from "../game/refusal.js";
import { pricesBySide } from "../game/sides.js";
import type { Job } from "../runtime/job.js";
import { Step, solving } from "../solution/step.js";
import { middleOfBestGap } from "./gaps.js";
import type { Rest } from "./known.js";

export interface Plan {
  readonly guess: bigint;
  /** What is still to pay, if nothing more is skipped: at most, or on average. */
  readonly cost: Amount | null;
  /** Where this is false, `cost` is only a bound, and another guess may need less. */
  readonly proved: boolean;
  /** The plan for the guesses on one side, if this one holds it. */
  part?(side: Side): Job<Plan | undefined>;
}

/** Turns a step of a stand-in game into one of the real game. */
type Restore = (guess: bigint, cost: Amount) => Pick<Plan, "guess" | "cost">;

export function follow(step: Step, restore: Restore = (guess, cost) => ({ guess, cost })): Plan {
  return {
    ...restore(BigInt(step.guess), step.cost),
    proved: true,
    *part(side) {
      const part = yield* Step.part(step, side);
      return part ? follow(part, restore) : undefined;
    },
  };
}

export function keepsTo(plan: Plan | undefined, { guess, answer }: Trial<Amount>): boolean {
  return BigInt(guess) === plan?.guess && answer !== "skip";
}

/** The part of a plan that a trial leads to, if the trial keeps to the plan. */
export function* partAfter(plan: Plan | undefined, trial: Trial<Amount>): Job<Plan | undefined> {
  return plan?.part && keepsTo(plan, trial) ? yield* plan.part(sideOf(trial.answer)) : undefined;
}

export function* planRest(game: CheckedGame, rest: Rest, options: CheckedOptions): Job<Plan> {
  if (rest.skipped.length > 1) {
    const { guess } = yield* planRest(game, middleOfBestGap(rest), options);
    return { guess, cost: null, proved: false };
  }
  // A method that took the game need not take the list, and all are exact.
  const anyMethod = { ...options, method: "auto" };
  return yield* (isPlainRange(game) ? planRange : planList)(game, rest, anyMethod);
}

/**
 * Where the rest cannot be a list, this solves the range as if nothing were skipped, and takes the
 * guess below in place of a skipped one. The range's cost remains a bound: that guess is cheaper, a
 * fail leaves less, and a pass leaves the same.
 */
function* planRange(game: CheckedGame, rest: Rest, options: CheckedOptions): Job<Plan> {
  const [skip] = rest.skipped;
  // Under the worst case, a skipped guess at either end is as good as none.
  const from = skip === rest.from ? skip + 1n : rest.from;
  const to = skip === rest.to ? skip - 1n : rest.to;
  const inside = skip > from && skip < to;
  if (inside && to - from < MOST_PRICES) {
    try {
      return yield* planList(game, rest, options);
    } catch (error) {
      if (!limitOf(error)) throw error;
    }
  }
  const plan = follow(yield* solving(checkGame({ from, to, rules: game.rules }), options));
  if (!inside) return plan;
  return { guess: plan.guess === skip ? skip - 1n : plan.guess, cost: plan.cost, proved: false };
}

function* planList(game: CheckedGame, rest: Rest, options: CheckedOptions): Job<Plan> {
  const { rules, objective } = game;
  const { from, to, skipped } = rest;
  const size = to - from + 1n;
  // In a range, each payment is a multiple of `from`, plus less than size². So every `from` past
  // size² ranks the payments alike, and that one keeps them within 2^53.
  const base = isPlainRange(game) && from > size * size ? size * size : from;
  const first = Number(base);
  const gap = Number((skipped[0] ?? to + 1n) - from);
  const pricesOn = (side: Side): Float64Array => {
    const given = game.kind === "list" && givenPrices(game, side, first);
    return new Float64Array(Number(size) - skipped.length).map((_, index) => {
      const offset = index < gap ? index : index + 1;
      return given ? given[offset] : first + offset;
    });
  };
  const prices = hasTwoPrices(game) ? pricesBySide(rules, pricesOn) : pricesOn("lower");
  const weights = objective === "average" ? mergedWeights(game, rest, gap) : undefined;
  const list = checkGame({ from: 0, prices, rules, objective, weights });
  return follow(yield* solving(list, options), (index, cost) => ({
    guess: from + (index < gap ? index : index + 1n),
    cost: base === from ? cost : (BigInt(cost) / base) * from + (BigInt(cost) % base),
  }));
}

/** A shorter list is rounded more finely, if at all, so it starts from the caller's own prices. */
export function givenPrices({ whole }: List, side: Side, from: number): Float64Array {
  return (whole.unrounded ?? listFor(whole.prices, side)).subarray(from - whole.from);
}

function mergedWeights(game: CheckedGame, { from, to, skipped }: Rest, gap: number): number[] {
  const start = Number(from) - Number(game.from);
  const count = Number(to - from) + (game.rules === "threshold" ? 2 : 1);
  const given = game.weights?.subarray(start, start + count);
  // As in a solution, a part whose weights are all 0 is solved as if they were equal.
  let weights: number[] = given?.some(Boolean) ? [...given] : new Array(count).fill(1);
  if (skipped.length === 0) return weights;
  if (weights[gap] + weights[gap + 1] === Infinity) weights = weights.map((weight) => weight / 2);
  return weights.toSpliced(gap, 2, weights[gap] + weights[gap + 1]);
}

export function isPlainRange({ kind, objective }: CheckedGame): boolean {
  return kind === "range" && objective === "worst";
}

// Resumes a search from its trials, where the search that made them stood.
//
// That search followed its plan while the trials kept to it, and planned the rest afresh after any
// other. Mostly both ways lead to the same guesses, and then only the last position needs a plan.
// Only where they may break ties differently is the plan before a trial worked out.

import { type CheckedGame, sizeOf } from "../game/game.js";
import type { CheckedOptions } from "../game/options.js";
import { type Amount, sideOf, type Trial } from "../game/payment.js";
import { type Job, stage } from "../runtime/job.js";
import { solving } from "../solution/step.js";
import type { Solution } from "../solution/types.js";
import { learn, nothingKnown, type Rest, restOf } from "./known.js";
import { follow, isPlainRange, type Plan, partAfter, planRest } from "./plan.js";
import { Position } from "./position.js";
import { tiesOfRest, tiesOfWhole } from "./ties.js";

/** However little is left, the solves on the way to it may be large. */
const LEAST_WORK = 0.2;

export function* resume(
  game: CheckedGame,
  options: CheckedOptions,
  trials: Trial<Amount>[],
): Job<Position> {
  const known = learn(nothingKnown(game), trials);
  const rest = restOf(game, known);

  const share = rest && trials.length > 0 ? 1 / (1 + workOf(game, rest)) : 1;
  const whole = yield* stage(solving(game, options), 0, share);
  const plan = rest && (yield* stage(lastPlan(game, options, follow(whole), trials), share, 1));
  const strategy = (): Solution<Amount> | undefined => (isPlay(whole, trials) ? whole : undefined);
  return new Position({ game, options, known, plan, strategy }, trials);
}

/** There must be guesses left after the trials. */
function* lastPlan(
  game: CheckedGame,
  options: CheckedOptions,
  whole: Plan,
  trials: Trial<Amount>[],
): Job<Plan> {
  // No plan outlasts a skip, so the trials up to the last one only say what is left.
  const start = trials.findLastIndex(({ answer }) => answer === "skip") + 1;
  let known = learn(nothingKnown(game), trials.slice(0, start));
  let rest = restOf(game, known) as Rest;

  // While `plan` is undefined, it is a fresh one that has not been needed yet.
  let plan = start === 0 ? whole : undefined;
  let ties = plan ? tiesOfWhole(game, options, rest) : tiesOfRest(game, rest);
  let done = 0;
  for (let index = start; index < trials.length; index++) {
    const trial = trials[index];
    const before = rest;
    known = learn(known, [trial]);
    rest = restOf(game, known) as Rest;
    const fresh = tiesOfRest(game, rest);
    if (before.skipped.length > 1 || (fresh !== undefined && fresh === ties)) {
      plan = undefined;
    } else {
      // Solves shrink with the guesses that are left, and there is at most one for each trial.
      const kept = workOf(game, rest) / workOf(game, before);
      const next = 1 - (1 - done) * Math.min(kept, 1 - 1 / (trials.length - index + 1));
      plan ??= yield* stage(planRest(game, before, options), done, (done + next) / 2);
      plan = yield* stage(partAfter(plan, trial), (done + next) / 2, next);
      done = next;
    }
    if (!plan) ties = fresh;
    yield done;
  }
  return plan ?? (yield* stage(planRest(game, rest, options), done, 1));
}

function isPlay(whole: Solution<Amount>, trials: Trial<Amount>[]): boolean {
  let step: Solution<Amount> | null = whole;
  for (const [index, { guess, answer }] of trials.entries()) {
    if (guess !== step?.guess || answer === "skip") return false;
    if (index === trials.length - 1) break;
    step = answer === "right" ? null : step[sideOf(answer)]();
  }
  return true;
}

/** About what it takes to solve the rest, as a share of what the whole game takes. */
function workOf(game: CheckedGame, { from, to }: Rest): number {
  return isPlainRange(game) ? 1 : Math.max(LEAST_WORK, (Number(to - from) + 1) / sizeOf(game));
}

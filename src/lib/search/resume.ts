// Resumes a search from its trials, where the search that made them stood.

import { type CheckedGame, sizeOf } from "../game/game.js";
import type { CheckedOptions } from "../game/options.js";
import { type Amount, sideOf, type Trial } from "../game/payment.js";
import { type Job, stage } from "../runtime/job.js";
import { solving } from "../solution/step.js";
import type { Solution } from "../solution/types.js";
import { learn, nothingKnown, type Rest, restOf } from "./known.js";
import { isPlainRange, planOf, planRest } from "./plan.js";
import { Position } from "./position.js";

export function* resume(
  game: CheckedGame,
  options: CheckedOptions,
  trials: Trial<Amount>[],
): Job<Position> {
  const known = learn(nothingKnown(game), trials);
  const rest = restOf(game, known);
  const isUnderWay = rest && trials.length > 0;

  const share = isUnderWay ? 1 / (1 + workOf(game, rest)) : 1;
  const whole = yield* stage(solving(game, options), 0, share);
  const plan = isUnderWay
    ? yield* stage(planRest(game, rest, options), share, 1)
    : rest && planOf(whole);
  const strategy = (): Solution<Amount> | undefined => (isPlay(whole, trials) ? whole : undefined);
  return new Position({ game, options, known, plan, strategy }, trials);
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
  return isPlainRange(game) ? 1 : (Number(to - from) + 1) / sizeOf(game);
}

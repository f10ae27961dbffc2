// Where a search stands. A position never changes: an answer gives a new one, so a step that is
// aborted, or that fails, loses nothing.

import { type CheckedGame, inTypeOf, tariffOf } from "../game/game.js";
import { type CheckedOptions, type Controls, checkControls } from "../game/options.js";
import { type Amount, type Answer, sideOf, type Trial, totalPaid } from "../game/payment.js";
import { refusal } from "../game/refusal.js";
import { type Job, stage } from "../runtime/job.js";
import { finishInTurns } from "../runtime/turns.js";
import { solving } from "../solution/step.js";
import type { Solution } from "../solution/types.js";
import type { Search } from "../types.js";
import { checkAnswer, contradiction, type Known, learn, nothingKnown, restOf } from "./known.js";
import { follow, type Plan, planRest } from "./plan.js";

interface Situation {
  readonly game: CheckedGame;
  readonly options: CheckedOptions;
  readonly known: Known;
  readonly plan: Plan | undefined;
  /** The whole game's solution, for as long as the search has kept to it. */
  readonly strategy: Solution<Amount> | undefined;
}

export class Position implements Search<Amount> {
  readonly guess: Amount | null;
  readonly first: Amount;
  readonly last: Amount;
  readonly spent: Amount;
  readonly remaining: Amount | null;
  readonly trials: readonly Trial<Amount>[];
  readonly #state: Situation;

  constructor(state: Situation, trials: Trial<Amount>[]) {
    const { game, known, plan } = state;
    this.guess = plan ? inTypeOf(game, plan.guess) : null;
    this.first = inTypeOf(game, known.first);
    this.last = inTypeOf(game, known.last);
    this.spent = inTypeOf(game, totalPaid(tariffOf(game), trials));
    this.remaining = plan?.cost === null ? null : inTypeOf(game, plan?.cost ?? 0);
    this.trials = Object.freeze(trials.map((trial) => Object.freeze(trial)));
    this.#state = state;
    Object.freeze(this);
  }

  /** What the command and the page tell of a search, beyond its public fields. */
  static detailsOf(search: Search<Amount>): { proved?: boolean; strategy?: Solution<Amount> } {
    const { plan, strategy } = (search as Position).#state;
    return { proved: plan?.proved, strategy };
  }

  async after(answer: Answer, options?: Controls): Promise<Position> {
    const { game, known } = this.#state;
    const { guess } = this;
    if (guess === null) throw refusal(RangeError, "the search is over, and takes no more answers");
    const trial = { guess, answer: checkAnswer("the answer", answer, game) };
    const fault = contradiction(known, trial);
    if (fault) throw refusal(RangeError, fault);
    const state = await finishInTurns(advance(this.#state, trial, true), checkControls(options));
    return new Position(state, [...this.trials, trial]);
  }
}

/** Takes the same steps as the search that made the trials, and so breaks ties as it did. */
export function* replay(
  game: CheckedGame,
  options: CheckedOptions,
  trials: Trial<Amount>[],
): Job<Position> {
  // Each step tends to take half as long as the one before.
  const shareAt = (steps: number): number => (1 - 0.5 ** steps) / (1 - 0.5 ** (trials.length + 1));
  const strategy = yield* stage(solving(game, options), 0, shareAt(1));
  let state: Situation = {
    game,
    options,
    known: nothingKnown(game),
    plan: follow(strategy),
    strategy,
  };
  for (const [index, trial] of trials.entries()) {
    const step = advance(state, trial, index === trials.length - 1);
    state = yield* stage(step, shareAt(index + 1), shareAt(index + 2));
    yield shareAt(index + 2);
  }
  return new Position(state, trials);
}

/** A guess among several skips leads to no other, so it is chosen only if it will be `shown`. */
function* advance(state: Situation, trial: Trial<Amount>, shown: boolean): Job<Situation> {
  const { game, options } = state;
  const known = learn(state.known, trial);
  const rest = restOf(game, known);
  const planned = BigInt(trial.guess) === state.plan?.guess && trial.answer !== "skip";
  let plan: Plan | undefined;
  if (rest && (shown || rest.skipped.length < 2)) {
    if (planned && state.plan?.part) plan = yield* state.plan.part(sideOf(trial.answer));
    plan ??= yield* planRest(game, rest, options);
  }
  return { game, options, known, plan, strategy: planned ? state.strategy : undefined };
}

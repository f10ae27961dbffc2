// Where a search stands. A position never changes: an answer gives a new one, so a step that is
// aborted, or that fails, loses nothing.

import { type CheckedGame, inTypeOf } from "../game/game.js";
import { type CheckedOptions, type Controls, checkControls } from "../game/options.js";
import { type Amount, type Answer, sideOf, type Trial, totalPaid } from "../game/payment.js";
import { refusal } from "../game/refusal.js";
import type { Job } from "../runtime/job.js";
import { finishInTurns } from "../runtime/turns.js";
import { Step } from "../solution/step.js";
import type { Solution } from "../solution/types.js";
import type { Search } from "../types.js";
import { checkAnswer, contradiction, type Known, learn, restOf } from "./known.js";
import { type Plan, planOf, planRest } from "./plan.js";

export interface Situation {
  readonly game: CheckedGame;
  readonly options: CheckedOptions;
  readonly known: Known;
  readonly plan: Plan | undefined;
  /** Gives the whole game's solution, if the search has kept to it. To tell may take a play. */
  readonly strategy: (() => Solution<Amount> | undefined) | undefined;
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
    this.spent = inTypeOf(game, totalPaid(game, trials));
    this.remaining = plan?.cost === null ? null : inTypeOf(game, plan?.cost ?? 0);
    this.trials = Object.freeze(trials.map((trial) => Object.freeze(trial)));
    this.#state = state;
    Object.freeze(this);
  }

  /** What the command and the page tell of a search, beyond its public fields. */
  static detailsOf(search: Search<Amount>): { proved?: boolean; strategy?: Solution<Amount> } {
    const { plan, strategy } = (search as Position).#state;
    return {
      proved: plan?.proved,
      get strategy() {
        return strategy?.();
      },
    };
  }

  async after(answer: Answer, options?: Controls): Promise<Position> {
    const { game, known } = this.#state;
    const { guess } = this;
    if (guess === null) throw refusal(RangeError, "the search is over, and takes no more answers");
    const trial = { guess, answer: checkAnswer("the answer", answer, game) };
    const fault = contradiction(known, trial);
    if (fault) throw refusal(RangeError, fault);
    const state = await finishInTurns(advance(this.#state, trial), checkControls(options));
    return new Position(state, [...this.trials, trial]);
  }
}

function* advance(state: Situation, trial: Trial<Amount>): Job<Situation> {
  const { game, options } = state;
  const known = learn(state.known, [trial]);
  const rest = restOf(game, known);
  const skips = trial.answer === "skip";
  const step = skips ? undefined : state.plan?.step;
  const part = rest && step && (yield* Step.part(step, sideOf(trial.answer)));
  const plan = part ? planOf(part) : rest && (yield* planRest(game, rest, options));
  return { game, options, known, plan, strategy: skips ? undefined : state.strategy };
}

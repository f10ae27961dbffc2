// One step of a strategy. It holds no table: each part is solved when it is asked for.

import {
  type Amount,
  type CheckedGame,
  inTypeOf,
  isIntegral,
  partOf,
  type Rules,
  type Side,
  sizeOf,
} from "../game/game.js";
import { checkPlace, OWN_GAME, toInput } from "../game/input.js";
import {
  type Backend,
  type CheckedOptions,
  type Controls,
  checkControls,
} from "../game/options.js";
import { type Trial, totalPaid } from "../game/payment.js";
import { MOST_UNROUNDED } from "../game/rounding.js";
import { dispatch, type Solved } from "../methods/dispatch.js";
import type { Method } from "../methods/index.js";
import type { Found } from "../methods/method.js";
import { finish, type Job, stage } from "../runtime/job.js";
import { finishInTurns } from "../runtime/turns.js";
import type { Solution } from "./types.js";

/**
 * A part is remembered if it holds at least 1/4096 of the game. That saves repeating the costly
 * solves, and keeps the memory bounded however many secrets are played.
 */
const REMEMBERED_SHARE = 4096;

type Played = ReturnType<Solution<Amount>["play"]>;

export function* solving(game: CheckedGame, options: CheckedOptions): Job<Step> {
  return new Step(game, options, yield* dispatch(game, options), sizeOf(game));
}

/** The budget method takes fractions only in a long list, so it leaves short parts to the others. */
export function optionsFor(part: CheckedGame, options: CheckedOptions): CheckedOptions {
  const isLeft = options.method === "budget" && !isIntegral(part) && sizeOf(part) <= MOST_UNROUNDED;
  return isLeft ? { ...options, method: "auto" } : options;
}

export class Step implements Solution<Amount> {
  readonly from: Amount;
  readonly to: Amount;
  readonly rules: Rules;
  readonly cost: Amount;
  readonly guess: Amount;
  readonly method: Method;
  readonly backend: Backend;

  readonly #game: CheckedGame;
  readonly #options: CheckedOptions;
  readonly #wholeSize: number;
  readonly #found: Found;
  readonly #parts: Record<Side, Step | undefined> = { lower: undefined, higher: undefined };

  constructor(game: CheckedGame, options: CheckedOptions, solved: Solved, wholeSize: number) {
    this.from = inTypeOf(game, game.from);
    this.to = inTypeOf(game, game.to);
    this.rules = game.rules;
    this.cost = inTypeOf(game, solved.found.cost);
    this.guess = inTypeOf(game, solved.found.guess);
    this.method = solved.method;
    this.backend = solved.backend;
    this.#game = game;
    this.#options = options;
    this.#wholeSize = wholeSize;
    this.#found = solved.found;
  }

  /** `lower` or `higher`, as a stage of a larger job. */
  static part(step: Step, side: Side): Job<Step | null> {
    return step.#part(side);
  }

  lower(): Step | null {
    return this.#partNow("lower");
  }

  higher(): Step | null {
    return this.#partNow("higher");
  }

  play(secret: Amount): Played {
    return finish(this.#play(secret));
  }

  async lowerAsync(options?: Controls): Promise<Step | null> {
    return finishInTurns(this.#part("lower"), checkControls(options));
  }

  async higherAsync(options?: Controls): Promise<Step | null> {
    return finishInTurns(this.#part("higher"), checkControls(options));
  }

  async playAsync(secret: Amount, options?: Controls): Promise<Played> {
    return finishInTurns(this.#play(secret), checkControls(options));
  }

  [OWN_GAME](): object {
    return toInput(this.#game);
  }

  #partNow(side: Side): Step | null {
    const ready = this.#ready(side);
    return ready === undefined ? finish(this.#part(side)) : ready;
  }

  /** The part on one side, unless it has to be solved. A job would take longer than all of this. */
  #ready(side: Side): Step | null | undefined {
    return this.guess === (side === "lower" ? this.from : this.to) ? null : this.#parts[side];
  }

  *#part(side: Side): Job<Step | null> {
    const ready = this.#ready(side);
    if (ready !== undefined) return ready;
    const part = partOf(this.#game, this.guess, side);
    const isFree = part.from === part.to && part.rules === "guess";
    const shortcut = this.#found[side];
    const found = isFree ? { cost: 0, guess: part.from } : shortcut && (yield* shortcut());
    const bounded = !found && part.kind === "range" && part.objective === "worst";
    const ceiling = bounded ? BigInt(this.cost) - BigInt(this.guess) : undefined;
    const solved = found
      ? { found, method: this.method, backend: this.backend }
      : yield* dispatch(part, optionsFor(part, this.#options), ceiling);

    const step = new Step(part, this.#options, solved, this.#wholeSize);
    if (sizeOf(part) * REMEMBERED_SHARE >= this.#wholeSize) this.#parts[side] = step;
    return step;
  }

  *#play(secret: Amount): Job<Played> {
    const game = this.#game;
    const threshold = game.rules === "threshold";
    checkPlace("the secret", secret, game, threshold ? 1 : 0);

    const trials: Trial<Amount>[] = [];
    const shareAt = (size: number): number => 1 - Math.log1p(size) / Math.log1p(sizeOf(game));
    for (let step: Step | null = this; step; ) {
      const side: Side = secret <= step.guess ? "lower" : "higher";
      const right = !threshold && secret === step.guess;
      trials.push({ guess: step.guess, answer: right ? "right" : side });
      if (right) break;
      const ready: Step | null | undefined = step.#ready(side);
      if (ready !== undefined) {
        step = ready;
        continue;
      }
      const size = sizeOf(step.#game);
      step = yield* stage(step.#part(side), shareAt(size), shareAt(size / 2));
      yield shareAt(size / 2);
    }
    const paid = inTypeOf(game, totalPaid(game, trials));
    return { guesses: trials.map(({ guess }) => guess), paid };
  }
}

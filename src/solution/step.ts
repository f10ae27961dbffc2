// One step of a strategy. It holds no table: each part is solved when it is asked for.

import { checkBigInt, checkInteger } from "../game/check.js";
import {
  type Amount,
  type CheckedGame,
  isBig,
  partOf,
  priceOf,
  type Rules,
  sizeOf,
} from "../game/game.js";
import { OWN_GAME, toInput } from "../game/input.js";
import {
  type Backend,
  type CheckedOptions,
  type Controls,
  checkControls,
} from "../game/options.js";
import { type Answer, answerOf } from "../methods/dispatch.js";
import type { Method } from "../methods/index.js";
import { finish, type Job, stage } from "../runtime/job.js";
import { finishInTurns } from "../runtime/turns.js";
import type { Solution } from "./types.js";

/**
 * A part is remembered if it holds at least 1/4096 of the game. That saves repeating the costly
 * solves, and keeps the memory bounded however many secrets are played.
 */
const REMEMBERED_SHARE = 4096;

type Play = ReturnType<Solution<Amount>["play"]>;
type Side = "lower" | "higher";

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
  readonly #guess: bigint;
  readonly #wholeSize: number;
  readonly #parts: Record<Side, Step | undefined> = { lower: undefined, higher: undefined };

  constructor(game: CheckedGame, options: CheckedOptions, answer: Answer, wholeSize: number) {
    const amount = isBig(game) ? BigInt : Number;
    this.from = amount(game.from);
    this.to = amount(game.to);
    this.rules = game.rules;
    this.cost = amount(answer.cost);
    this.guess = amount(answer.guess);
    this.method = answer.method;
    this.backend = answer.backend;
    this.#game = game;
    this.#options = options;
    this.#guess = answer.guess;
    this.#wholeSize = wholeSize;
  }

  lower(): Step | null {
    return finish(this.#part("lower"));
  }

  higher(): Step | null {
    return finish(this.#part("higher"));
  }

  play(secret: Amount): Play {
    return finish(this.#play(secret));
  }

  async lowerAsync(options?: Controls): Promise<Step | null> {
    return finishInTurns(this.#part("lower"), checkControls(options));
  }

  async higherAsync(options?: Controls): Promise<Step | null> {
    return finishInTurns(this.#part("higher"), checkControls(options));
  }

  async playAsync(secret: Amount, options?: Controls): Promise<Play> {
    return finishInTurns(this.#play(secret), checkControls(options));
  }

  [OWN_GAME](): object {
    return toInput(this.#game);
  }

  *#part(side: Side): Job<Step | null> {
    if (this.#parts[side]) return this.#parts[side];
    const game = this.#game;
    const from = side === "lower" ? game.from : this.#guess + 1n;
    const to = side === "lower" ? this.#guess - 1n : game.to;
    if (to < from) return null;

    const part = partOf(game, from, to);
    const bounded = game.kind === "range" && game.objective === "worst";
    const ceiling = bounded ? BigInt(this.cost) - this.#guess : undefined;
    // An average of 0 says nothing of the secrets that have no weight.
    const free = (!this.cost && !game.weights) || (from === to && game.rules === "guess");
    const answer = free
      ? { cost: 0, guess: freeGuess(part), method: this.method, backend: this.backend }
      : yield* answerOf(part, this.#options, ceiling);
    const step = new Step(part, this.#options, answer, this.#wholeSize);
    if (sizeOf(part) * REMEMBERED_SHARE >= this.#wholeSize) this.#parts[side] = step;
    return step;
  }

  *#play(secret: Amount): Job<Play> {
    const game = this.#game;
    const threshold = game.rules === "threshold";
    const highest = threshold ? game.to + 1n : game.to;
    if (isBig(game)) checkBigInt("the secret", secret, game.from, highest);
    else checkInteger("the secret", secret, Number(game.from), Number(highest));

    const guesses: Amount[] = [];
    const paidFor: bigint[] = [];
    let done = 0;
    for (let step: Step | null = this; step; ) {
      guesses.push(step.guess);
      if (!threshold && secret === step.guess) break;
      paidFor.push(step.#guess);

      const side: Side = secret <= step.guess ? "lower" : "higher";
      const before = done;
      done = 1 - Math.log1p(sizeOf(step.#game) / 2) / Math.log1p(sizeOf(game));
      step = step.#parts[side] ?? (yield* stage(step.#part(side), before, done));
      yield done;
    }
    return { guesses, paid: totalPrice(game, paidFor) };
  }
}

function totalPrice(game: CheckedGame, guesses: bigint[]): Amount {
  if (isBig(game)) return guesses.reduce((sum, guess) => sum + guess, 0n);
  // Last guess first, as the kernels add, so that rounding never takes `paid` past `cost`.
  return guesses.reduceRight((sum, guess) => Number(priceOf(game, guess)) + sum, 0);
}

/** In a game that costs nothing, one of any two neighbours is free, and any free guess is best. */
function freeGuess(game: CheckedGame): bigint {
  const middle = (game.from + game.to) / 2n;
  return middle < game.to && priceOf(game, middle) > 0 ? middle + 1n : middle;
}

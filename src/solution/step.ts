// One step of a strategy. It holds no table: each part is solved when it is asked for.

import { checkInteger } from "../game/check.js";
import { type CheckedGame, partOf, priceOf, type Rules, sizeOf } from "../game/game.js";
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

type Play = ReturnType<Solution["play"]>;
type Side = "lower" | "higher";

export class Step implements Solution {
  readonly from: number;
  readonly to: number;
  readonly rules: Rules;
  readonly cost: number;
  readonly guess: number;
  readonly method: Method;
  readonly backend: Backend;

  readonly #game: CheckedGame;
  readonly #options: CheckedOptions;
  readonly #guess: bigint;
  readonly #wholeSize: number;
  readonly #parts: Record<Side, Step | undefined> = { lower: undefined, higher: undefined };

  constructor(game: CheckedGame, options: CheckedOptions, answer: Answer, wholeSize: number) {
    this.from = Number(game.from);
    this.to = Number(game.to);
    this.rules = game.rules;
    this.cost = Number(answer.cost);
    this.guess = Number(answer.guess);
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

  play(secret: number): Play {
    return finish(this.#play(secret));
  }

  async lowerAsync(options?: Controls): Promise<Step | null> {
    return finishInTurns(this.#part("lower"), checkControls(options));
  }

  async higherAsync(options?: Controls): Promise<Step | null> {
    return finishInTurns(this.#part("higher"), checkControls(options));
  }

  async playAsync(secret: number, options?: Controls): Promise<Play> {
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
    const free = this.cost === 0 || (from === to && game.rules === "guess");
    const answer = free
      ? { cost: 0, guess: freeGuess(part), method: this.method, backend: this.backend }
      : yield* answerOf(part, this.#options);
    const step = new Step(part, this.#options, answer, this.#wholeSize);
    if (sizeOf(part) * REMEMBERED_SHARE >= this.#wholeSize) this.#parts[side] = step;
    return step;
  }

  *#play(secret: number): Job<Play> {
    const threshold = this.rules === "threshold";
    checkInteger("the secret", secret, this.from, threshold ? this.to + 1 : this.to);

    const guesses: number[] = [];
    const prices: number[] = [];
    let done = 0;
    for (let step: Step | null = this; step; ) {
      guesses.push(step.guess);
      if (!threshold && secret === step.guess) break;
      prices.push(Number(priceOf(step.#game, step.#guess)));

      const side: Side = secret <= step.guess ? "lower" : "higher";
      const before = done;
      done = 1 - Math.log1p(sizeOf(step.#game) / 2) / Math.log1p(sizeOf(this.#game));
      step = step.#parts[side] ?? (yield* stage(step.#part(side), before, done));
      yield done;
    }
    // Last guess first, as the kernels add, so that rounding never takes `paid` past `cost`.
    return { guesses, paid: prices.reduceRight((sum, price) => price + sum, 0) };
  }
}

/** In a game that costs nothing, one of any two neighbours is free, and any free guess is best. */
function freeGuess(game: CheckedGame): bigint {
  const middle = (game.from + game.to) / 2n;
  return middle < game.to && priceOf(game, middle) > 0 ? middle + 1n : middle;
}

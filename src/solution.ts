import { checkInteger } from "./check.js";
import { type CheckedGame, partOf, priceOf, sizeOf } from "./game.js";
import { type Answer, finish, startJob } from "./job.js";
import type { CheckedOptions } from "./options.js";
import type { Backend, Method, Rules, Solution } from "./types.js";

/**
 * A part is remembered if it holds at least 1/4096 of the game. That saves repeating the costly
 * solves, and keeps the memory bounded however many secrets are played.
 */
const REMEMBERED_SHARE = 4096;

/** One step of a strategy. It holds no table: each part is solved when it is asked for. */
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
  readonly #wholeSize: number;
  #lower: Step | undefined;
  #higher: Step | undefined;

  constructor(game: CheckedGame, options: CheckedOptions, answer: Answer, wholeSize: number) {
    this.from = game.from;
    this.to = game.to;
    this.rules = game.rules;
    this.cost = answer.cost;
    this.guess = answer.guess;
    this.method = answer.method;
    this.backend = answer.backend;
    this.#game = game;
    this.#options = options;
    this.#wholeSize = wholeSize;
  }

  lower(): Step | null {
    if (this.guess === this.from) return null;
    const part = this.#lower ?? this.#solvePart(this.from, this.guess - 1);
    if (part.#isWorthRemembering()) this.#lower = part;
    return part;
  }

  higher(): Step | null {
    if (this.guess === this.to) return null;
    const part = this.#higher ?? this.#solvePart(this.guess + 1, this.to);
    if (part.#isWorthRemembering()) this.#higher = part;
    return part;
  }

  play(secret: number): { guesses: number[]; paid: number } {
    const threshold = this.rules === "threshold";
    checkInteger("the secret", secret, this.from, threshold ? this.to + 1 : this.to);

    const guesses: number[] = [];
    for (let step: Step | null = this; step; ) {
      guesses.push(step.guess);
      if (!threshold && secret === step.guess) break;
      step = secret <= step.guess ? step.lower() : step.higher();
    }

    // Last guess first, as the kernels add, so that rounding never takes `paid` past `cost`.
    const paidFor = threshold ? guesses : guesses.slice(0, -1);
    const paid = paidFor.reduceRight((sum, guess) => priceOf(this.#game, guess) + sum, 0);
    return { guesses, paid };
  }

  #solvePart(from: number, to: number): Step {
    const part = partOf(this.#game, from, to);
    const free = this.cost === 0 || (from === to && this.rules === "guess");
    const answer = free
      ? { cost: 0, guess: freeGuess(part), method: this.method, backend: this.backend }
      : finish(startJob(part, this.#options));
    return new Step(part, this.#options, answer, this.#wholeSize);
  }

  #isWorthRemembering(): boolean {
    return sizeOf(this.#game) * REMEMBERED_SHARE >= this.#wholeSize;
  }
}

/** In a game that costs nothing, one of any two neighbours is free, and any free guess is best. */
function freeGuess(game: CheckedGame): number {
  const middle = game.from + Math.floor((game.to - game.from) / 2);
  return middle < game.to && priceOf(game, middle) > 0 ? middle + 1 : middle;
}

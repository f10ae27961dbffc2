// Where a search stands. A position never changes: an answer gives a new one, and undo is `previous`.
// So a step that is aborted, or that fails, loses nothing.

import type { AsyncOptions, Options, Rules } from "../index.js";
import { InputError } from "../text/errors.js";
import { add, type Game, lastSecret, type Money, priceOf, type Watch } from "./game.js";
import { type Plan, planRest, planWhole } from "./plan.js";

export type Answer = "lower" | "higher" | "right" | "pass" | "fail" | "skip";

export const ANSWERS: Record<Rules, Answer[]> = {
  guess: ["lower", "higher", "right"],
  threshold: ["pass", "fail", "skip"],
};

/** What the answers have shown. */
interface Known {
  /** The candidates: the secret lies in `first..last`. */
  readonly first: bigint;
  readonly last: bigint;
  /** The skipped guesses that would tell candidates apart, in rising order. */
  readonly skipped: bigint[];
}

interface Account {
  /** A skipped guess is paid like any other, since it was tried. */
  readonly spent: Money;
  /** The part of `spent` that went on skipped guesses. */
  readonly wasted: Money;
  /** The whole game's cost, for as long as the search has kept to its first strategy. */
  readonly promised: Money | undefined;
}

export class Position {
  private constructor(
    readonly game: Game,
    private readonly options: Options,
    readonly known: Known,
    readonly account: Account,
    /** The guess to make now. There is none once the search is over. */
    readonly next: Plan | undefined,
    /** The position before the last answer. */
    readonly previous?: Position,
  ) {}

  static async start(game: Game, options: AsyncOptions = {}): Promise<Position> {
    const { method, backend, maxMemory } = options;
    const plan = await planWhole(game, options);
    const known = { first: game.from, last: lastSecret(game), skipped: [] };
    const account = { spent: 0, wasted: 0, promised: plan.cost };
    return new Position(game, { method, backend, maxMemory }, known, account, plan);
  }

  /** The guesses that are left, skipped ones included. */
  get span(): { from: bigint; to: bigint } {
    return spanOf(this.game, this.known);
  }

  /** Whether a guess of this game could be answered so, given the answers before. */
  allows(guess: bigint, answer: Answer): boolean {
    const { from, to, rules } = this.game;
    const { first, last } = learn(this.known, guess, answer);
    return guess >= from && guess <= to && ANSWERS[rules].includes(answer) && first <= last;
  }

  /** The guess is usually `next.guess`, but any other counts too: a log may hold one. */
  async after(guess: bigint, answer: Answer, watch: Watch = {}): Promise<Position> {
    if (!this.allows(guess, answer)) {
      throw new InputError(`guess ${guess} cannot be answered "${answer}" here`);
    }
    const { game, options, next } = this;
    const known = learn(this.known, guess, answer);
    const planned = guess === next?.guess && answer !== "skip";
    const price = answer === "right" ? 0 : priceOf(game, guess);
    const account = {
      spent: add(this.account.spent, price),
      wasted: add(this.account.wasted, answer === "skip" ? price : 0),
      promised: planned ? this.account.promised : undefined,
    };

    const rest = { ...spanOf(game, known), skipped: known.skipped };
    let plan: Plan | undefined;
    if (next && answer !== "right" && rest.to - rest.from >= rest.skipped.length) {
      const side = answer === "lower" || answer === "fail" ? "lower" : "higher";
      if (planned) plan = await next.part(side, watch);
      plan ??= await planRest(game, rest, { ...options, ...watch });
    }
    return new Position(game, options, known, account, plan, this);
  }
}

export function truthfulAnswer({ rules }: Game, guess: bigint, secret: bigint): Answer {
  if (rules === "threshold") return secret <= guess ? "fail" : "pass";
  if (secret === guess) return "right";
  return secret < guess ? "lower" : "higher";
}

function spanOf({ rules }: Game, { first, last }: Known): { from: bigint; to: bigint } {
  return { from: first, to: rules === "threshold" ? last - 1n : last };
}

function learn({ first, last, skipped }: Known, guess: bigint, answer: Answer): Known {
  const [least, most] = {
    lower: [first, guess - 1n],
    higher: [guess + 1n, last],
    right: [guess, guess],
    pass: [guess + 1n, last],
    fail: [first, guess],
    skip: [first, last],
  }[answer];
  if (least > first) first = least;
  if (most < last) last = most;
  if (answer === "skip") {
    skipped = [...skipped.filter((k) => k < guess), guess, ...skipped.filter((k) => k > guess)];
  }
  return { first, last, skipped: skipped.filter((k) => k >= first && k < last) };
}

// What each secret pays under the best worst case, the best average and plain bisection.

import type { AsyncOptions, Solution } from "../index.js";
import {
  add,
  fitsNumbers,
  type Game,
  lastSecret,
  type Money,
  priceOf,
  solveGame,
  type Watch,
  weightsOf,
} from "../search/game.js";
import { InputError } from "../text/errors.js";

/** To follow every secret takes a solve for each guess, and the best average takes n³ time. */
const MOST_FOLLOWED = 1_000_000;
const MOST_AVERAGED = 5000;

/** A part with fewer guesses is solved in less time than a turn of the event loop takes. */
const LEAST_IN_TURNS = 200;

/** How one strategy fares. A figure that is missing has its reason in `omitted`. */
export interface Outcome {
  worst?: Money;
  average?: number;
  /** What each secret pays, from the lowest up. Present unless something is omitted. */
  payments?: Float64Array;
  omitted?: string;
}

export interface Comparison {
  bestWorst: Outcome;
  bestAverage: Outcome;
  bisection: Outcome;
}

/** The game's own objective plays no part, and `method` is for the best worst case alone. */
export async function compare(game: Game, options: AsyncOptions = {}): Promise<Comparison> {
  if (game.weights?.every((weight) => weight === 0)) throw new InputError("the weights are all 0");
  // Where the best average is solved at all, it is nearly all of the work.
  const split = whyNotAveraged(game) ? 1 : 0.1;
  const bestWorst = await leastWorst({ ...game, objective: "worst" }, stage(options, 0, split));
  const bestAverage = await leastAverage(
    { ...game, objective: "average" },
    { ...stage(options, split, 1), method: "auto" },
  );
  options.onProgress?.(1);
  return { bestWorst, bestAverage, bisection: bisect(game) };
}

async function leastWorst(game: Game, options: AsyncOptions): Promise<Outcome> {
  const omitted = whyNotFollowed(game);
  if (omitted) return { worst: (await solveGame(game, options)).cost, omitted };
  return solveAndUnfold(game, options);
}

async function leastAverage(game: Game, options: AsyncOptions): Promise<Outcome> {
  const omitted = whyNotAveraged(game);
  if (omitted) return { omitted };
  try {
    return await solveAndUnfold(game, options);
  } catch (error) {
    if (error instanceof RangeError) return { omitted: error.message }; // a limit of the library
    throw error;
  }
}

async function solveAndUnfold(game: Game, options: AsyncOptions): Promise<Outcome> {
  const root = await solveGame(game, stage(options, 0, 0.6));
  return unfold(game, root as Solution, stage(options, 0.6, 1));
}

/** Follows every step of the strategy of a solved game of numbers. */
export async function unfold(
  game: Game,
  root: Solution,
  { signal, onProgress }: Watch,
): Promise<Outcome> {
  const ledger = new Ledger(game);
  const pending = [{ step: root, before: 0 }];
  for (let done = 0, top = pending.pop(); top; done++, top = pending.pop()) {
    const { step } = top;
    const before = ledger.record(step, top.before);
    const inTurns = step.to - step.from >= LEAST_IN_TURNS;
    const lower = inTurns ? await step.lowerAsync({ signal }) : step.lower();
    const higher = inTurns ? await step.higherAsync({ signal }) : step.higher();
    for (const part of [higher, lower]) if (part) pending.push({ step: part, before });
    if (inTurns) onProgress?.(done / ledger.payments.length);
  }
  // The solver's own figure, which floats added in another order would miss by a little.
  return { ...ledger.outcome(), [game.objective]: root.cost };
}

/** Always the middle guess, rounded down. */
export function bisect(game: Game): Outcome {
  const omitted = game.prices ? undefined : whyNotFollowed(game);
  if (omitted) return { worst: paidForLastSecret(game), omitted };
  const ledger = new Ledger(game);
  const visit = (from: number, to: number, before: number): void => {
    if (from > to) return;
    const guess = Math.floor((from + to) / 2);
    const paid = ledger.record({ from, to, guess }, before);
    visit(from, guess - 1, paid);
    visit(guess + 1, to, paid);
  };
  visit(Number(game.from), Number(game.to), 0);
  return ledger.outcome();
}

/** In a range, that is bisection's worst: the higher part is never the shorter, and is dearer. */
function paidForLastSecret(game: Game): Money {
  let paid: Money = 0;
  for (let from = game.from; from < lastSecret(game); ) {
    const guess = (from + game.to) / 2n;
    paid = add(paid, priceOf(game, guess));
    from = guess + 1n;
  }
  return paid;
}

/** Collects what each secret pays, from the steps of a strategy. */
class Ledger {
  readonly payments: Float64Array;
  private readonly origin: number;

  constructor(private readonly game: Game) {
    this.payments = new Float64Array(Number(lastSecret(game) - game.from) + 1);
    this.origin = Number(game.from);
  }

  /** Notes the secrets that this step finds, and returns what is paid on going past it. */
  record({ from, to, guess }: Pick<Solution, "from" | "to" | "guess">, before: number): number {
    const index = guess - this.origin;
    const paid = before + (this.game.prices?.[index] ?? guess);
    if (this.game.rules === "guess") {
      this.payments[index] = before;
    } else {
      if (guess === from) this.payments[index] = paid;
      if (guess === to) this.payments[index + 1] = paid;
    }
    return paid;
  }

  outcome(): Outcome {
    const { payments } = this;
    const weights = weightsOf(this.game);
    const total = payments.reduce((sum, paid, index) => sum + paid * (weights?.[index] ?? 1), 0);
    const weight = weights?.reduce((sum, each) => sum + each) ?? payments.length;
    const worst = payments.reduce((most, paid) => Math.max(most, paid));
    const whole = this.game.prices?.every(Number.isInteger) ?? true;
    if (
      worst <= (whole ? Number.MAX_SAFE_INTEGER : Number.MAX_VALUE) &&
      total + weight < Infinity
    ) {
      return { worst, average: total / weight, payments };
    }
    return { omitted: "the payments are too large to add exactly" };
  }
}

function whyNotFollowed(game: Game): string | undefined {
  if (game.to - game.from >= MOST_FOLLOWED) {
    return "an average follows every secret, which is done for up to 10^6 guesses";
  }
  return fitsNumbers(game) ? undefined : "an average is given only for a range that ends by 10^14";
}

function whyNotAveraged(game: Game): string | undefined {
  if (game.to - game.from < MOST_AVERAGED) return whyNotFollowed(game);
  return "the best average takes n³ time, and is compared for up to 5,000 guesses";
}

/** The options for one stage of the work, whose progress fills `start..end` of the whole. */
function stage(options: AsyncOptions, start: number, end: number): AsyncOptions {
  return { ...options, onProgress: (done) => options.onProgress?.(start + done * (end - start)) };
}

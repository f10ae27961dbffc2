// What each secret pays under one strategy: a solved one, or plain bisection.

import type { AsyncOptions, Solution, Trial } from "../../index.js";
import { type Amount, listFor, paymentFor, totalPaid } from "../internal.js";
import { type AnyGame, endsOf, sizeOf } from "../model/game.js";

/** To follow every secret takes a solve for each guess. */
const MOST_FOLLOWED = 1_000_000;

/** Up to here, no payment in a range passes 2^53. */
const MOST_BY_NUMBERS = 1e14;

/** A part with fewer guesses is solved in less time than a turn of the event loop takes. */
const LEAST_IN_TURNS = 200;

/** How one strategy fares. A figure that is missing has its reason in `omitted`. */
export interface Outcome {
  worst?: Amount;
  average?: number;
  /** What each secret pays, from the lowest up. Missing where they are too many to follow. */
  payments?: Float64Array;
  omitted?: string;
}

export function whyNoAverage(game: AnyGame): string | undefined {
  return endsOf(game).to > MOST_BY_NUMBERS
    ? "an average is given only for a range that ends by 10^14"
    : undefined;
}

export function whyNotFollowed(game: AnyGame): string | undefined {
  const tooMany = "the other figures follow every secret, which is done for up to 10^6 guesses";
  return whyNoAverage(game) ?? (sizeOf(game) > MOST_FOLLOWED ? tooMany : undefined);
}

/** Follows every step of a strategy. */
export async function unfold(
  game: AnyGame,
  root: Solution<Amount>,
  { signal, onProgress }: AsyncOptions,
): Promise<Outcome> {
  const ledger = new Ledger(game);
  const pending = [{ step: root, before: 0 }];
  for (let done = 0, top = pending.pop(); top; done++, top = pending.pop()) {
    const { step, before } = top;
    const [from, to, guess] = [Number(step.from), Number(step.to), Number(step.guess)];
    const [ifLower, ifHigher] = ledger.record(from, to, guess, before);
    const inTurns = to - from >= LEAST_IN_TURNS;
    const lower = inTurns ? await step.lowerAsync({ signal }) : step.lower();
    const higher = inTurns ? await step.higherAsync({ signal }) : step.higher();
    if (higher) pending.push({ step: higher, before: ifHigher });
    if (lower) pending.push({ step: lower, before: ifLower });
    if (inTurns) onProgress?.(done / ledger.payments.length);
  }
  // The solver's own figure, which floats added in another order would miss by a little.
  return { ...ledger.outcome(), [game.objective]: Number(root.cost) };
}

/** Always the middle guess, rounded down. */
export function plainBisection(game: AnyGame): Outcome {
  if (!game.prices && !game.weights && whyNotFollowed(game)) {
    const [worst, omitted] = [paidForLastSecret(game), whyNoAverage(game)];
    return omitted ? { worst, omitted } : { worst, average: averageByBisection(game) };
  }
  const ledger = new Ledger(game);
  const visit = (from: number, to: number, before: number): void => {
    if (from > to) return;
    const guess = Math.floor((from + to) / 2);
    const [ifLower, ifHigher] = ledger.record(from, to, guess, before);
    visit(from, guess - 1, ifLower);
    visit(guess + 1, to, ifHigher);
  };
  visit(Number(game.from), Number(endsOf(game).to), 0);
  return ledger.outcome();
}

/** In a range, that is bisection's worst: the higher part is never the shorter, and is dearer. */
function paidForLastSecret(game: AnyGame): Amount {
  const trials: Trial<bigint>[] = [];
  for (let { from, to } = endsOf(game); from < to + (game.rules === "guess" ? 0n : 1n); ) {
    const guess = (from + to) / 2n;
    trials.push({ guess, answer: "higher" });
    from = guess + 1n;
  }
  return totalPaid(game, trials);
}

/**
 * In a range, the parts of one length differ only in where they start, and each depth has at most
 * two lengths. So this keeps, for each number of guesses, how many such parts there are, and the sum
 * of their first guesses.
 */
function averageByBisection(game: AnyGame): number {
  const { from, to } = endsOf(game);
  const extra = game.rules === "guess" ? 0n : 1n;
  const parts = new Map([[to - from + 1n, { count: 1n, firsts: from }]]);
  const add = (size: bigint, count: bigint, firsts: bigint): void => {
    const known = parts.get(size) ?? { count: 0n, firsts: 0n };
    if (size > 0n) parts.set(size, { count: known.count + count, firsts: known.firsts + firsts });
  };
  let total = 0n;
  for (const [size, { count, firsts }] of parts) {
    parts.delete(size);
    const below = (size - 1n) / 2n;
    const guesses = firsts + count * below;
    total += guesses * (size - 1n + 2n * extra);
    add(below, count, firsts);
    add(size - 1n - below, count, guesses + count);
  }
  return Number(total) / Number(to - from + 1n + extra);
}

/** Collects what each secret pays, from the steps of a strategy. */
class Ledger {
  readonly payments: Float64Array;

  constructor(private readonly game: AnyGame) {
    const { from, to } = endsOf(game);
    this.payments = new Float64Array(Number(to - from) + (game.rules === "guess" ? 1 : 2));
  }

  /** Notes the secrets that a step finds. Returns what is paid on going below it, and above it. */
  record(from: number, to: number, guess: number, before: number): [number, number] {
    const { game, payments } = this;
    const index = guess - Number(game.from);
    const ifLower = before + Number(paymentFor(game, guess, "lower"));
    const ifHigher = before + Number(paymentFor(game, guess, "higher"));
    if (game.rules === "guess") {
      payments[index] = before;
    } else {
      if (guess === from) payments[index] = ifLower;
      if (guess === to) payments[index + 1] = ifHigher;
    }
    return [ifLower, ifHigher];
  }

  outcome(): Outcome {
    const { payments } = this;
    const { prices = [], weights } = this.game;
    const total = payments.reduce((sum, paid, index) => sum + paid * (weights?.[index] ?? 1), 0);
    const weight = weights?.reduce((sum, each) => sum + each) ?? payments.length;
    const worst = payments.reduce((most, paid) => Math.max(most, paid));
    const lists = [listFor(prices, "lower"), listFor(prices, "higher")];
    const whole = lists.every((list) => list.every(Number.isInteger));
    const exact = worst <= (whole ? Number.MAX_SAFE_INTEGER : Number.MAX_VALUE);
    if (exact && total + weight < Infinity) return { worst, average: total / weight, payments };
    return exact && weights
      ? { omitted: "the weights are too large to add; divide them all by the same number" }
      : { omitted: "the payments are too large to add exactly" };
  }
}

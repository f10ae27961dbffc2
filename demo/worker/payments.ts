// What each secret pays under the chosen strategy and under plain bisection, as columns to draw.

import { bisect, type Outcome, unfold, whyNotFollowed } from "../../src/compare/outcome.js";
import { Position, paymentFor } from "../../src/internal.js";
import { endsOf } from "../../src/text/labelled.js";
import { grouped } from "../text.js";
import type { Strategy, Watch } from "./strategy.js";

/** Up to this many guesses, a whole strategy unfolds in a moment. */
const MOST_DRAWN = 100_000;
const MOST_COLUMNS = 128;

export interface Figure {
  value: number;
  text: string;
}

export interface Totals {
  worst?: Figure;
  average?: Figure;
}

/** One secret, or the highest figures of several neighbours. */
export interface Column {
  /** As counted from the lowest secret. */
  first: number;
  last: number;
  names: [string, string];
  best: Figure;
  plain: Figure;
  price?: Figure;
}

export interface Picture {
  objective: keyof Totals;
  best: Totals;
  plain: Totals;
  columns: Column[];
  /** Why there are no columns. */
  omitted?: string;
}

export async function pictureOf(strategy: Strategy, watch: Watch): Promise<Picture> {
  const { game } = strategy.labelled;
  const { from, to } = endsOf(game);
  const drawn = to - from < MOST_DRAWN && !whyNotFollowed(game);
  const root = Position.detailsOf(await strategy.at([], watch)).strategy;
  const best: Outcome =
    drawn && root ? await unfold(game, root, watch) : { [game.objective]: root?.cost };
  const plain = bisect(game);
  const totals = {
    objective: game.objective,
    best: totalsOf(strategy, best),
    plain: totalsOf(strategy, plain),
  };
  if (best.payments && plain.payments) {
    return { ...totals, columns: columnsOf(strategy, best.payments, plain.payments) };
  }
  const omitted = drawn
    ? "Some payments are too large to add exactly, so there is no picture."
    : "The picture is drawn for up to 100,000 guesses, none past 10^14.";
  return { ...totals, columns: [], omitted };
}

function totalsOf(strategy: Strategy, { worst, average }: Outcome): Totals {
  const totals: Totals = {};
  if (worst !== undefined) totals.worst = { value: Number(worst), text: strategy.sum(worst) };
  if (average !== undefined) {
    totals.average = { value: average, text: grouped(strategy.words.average(average)) };
  }
  return totals;
}

function columnsOf(strategy: Strategy, best: Float64Array, plain: Float64Array): Column[] {
  const { game } = strategy.labelled;
  const { from, to } = endsOf(game);
  const secret = (index: number): bigint => from + BigInt(index);
  const prices = Float64Array.from({ length: Number(to - from) + 1 }, (_, index) =>
    Number(paymentFor(game, secret(index), "pass")),
  );
  const width = Math.ceil(best.length / MOST_COLUMNS);
  return Array.from({ length: Math.ceil(best.length / width) }, (_, index) => {
    const first = index * width;
    const last = Math.min(first + width, best.length) - 1;
    const highest = (values: Float64Array): Figure => {
      const value = Math.max(...values.subarray(first, last + 1));
      return { value, text: strategy.sum(value) };
    };
    return {
      first,
      last,
      names: [strategy.name(secret(first)), strategy.name(secret(last))],
      best: highest(best),
      plain: highest(plain),
      price: first < prices.length ? highest(prices) : undefined,
    };
  });
}

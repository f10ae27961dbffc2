// What each secret pays under the chosen strategy and under plain bisection, ready to draw.

import type { Objective } from "../../src/index.js";
import {
  type Outcome,
  plainBisection,
  unfold,
  whyNotFollowed,
} from "../../src/tools/compare/outcome.js";
import { type Amount, Position } from "../../src/tools/internal.js";
import { endsOf } from "../../src/tools/model/game.js";
import { sentence } from "../text.js";
import { type PictureColumn, pictureColumns } from "./columns.js";
import type { Strategy, Watch } from "./strategy.js";
import type { PageWords } from "./words.js";

/** Up to this many guesses, a whole strategy unfolds in a moment. */
const MOST_DRAWN = 100_000;

const TOO_MANY =
  "the picture and the missing figures need every secret to be followed, which the page does for up to 100,000 guesses, none past 10^14";

const WHERE = { worst: "in the worst case", average: "on average" };

/** Two averages that differ by a smaller share are the same sum, added in another order. */
const NOISE = 1e-12;

/** The `text` is the `figure` with its unit. */
export type Totals = Partial<Record<Objective, { value: number; figure: string; text: string }>>;

export interface Picture {
  /** The chosen strategy, and plain bisection. */
  best: Totals;
  plain: Totals;
  /** How the two compare, in a sentence. */
  saving: string;
  unit?: string;
  columns: PictureColumn[];
  /** Why there are no columns, and why any total is missing. */
  omitted?: string;
}

export async function pictureOf(strategy: Strategy, watch: Watch): Promise<Picture> {
  const { words } = strategy;
  const { game, unit } = words.labelled;
  const { from, to } = endsOf(game);
  const root = Position.detailsOf(await strategy.at([], watch)).strategy;
  const best: Outcome =
    root && to - from < MOST_DRAWN && !whyNotFollowed(game)
      ? await unfold(game, root, watch)
      : { [game.objective]: root?.cost, omitted: TOO_MANY };
  const plain = plainBisection(game);
  const omitted = best.omitted ?? plain.omitted;
  return {
    best: totalsOf(words, best),
    plain: totalsOf(words, plain),
    saving: savingOf(words, best, plain),
    unit,
    columns:
      best.payments && plain.payments ? pictureColumns(words, best.payments, plain.payments) : [],
    omitted: omitted && sentence(omitted),
  };
}

function totalsOf(words: PageWords, outcome: Outcome): Totals {
  const totals: Totals = {};
  for (const goal of ["worst", "average"] as const) {
    const value = outcome[goal];
    if (value === undefined) continue;
    const figure = words.style.number(words.figure(value, goal));
    totals[goal] = { value: Number(value), figure, text: words.payment(value, goal) };
  }
  return totals;
}

/** The chosen objective first, and then what it gives up. */
function savingOf(words: PageWords, best: Outcome, plain: Outcome): string {
  const { objective } = words.game;
  const goals = [objective, objective === "worst" ? "average" : "worst"] as const;
  const phrases = goals.flatMap((goal) => {
    const [ours, theirs] = [best[goal], plain[goal]];
    if (ours === undefined || theirs === undefined) return [];
    return `${difference(words, goal, ours, theirs)} ${WHERE[goal]}`;
  });
  if (phrases.length === 0) return "";
  return `Against plain bisection, this strategy pays ${phrases.join(", and ")}.`;
}

function difference(words: PageWords, goal: Objective, ours: Amount, theirs: Amount): string {
  const gap = gapOf(words, goal, ours < theirs ? [ours, theirs] : [theirs, ours]);
  if (Number(gap) === 0) return "the same";
  const percent = Number(((100 * Number(gap)) / Number(theirs)).toFixed(1));
  const share = percent > 0 && percent < Infinity ? ` (${percent}%)` : "";
  return `${words.payment(gap, goal)} ${ours < theirs ? "less" : "more"}${share}`;
}

/** Exact, but for the digits that floats make up. */
function gapOf(words: PageWords, goal: Objective, [less, more]: Amount[]): Amount {
  if (goal === "worst" && !words.game.prices) return BigInt(more) - BigInt(less);
  if (goal === "worst") return Number(words.sum(more)) - Number(words.sum(less));
  const gap = Number(more) - Number(less);
  return gap > Number(more) * NOISE ? gap : 0;
}

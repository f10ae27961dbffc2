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

/** Up to this many guesses, a whole strategy unfolds in a moment. */
const MOST_DRAWN = 100_000;

const TOO_MANY =
  "the picture and the missing figures need every secret to be followed, which the page does for up to 100,000 guesses, none past 10^14";

const WHERE = { worst: "in the worst case", average: "on average" };

export type Totals = Partial<Record<Objective, { value: number; text: string }>>;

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
  const { game, unit } = strategy.labelled;
  const { from, to } = endsOf(game);
  const root = Position.detailsOf(await strategy.at([], watch)).strategy;
  const best: Outcome =
    root && to - from < MOST_DRAWN && !whyNotFollowed(game)
      ? await unfold(game, root, watch)
      : { [game.objective]: root?.cost, omitted: TOO_MANY };
  const plain = plainBisection(game);
  const omitted = best.omitted ?? plain.omitted;
  return {
    best: totalsOf(strategy, best),
    plain: totalsOf(strategy, plain),
    saving: savingOf(strategy, best, plain),
    unit,
    columns:
      best.payments && plain.payments
        ? pictureColumns(strategy, best.payments, plain.payments)
        : [],
    omitted: omitted && sentence(omitted),
  };
}

function totalsOf(strategy: Strategy, { worst, average }: Outcome): Totals {
  const totals: Totals = {};
  if (worst !== undefined) totals.worst = { value: Number(worst), text: strategy.sum(worst) };
  if (average !== undefined) totals.average = { value: average, text: strategy.average(average) };
  return totals;
}

/** The chosen objective first, and then what it gives up. */
function savingOf(strategy: Strategy, best: Outcome, plain: Outcome): string {
  const { objective } = strategy.words.game;
  const goals = [objective, objective === "worst" ? "average" : "worst"] as const;
  const phrases = goals.flatMap((goal) => {
    const [ours, theirs] = [best[goal], plain[goal]];
    if (ours === undefined || theirs === undefined) return [];
    return `${difference(strategy, goal, ours, theirs)} ${WHERE[goal]}`;
  });
  if (phrases.length === 0) return "";
  return `Against plain bisection, this strategy pays ${phrases.join(", and ")}.`;
}

/** Of the figures as they are shown, so that it agrees with them. */
function difference(strategy: Strategy, goal: Objective, ...figures: Amount[]): string {
  const { words } = strategy;
  const round = (money: Amount): Amount =>
    goal === "worst" ? words.sum(money) : words.average(money);
  const [ours, theirs] = figures.map(round);
  const [less, more] = ours < theirs ? [ours, theirs] : [theirs, ours];
  const isWhole = goal === "worst" && !words.game.prices;
  const gap = isWhole ? BigInt(more) - BigInt(less) : round(Number(more) - Number(less));
  if (Number(gap) === 0) return "the same";
  const percent = Number(((100 * Number(gap)) / Number(theirs)).toFixed(1));
  const share = percent > 0 && percent < Infinity ? ` (${percent}%)` : "";
  return `${words.style.money(gap)} ${ours < theirs ? "less" : "more"}${share}`;
}

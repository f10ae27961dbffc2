// A position in words: for the answer, the tree and the play.

import type { Answer } from "../../src/index.js";
import { paymentFor } from "../../src/internal.js";
import { endsOf } from "../../src/text/labelled.js";
import type { Move } from "../state.js";
import { brief, clipped, grouped, sentence } from "../text.js";
import type { At, Strategy, Watch } from "./strategy.js";

export interface Solved {
  average: boolean;
  unit?: string;
  step: Step;
  ms: number;
}

export interface Step {
  /** The guess, or what a finished search has found. */
  title: string;
  /** Absent once the search is over. */
  next?: {
    guess: bigint;
    /** Those that the answers so far allow. */
    answers: Answer[];
    /** Absent in a range, where it is the guess. */
    price?: string;
    cost: string;
    outlook: string;
    /** Absent where this guess is the only one left. */
    span?: string;
  };
}

export interface Turn {
  step: Step;
  invitation: string;
  question: string;
  account: string;
  trail: { name: string; answer: Answer; paid: string }[];
  /** The first and the last, as counted from the lowest secret. */
  candidates: [number, number];
}

export async function answerOf(strategy: Strategy, watch: Watch): Promise<Solved> {
  const start = performance.now();
  const step = await stepOf(strategy, [], watch);
  const ms = performance.now() - start;
  return { average: strategy.words.game.objective === "average", unit: strategy.unit, step, ms };
}

export async function stepOf(strategy: Strategy, moves: Move[], watch: Watch): Promise<Step> {
  return describe(strategy, await strategy.at(moves, watch));
}

export async function turnOf(strategy: Strategy, moves: Move[], watch: Watch): Promise<Turn> {
  const { words } = strategy;
  const { game, labels } = strategy.labelled;
  const position = await strategy.at(moves, watch);
  const { guess, first, last } = position;
  const step = describe(strategy, position);
  const all = spanOf(strategy, endsOf(game));
  const name = labels ? `“${step.title}”` : step.title;
  const [invitation, question] =
    game.rules === "guess"
      ? [`Think of a secret from ${all}, and answer truly.`, `Is it ${name}?`]
      : [`Think of the first to fail, from ${all}, or let none fail.`, `Does ${name} pass?`];
  const account =
    guess !== null
      ? `Its price is ${strategy.price(guess)}. ${sentence(words.outlook(position))}`
      : words.bill(position);
  return {
    step,
    invitation,
    question: guess !== null ? question : `${step.title}.`,
    account: `${grouped(account)} ${guess === null ? "" : (words.caveat(position) ?? "")}`.trim(),
    trail: moves.map(({ guess, answer }) => {
      const paid = strategy.sum(paymentFor(game, guess, answer));
      return { name: strategy.name(guess), answer, paid };
    }),
    candidates: [
      Number(BigInt(first) - BigInt(game.from)),
      Number(BigInt(last) - BigInt(game.from)),
    ],
  };
}

function describe(strategy: Strategy, position: At): Step {
  const { words } = strategy;
  const { game, labels } = strategy.labelled;
  const { guess, remaining } = position;
  if (guess === null) {
    if (words.isNone(position.first)) return { title: "None fails" };
    // It may open with a label, whose letter case and digits must stay.
    const verdict = words.verdict(position, true);
    const title = game.rules === "guess" ? `T${verdict.slice(1)}` : verdict;
    return { title: labels ? title : grouped(title) };
  }
  const cost = remaining === null ? "" : strategy.cost(remaining);
  const goal = game.objective === "worst" ? "at most" : "on average";
  const span = words.ends(position);
  return {
    title: strategy.name(guess),
    next: {
      guess: BigInt(guess),
      answers: words.answers(position),
      price: game.prices && strategy.price(guess),
      cost,
      outlook: cost ? `${goal} ${cost}` : "working round skips",
      span: span.from < span.to ? spanOf(strategy, span) : undefined,
    },
  };
}

function spanOf(strategy: Strategy, { from, to }: { from: bigint; to: bigint }): string {
  const shorten = strategy.labelled.labels ? clipped : brief;
  return `${shorten(strategy.name(from))} to ${shorten(strategy.name(to))}`;
}

// A position in words: for the answer, the tree and the play.

import type { Watch } from "../../src/search/game.js";
import { ANSWERS, type Answer, type Position } from "../../src/search/position.js";
import { NOT_PROVED } from "../../src/text/words.js";
import type { Move } from "../state.js";
import { brief, clipped, grouped, sentence } from "../text.js";
import type { Strategy } from "./strategy.js";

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
  return { average: strategy.game.objective === "average", unit: strategy.unit, step, ms };
}

export async function stepOf(strategy: Strategy, moves: Move[], watch: Watch): Promise<Step> {
  return describe(strategy, await strategy.at(moves, watch));
}

export async function turnOf(strategy: Strategy, moves: Move[], watch: Watch): Promise<Turn> {
  const { game, words } = strategy;
  const position = await strategy.at(moves, watch);
  const { next, known } = position;
  const step = describe(strategy, position);
  const all = spanOf(strategy, game);
  const name = game.labels ? `“${step.title}”` : step.title;
  const [invitation, question] =
    game.rules === "guess"
      ? [`Think of a secret from ${all}, and answer truly.`, `Is it ${name}?`]
      : [`Think of the first to fail, from ${all}, or let none fail.`, `Does ${name} pass?`];
  const account = next
    ? `Its price is ${strategy.price(next.guess)}. ${sentence(words.outlook(position, next))}`
    : words.bill(position);
  return {
    step,
    invitation,
    question: next ? question : `${step.title}.`,
    account: grouped(account) + (next?.proved === false ? ` ${NOT_PROVED}` : ""),
    trail: moves.map(({ guess, answer }) => {
      const paid = answer === "right" ? "0" : strategy.price(guess);
      return { name: strategy.name(guess), answer, paid };
    }),
    candidates: [Number(known.first - game.from), Number(known.last - game.from)],
  };
}

function describe(strategy: Strategy, position: Position): Step {
  const { game, words } = strategy;
  if (!position.next) {
    // It may open with a label, whose letter case and digits must stay.
    const verdict = words.verdict(position).replace(/^the secret/, "The secret");
    if (verdict === "none fails") return { title: "None fails" };
    return { title: game.labels ? verdict : grouped(verdict) };
  }
  const { guess } = position.next;
  const cost = strategy.cost(position.next.cost);
  return {
    title: strategy.name(guess),
    next: {
      guess,
      answers: ANSWERS[game.rules].filter((answer) => position.allows(guess, answer)),
      price: game.prices && strategy.price(guess),
      cost,
      outlook: `${game.objective === "worst" ? "at most" : "on average"} ${cost}`,
      span: position.span.from < position.span.to ? spanOf(strategy, position.span) : undefined,
    },
  };
}

function spanOf(strategy: Strategy, { from, to }: Position["span"]): string {
  const shorten = strategy.game.labels ? clipped : brief;
  return `${shorten(strategy.name(from))} to ${shorten(strategy.name(to))}`;
}

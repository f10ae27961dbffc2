// A position in words: for the answer, the tree and the play.

import type { Answer } from "../../src/index.js";
import { type Amount, paymentFor } from "../../src/tools/internal.js";
import { givenEndsOf } from "../../src/tools/model/labelled.js";
import { type At, openAnswers, openGuesses } from "../../src/tools/model/position.js";
import type { Move } from "../state.js";
import { sentence } from "../text.js";
import type { Strategy, Watch } from "./strategy.js";

/** The most letters of a label at one end of a span. */
const IN_SPAN = 18;

const GOALS = { worst: "Least payment that guarantees a win", average: "Least average payment" };
const OUTLOOKS = { worst: "at most", average: "on average" };
const FROM_THE_END = " Rows are counted from the list’s end.";

export interface SolvedView {
  goal: string;
  cost: string;
  guess: string;
  /** To copy. A number has no unit and no commas. */
  plain: { cost: string; guess: string };
  ms: number;
}

export interface StepView {
  /** The guess, or what a finished search has found. */
  title: string;
  shortTitle: string;
  /** Absent once the search is over. */
  next?: {
    guess: bigint;
    /** Those that the answers so far allow. */
    answers: Answer[];
    facts: string[];
  };
}

export interface TurnView {
  step: StepView;
  invitation: string;
  question: string;
  account: string;
  trail: { name: string; answer: Answer; paid: string }[];
  /** The first and the last, as counted from the lowest secret. */
  candidates: [number, number];
}

export async function solvedView(strategy: Strategy, watch: Watch): Promise<SolvedView> {
  const { inFull, labelled } = strategy;
  const start = performance.now();
  const { guess, remaining } = await strategy.at([], watch);
  const ms = performance.now() - start;
  const { objective } = labelled.game;
  const cost = inFull.figure(remaining ?? 0, objective);
  const first = guess ?? labelled.game.from;
  return {
    goal: GOALS[objective],
    cost: inFull.style.money(cost),
    guess: inFull.name(first),
    plain: { cost: String(cost), guess: labelled.rows ? inFull.name(first) : String(first) },
    ms,
  };
}

export async function stepView(strategy: Strategy, moves: Move[], watch: Watch): Promise<StepView> {
  return describe(strategy, await strategy.at(moves, watch));
}

export async function turnView(strategy: Strategy, moves: Move[], watch: Watch): Promise<TurnView> {
  const { words } = strategy;
  const { game } = strategy.labelled;
  const position = await strategy.at(moves, watch);
  const { guess, first, last } = position;
  const step = describe(strategy, position);
  const offsetOf = (secret: Amount): number => Number(BigInt(secret) - BigInt(game.from));
  return {
    step,
    invitation: invitationOf(strategy) + (strategy.labelled.reversed ? FROM_THE_END : ""),
    question: guess === null ? `So ${step.title}.` : questionOf(strategy, guess),
    account: accountOf(strategy, position),
    trail: moves.map(({ guess, answer }) => ({
      name: words.name(guess, Infinity),
      answer,
      paid: words.payment(paymentFor(game, guess, answer)),
    })),
    candidates: [offsetOf(first), offsetOf(last)],
  };
}

function invitationOf(strategy: Strategy): string {
  const { game, lastFails } = strategy.labelled;
  const { from, to } = givenEndsOf(strategy.labelled);
  const all = spanOf(strategy, from, to);
  if (game.rules === "guess") return `Think of a secret from ${all}, and answer truly.`;
  return `Think of the first to fail, from ${all}${lastFails ? "" : ", or let none fail"}.`;
}

function questionOf({ inFull }: Strategy, guess: Amount): string {
  const name = inFull.name(guess, Infinity, true);
  return inFull.game.rules === "guess" ? `Is it ${name}?` : `Does ${name} pass?`;
}

function accountOf({ words }: Strategy, at: At): string {
  if (at.guess === null) return words.bill(at);
  const price = `Its price is ${words.price(at.guess)}.`;
  return [price, sentence(words.outlook(at)), words.caveat(at)].filter(Boolean).join(" ");
}

function describe(strategy: Strategy, at: At): StepView {
  const { words, inFull } = strategy;
  const { guess } = at;
  if (guess === null) {
    return { title: inFull.verdict(at, true), shortTitle: words.verdict(at, true) };
  }
  const { from, to } = openGuesses(words.game, at);
  const facts = [outlookOf(strategy, at)];
  if (words.game.prices) facts.unshift(`price ${words.price(guess)}`); // in a range, it is the guess
  if (from < to) facts.unshift(`of ${spanOf(strategy, from, to)}`);
  return {
    title: inFull.name(guess),
    shortTitle: words.name(guess),
    next: { guess: BigInt(guess), answers: openAnswers(words.game, at), facts },
  };
}

function outlookOf({ words }: Strategy, { remaining }: At): string {
  if (remaining === null) return "working round skipped guesses";
  const { objective } = words.game;
  return `${OUTLOOKS[objective]} ${words.payment(remaining, objective)}`;
}

/** Two long numbers may differ only in the digits that are left out. */
function spanOf({ words, inFull }: Strategy, from: bigint, to: bigint): string {
  const [first, last] = [from, to].map((end) => words.name(end, IN_SPAN));
  return first === last ? `${inFull.name(from)} to ${inFull.name(to)}` : `${first} to ${last}`;
}

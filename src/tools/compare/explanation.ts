// Why a game costs what it does: what each first guess near the best would cost, and who pays most;
// or what every part of it costs.

import type { AsyncOptions, Method, Solution } from "../../index.js";
import { InputError } from "../errors.js";
import {
  type Amount,
  checkGame,
  partBetween,
  paymentFor,
  type Side,
  toInput,
} from "../internal.js";
import { type AnyGame, endsOf, guessIn, inputOf, sizeOf, solveGame } from "../model/game.js";
import { optionsForStage } from "./stage.js";

const BOTH = ["lower", "higher"] as const;

/** A game of up to so many guesses shows them all, and has a table narrow enough to read. */
const MOST_IN_FULL = 30;

/** In a larger one, on each side of the best guess. */
const MOST_NEIGHBOURS = 3;

/**
 * A neighbour takes as long as the game itself. So a method shows them all up to the first of these
 * sizes, one on each side up to the second, and none beyond.
 */
const SIZES_FOR_NEIGHBOURS: Record<Method, [number, number]> = {
  ladder: [1e50, Infinity],
  budget: [1e6, Infinity],
  sweep: [5e4, 3e5],
  quadratic: [1e4, 2e4],
  zoom: [1e5, 1e6],
  pruned: [4000, 8000],
  cubic: [2000, 4000],
};

/** A first guess, with the best play after it. A side on which no secret can lie has no cost. */
export interface Opening extends Partial<Record<Side, Amount>> {
  guess: bigint;
  total: Amount;
}

export interface Explanation {
  solution: Solution<Amount>;
  openings: Opening[];
  /** For the worst case. */
  dearest?: { secret: Amount; guesses: Amount[]; paid: Amount };
}

export async function explain(game: AnyGame, options: AsyncOptions = {}): Promise<Explanation> {
  const solution = await solveGame(game, optionsForStage(options, 0, 0.2));
  const best = BigInt(solution.guess);
  const [forAll, forOne] = SIZES_FOR_NEIGHBOURS[solution.method];
  const size = sizeOf(game);
  const neighbours = size <= forAll ? MOST_NEIGHBOURS : size <= forOne ? 1 : 0;
  const guesses = around(game, best, size <= MOST_IN_FULL ? size : neighbours);

  const openings: Opening[] = [];
  const shareAt = (parts: number): number => 0.2 + (0.7 * parts) / (2 * guesses.length);
  let done = 0;
  for (const guess of guesses) {
    const parts: Partial<Record<Side, Amount>> = {};
    for (const side of BOTH) {
      const stage = optionsForStage(options, shareAt(done), shareAt(++done));
      if (!hasSecrets(game, guess, side)) continue;
      const part = await (guess === best
        ? follow(solution, side, stage)
        : solvePart(game, ...endsOn(game, guess, side), stage));
      parts[side] = part?.cost ?? 0;
    }
    // For the best, the solver's own figure, which floats added in another order would miss.
    const total = guess === best ? solution.cost : totalOf(game, guess, parts);
    openings.push({ guess, ...parts, total });
  }

  if (game.objective === "average") return { solution, openings };
  const secret = await dearestSecret(game, solution, options);
  const { signal, onProgress } = optionsForStage(options, 0.9, 1);
  const played = await solution.playAsync(secret, { signal, onProgress });
  return { solution, openings, dearest: { secret, ...played } };
}

/** Row i holds cost(i, j) for each guess j from i on. */
export async function costTable(game: AnyGame, options: AsyncOptions = {}): Promise<Amount[][]> {
  const { from, to } = endsOf(game);
  if (sizeOf(game) > MOST_IN_FULL) {
    const limit = `it takes at most ${MOST_IN_FULL} guesses, and this game has ${to - from + 1n}`;
    throw new InputError(`the table would be too wide to read: ${limit}`);
  }
  await solveGame(game, options); // refuses what the method does not take
  const rows: Amount[][] = [];
  for (let i = from; i <= to; i++) {
    const row: Amount[] = [];
    for (let j = i; j <= to; j++) row.push((await solvePart(game, i, j, options))?.cost ?? 0);
    rows.push(row);
  }
  return rows;
}

function around(game: AnyGame, best: bigint, reach: number): bigint[] {
  const { from, to } = endsOf(game);
  const guesses = Array.from({ length: 2 * reach + 1 }, (_, k) => best + BigInt(k - reach));
  return guesses.filter((guess) => guess >= from && guess <= to);
}

function hasSecrets(game: AnyGame, guess: bigint, side: Side): boolean {
  return game.rules === "threshold" || guess !== endsOf(game)[side === "lower" ? "from" : "to"];
}

function follow(
  step: Solution<Amount>,
  side: Side,
  { signal, onProgress }: AsyncOptions,
): Promise<Solution<Amount> | null> {
  return step[`${side}Async`]({ signal, onProgress });
}

/** The first and the last of the guesses on one side of `guess`. */
function endsOn(game: AnyGame, guess: bigint, side: Side): [bigint, bigint] {
  const { from, to } = endsOf(game);
  return side === "lower" ? [from, guess - 1n] : [guess + 1n, to];
}

/** The guesses from..to, as a game of their own. Null if there are none. */
async function solvePart(
  game: AnyGame,
  from: bigint,
  to: bigint,
  options: AsyncOptions,
): Promise<Solution<Amount> | null> {
  if (from > to) return null;
  const part = toInput(partBetween(checkGame(inputOf(game)), from, to));
  // A method that took the game need not take each part of it, and all are exact.
  return solveGame(part as AnyGame, { ...options, method: "auto" });
}

/** The recurrence: the dearer side, or for the average, each side by how likely it is. */
function totalOf(game: AnyGame, guess: bigint, parts: Partial<Record<Side, Amount>>): Amount {
  const [lower, higher] = BOTH.map((side) => {
    const part = parts[side];
    return part === undefined ? 0 : add(paymentFor(game, guess, side), part);
  });
  // biome-ignore lint/complexity/useMathMinMax: Math.max takes no bigints
  if (game.objective === "worst") return lower > higher ? lower : higher;
  const [ifLower, ifHigher] = chancesOf(game, guess);
  return ifLower * Number(lower) + ifHigher * Number(higher);
}

/** A guess that is not the best may cost more than a number holds exactly. */
function add(price: Amount, cost: Amount): Amount {
  const sum = Number(price) + Number(cost);
  const whole = [price, cost].every((amount) => Number.isInteger(Number(amount)));
  return whole && sum > Number.MAX_SAFE_INTEGER ? BigInt(price) + BigInt(cost) : sum;
}

/** That the secret lies on each side of a guess. */
function chancesOf(game: AnyGame, guess: bigint): number[] {
  const { weights } = game;
  const extra = game.rules === "threshold" ? 1 : 0;
  const index = Number(guess - BigInt(game.from));
  const size = sizeOf(game);
  if (!weights) return [index, size - 1 - index].map((count) => (count + extra) / (size + extra));
  const heaviest = weights.reduce((most, weight) => Math.max(most, weight)); // so no sum overflows
  const weigh = (some: number[]): number => some.reduce((sum, each) => sum + each / heaviest, 0);
  const sides = [weights.slice(0, index + extra), weights.slice(index + 1)];
  return sides.map((side) => weigh(side) / weigh(weights));
}

/** Takes the dearer side at each step. The higher comes first, as in a range it is the shorter way. */
async function dearestSecret(
  game: AnyGame,
  root: Solution<Amount>,
  { signal }: AsyncOptions,
): Promise<Amount> {
  for (let step = root; ; ) {
    const { guess, cost } = step;
    let dearest: { total: Amount; part: Solution<Amount> | null; side: Side } | undefined;
    for (const side of ["higher", "lower"] as const) {
      const part = await follow(step, side, { signal });
      if (!part && game.rules === "guess") continue;
      const total = add(paymentFor(game, guess, side), part?.cost ?? 0);
      if (!dearest || total > dearest.total) dearest = { total, part, side };
      if (total >= cost) break;
    }
    if (!dearest?.part)
      return dearest?.side === "higher" ? guessIn(game, BigInt(guess) + 1n) : guess;
    step = dearest.part;
  }
}

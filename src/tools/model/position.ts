// What is open at one step of a search.

import type { Answer, Search } from "../../index.js";
import { type Amount, ANSWERS } from "../internal.js";
import type { AnyGame } from "./game.js";

/** Where a search of any game stands. */
export type At = Search<Amount>;

/** The answers that may be true of the next guess. */
export function openAnswers({ rules }: AnyGame, { guess, first, last }: At): Answer[] {
  const ruledOut = [guess === first && "lower", guess === last && "higher"];
  return ANSWERS[rules].filter((answer) => !ruledOut.includes(answer));
}

/** The guesses that are left, skipped ones included. */
export function openGuesses({ rules }: AnyGame, { first, last }: At): { from: bigint; to: bigint } {
  return { from: BigInt(first), to: BigInt(last) - (rules === "guess" ? 0n : 1n) };
}

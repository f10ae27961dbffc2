// The page's one state. The form, the address and every panel are drawn from it.

import type { Answer } from "../src/index.js";

/** The game as its user wrote it: a string for each field of the form, under the field's name. */
export type Setup = Record<keyof typeof DEFAULTS, string>;

export interface Move {
  guess: bigint;
  answer: Answer;
  /** If it was made in an earlier game, with any doubt that it is true of this one. */
  kept?: { doubt?: string };
}

/** A game, and what has been played of it so far. */
export interface Play {
  setup: Setup;
  moves: Move[];
  /** The moves that each Restart took away, for Undo to bring back. */
  restarts?: Move[][];
  /** When a move was last made or taken back. */
  time?: number;
}

export interface State extends Play {
  /** The play of an earlier game. It waits for a game that its moves fit, until a move is made. */
  earlier?: Play;
}

export const EXAMPLE = `commit, minutes
a1f3, 6
b27c, 5
c9d0, 9
d4e8, 4
e5b1, 7
f08a, 35
07cd, 8
1e6f, 5
2b9a, 28
3fd2, 6
4c7e, 22
5a0b, 7
`;

/** How to read a table. Where one is empty, the reader infers it. */
export const NO_SETTINGS = {
  column: "",
  failColumn: "",
  label: "",
  weights: "",
  labels: "",
  header: "",
  reverse: "",
  /** Which of them came from a button, and for what table, in JSON: see worker/choices.ts. */
  chosen: "",
};

export const DEFAULTS = {
  kind: "range",
  n: "10",
  prices: EXAMPLE,
  rules: "guess",
  lastFails: "",
  objective: "worst",
  ...NO_SETTINGS,
};

export const FIELDS = Object.keys(DEFAULTS) as (keyof Setup)[];

/** Whether one play is later than another, and has all its moves and more. */
export function goesBeyond({ moves, time = 0 }: Play, other: Play): boolean {
  if (time <= (other.time ?? 0)) return false;
  const isShared = ({ guess, answer }: Move, index: number): boolean =>
    guess === moves[index].guess && answer === moves[index].answer;
  return moves.length > other.moves.length && other.moves.every(isShared);
}

export function isSame(a: Setup, b: Setup): boolean {
  return FIELDS.every((field) => a[field] === b[field]);
}

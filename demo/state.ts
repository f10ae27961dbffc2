// The page's state: a game, and the answers given in it. All that the page shows is drawn from these.

import type { Answer } from "../src/index.js";

/** The game as its user wrote it: a string for each field of the form, under the field's name. */
export type Setup = Record<keyof typeof DEFAULTS, string>;

export interface Move {
  guess: bigint;
  answer: Answer;
  /** Whether it was made in an earlier game. */
  kept?: boolean;
}

/** A game, and what has been played of it so far. */
export interface Play {
  setup: Setup;
  moves: Move[];
  /** The moves that each Restart took away, for Undo to bring back. */
  restarts?: Move[][];
}

/** The longest list that outlasts a reload, as browsers limit what a tab may store. */
export const MOST_KEPT = 5_000_000;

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
  allRows: "",
  separator: "",
  /** Which of them came from a button or an address, and for what table: see chosen.ts. */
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

export function isSame(a: Setup, b: Setup): boolean {
  return FIELDS.every((field) => a[field] === b[field]);
}

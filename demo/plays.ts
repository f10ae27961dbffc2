// Keeps the tab's answers. They are in its storage and not in its history, so that Back and Forward
// change the game alone, and never bring back an answer that was since taken back.

import { DEFAULTS, MOST_KEPT, type Play } from "./state.js";
import { store, stored } from "./storage.js";

/** Each change of game may read the list of every one of them again. */
const MOST_PLAYS = 20;

/** All the plays, while the storage lacks some of them. */
let unsaved: Play[] | undefined;

/** The latest comes first. */
export function loadPlays(): Play[] {
  const plays = unsaved ?? stored<Play[]>("plays") ?? [];
  return plays.map((play) => ({ ...play, setup: { ...DEFAULTS, ...play.setup } }));
}

/** Where the storage is short of room, the oldest are left out. Says whether the latest is saved. */
export function savePlays(all: Play[]): boolean {
  const plays = all.filter(hasAnswers).slice(0, MOST_PLAYS);
  const saved = plays.filter(({ setup }) => setup.prices.length <= MOST_KEPT);
  while (!store("plays", saved) && saved.length > 0) saved.pop();
  unsaved = saved.length < plays.length ? plays : undefined;
  return saved[0] === plays[0];
}

function hasAnswers({ moves, restarts = [] }: Play): boolean {
  return moves.length + restarts.length > 0;
}

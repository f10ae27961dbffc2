// What hilo bench is to race: one game, or 1..n for each of a list of sizes.

import { InputError, quote } from "../../tools/errors.js";
import { type AnyGame, endsOf } from "../../tools/model/game.js";
import { parseWhole } from "../../tools/words/parse.js";
import { type GameFlags, loadGame } from "../flags.js";

/** Such as 100,200, which could be one number too. 1,500 and 20,000 are surely one. */
const LIKE_SIZES = /^(?!\d(,\d{3})+$)[^,.]+(, *[1-9][^,.]*)+$/;

/** The cubic method is near its full speed here, and the textbook has time for every round. */
const DEFAULT_GAME = "500";

export async function loadOne(range: string | undefined, flags: GameFlags): Promise<AnyGame> {
  if (range && LIKE_SIZES.test(range)) {
    const cure = `give --sizes ${range.replaceAll(" ", "")}, or one number without commas`;
    throw new InputError(`${quote(range)} looks like a list of sizes: ${cure}`);
  }
  const isDefault = range === undefined && flags.prices === undefined;
  return (await loadGame(isDefault ? DEFAULT_GAME : range, flags)).game;
}

export function nameOfOne(game: AnyGame, flags: GameFlags): string {
  const { from, to } = endsOf(game);
  return flags.prices ? `${to} ${to === 1n ? "price" : "prices"}` : `${from}..${to}`;
}

export async function loadSizes(list: string, flags: GameFlags): Promise<Map<bigint, AnyGame>> {
  const games = new Map<bigint, AnyGame>();
  for (const n of parseSizes(list)) games.set(n, (await loadGame(`${n}`, flags)).game);
  return games;
}

/** They must rise, which also catches most commas that were meant to group digits. */
function parseSizes(list: string): bigint[] {
  const items = list.split(",").map((item) => item.trim());
  const refusal = (fault: string): InputError =>
    new InputError(`--sizes ${quote(list)} ${fault}; give a list such as 250,500,1000`);
  if (items.includes("")) throw refusal("lacks a size");
  if (items.slice(1).some((item) => /^0\d\d$/.test(item))) {
    throw refusal("has a comma within a number");
  }
  const sizes = items.map((item) => parseWhole(item));
  if (sizes.includes(0n)) throw refusal("has a size of 0");
  if (sizes.slice(1).some((n, index) => n <= sizes[index])) throw refusal("does not rise");
  return sizes;
}

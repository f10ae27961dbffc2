// The methods, and the order in which `auto` tries them.

import { type CheckedGame, isIntegral, sizeOf } from "../game/game.js";
import { budget } from "./budget/driver.js";
import { cubic } from "./cubic/driver.js";
import { ladder } from "./ladder/driver.js";
import type { Driver } from "./method.js";
import { pruned } from "./pruned/driver.js";
import { quadratic } from "./quadratic/driver.js";
import { sweep } from "./sweep/driver.js";
import { zoom } from "./zoom/driver.js";

const METHODS = [ladder, budget, sweep, quadratic, zoom, pruned, cubic] as const;

/** How a game is solved. Every method is exact. */
export type Method = (typeof METHODS)[number]["name"];

export type AnyDriver = Driver<Method>;

/** The values of the option `method`. The first is the default. */
export const METHOD_NAMES: readonly string[] = ["auto", ...METHODS.map(({ name }) => name)];

/**
 * The methods to try, in order. A short game starts with the table that needs least setting up,
 * but for the average of a range only a low one does: further up, the zoom method has little to do.
 * The cubic method never follows the pruned one, as it would lack the same memory, but later.
 */
export function methodsFor(game: CheckedGame, wanted: string): AnyDriver[] {
  if (wanted !== "auto") return METHODS.filter(({ name }) => name === wanted);
  const size = sizeOf(game);
  const full = size <= (isIntegral(game) ? 400 : 250) ? cubic : pruned;
  if (game.objective === "average") return game.to <= 500 ? [full, zoom] : [zoom, full];
  if (game.kind === "range") return [ladder, budget];
  if (size <= 32) return [budget, cubic, quadratic, sweep];
  if (size <= 200 || game.sorted) return [budget, quadratic, sweep, full];
  return [budget, sweep, quadratic, full];
}

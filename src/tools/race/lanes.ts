// Which SIMD lanes a game takes in Wasm, and how to make it take wider ones.

import type { Game } from "../../index.js";
import {
  type Amount,
  checkGame,
  laneBytesFor,
  listFor,
  pricesBySide,
  type Side,
  taskOf,
} from "../internal.js";
import { type AnyGame, inputOf, sizeOf } from "../model/game.js";

/** From the narrowest: a vector holds eight, four or two numbers. */
export const LANES = ["16-bit", "32-bit", "float"] as const;

export type Lanes = (typeof LANES)[number];

export const METHODS_WITH_LANES = ["cubic", "pruned"];

/** The game must be one that the cubic method takes. */
export function lanesOf(game: Game, cost: Amount): Lanes {
  const task = taskOf(checkGame(game));
  const weight = task.weights?.reduce((sum, each) => sum + each) ?? 1;
  return LANES[Math.log2(laneBytesFor(task, Math.round(Number(cost) * weight))) - 1];
}

/**
 * The same game in another unit of money, in which it needs wider lanes: its prices are as large as
 * 32 bits allow, or else fractions. The `scale` is a power of two, so that nothing rounds.
 */
export function widen(game: AnyGame, lanes: Lanes): { game: Game; scale: number } {
  const { limit } = taskOf(checkGame(inputOf(game)));
  const scale = 2 ** (lanes === "float" ? -32 : 30 - Math.floor(Math.log2(limit)));
  const { from, prices, rules, objective, weights } = game;
  const scaled = (side: Side): number[] => pricesOn(game, side).map((price) => price * scale);
  const lists = Array.isArray(prices ?? []) ? scaled("lower") : pricesBySide(rules, scaled);
  const wide = { from: Number(from), prices: lists, rules, objective, weights };
  return { game: inputOf(wide), scale };
}

/** Those that `widen` reaches. No unit makes much of a cost of 0. */
export function widerLanes(game: AnyGame, cost: Amount): Lanes[] {
  return LANES.slice(LANES.indexOf(lanesOf(inputOf(game), cost)) + 1).filter((lanes) => {
    const wide = widen(game, lanes);
    return lanesOf(wide.game, Number(cost) * wide.scale) === lanes;
  });
}

/** A range's prices too, as a list. */
export function pricesOn(game: AnyGame, side: Side): number[] {
  if (game.prices) return Array.from(listFor(game.prices, side));
  return Array.from({ length: sizeOf(game) }, (_, k) => Number(game.from) + k);
}

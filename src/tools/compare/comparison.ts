// What each secret pays under the best worst case, the best average and plain bisection.

import type { AsyncOptions } from "../../index.js";
import { limitOf } from "../internal.js";
import { type AnyGame, sizeOf, solveGame } from "../model/game.js";
import { type Outcome, plainBisection, unfold, whyNoAverage, whyNotFollowed } from "./outcome.js";
import { optionsForStage } from "./stage.js";

/** The best average of a list takes a table, which for so many is some seconds, and up to 400 MB. */
const MOST_AVERAGED = 10_000;

export interface Comparison {
  bestWorst: Outcome;
  bestAverage: Outcome;
  bisection: Outcome;
}

/** The game's own objective plays no part, and `method` is for the best worst case alone. */
export async function compare(game: AnyGame, options: AsyncOptions = {}): Promise<Comparison> {
  // Where the best average is solved at all, it is most of the work.
  const split = whyNotAveraged(game) ? 1 : 0.1;
  const bestWorst = await outcomeOf(
    { ...game, objective: "worst" },
    optionsForStage(options, 0, split),
  );
  const bestAverage = await leastAverage(
    { ...game, objective: "average" },
    { ...optionsForStage(options, split, 1), method: "auto" },
  );
  options.onProgress?.(1);
  return { bestWorst, bestAverage, bisection: plainBisection(game) };
}

async function leastAverage(game: AnyGame, options: AsyncOptions): Promise<Outcome> {
  const omitted = whyNotAveraged(game);
  if (omitted) return { omitted };
  try {
    return await outcomeOf(game, options);
  } catch (error) {
    if (limitOf(error)) return { omitted: (error as Error).message };
    throw error;
  }
}

async function outcomeOf(game: AnyGame, options: AsyncOptions): Promise<Outcome> {
  const omitted = whyNotFollowed(game);
  if (omitted && game.objective === "worst") {
    return { worst: (await solveGame(game, options)).cost, omitted };
  }
  const inNumbers = game.prices ? game : { ...game, from: Number(game.from), to: Number(game.to) };
  if (omitted) return { average: Number((await solveGame(inNumbers, options)).cost), omitted };
  const root = await solveGame(inNumbers, optionsForStage(options, 0, 0.6));
  return unfold(game, root, optionsForStage(options, 0.6, 1));
}

function whyNotAveraged(game: AnyGame): string | undefined {
  if (!game.prices && !game.weights) return whyNoAverage(game);
  return sizeOf(game) > MOST_AVERAGED
    ? "the best average of a list takes a table of n² size, and is compared for up to 10,000 guesses"
    : undefined;
}

// First in a bundle, the binary shares one block of gzip with the code, and not two.
import "./runtime/binary.js";

export type { Objective, Rules } from "./game/game.js";
export type { Backend } from "./game/options.js";
export type { Answer, Trial } from "./game/payment.js";
export type { Method } from "./methods/index.js";
export { search } from "./search/index.js";
export { series, seriesSum, seriesSumAsync } from "./series/index.js";
export { getMoneyAmount, solve, solveAsync } from "./solution/solve.js";
export type { Solution } from "./solution/types.js";
export type { AsyncOptions, BigGame, Game, Options, Search, SearchOptions } from "./types.js";

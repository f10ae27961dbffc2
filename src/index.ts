export type { Objective, Rules } from "./lib/game/game.js";
export type { Backend } from "./lib/game/options.js";
export type { Answer, Trial } from "./lib/game/payment.js";
export type { Method } from "./lib/methods/index.js";
export { search } from "./lib/search/index.js";
export { series, seriesSum, seriesSumAsync } from "./lib/series/index.js";
export { getMoneyAmount, solve, solveAsync } from "./lib/solution/solve.js";
export type { Solution } from "./lib/solution/types.js";
export type { AsyncOptions, BigGame, Game, Options, Search, SearchOptions } from "./lib/types.js";

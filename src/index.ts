export { series } from "./series.js";
export { getMoneyAmount, solve, solveAsync } from "./solve.js";
export type { AsyncOptions, Backend, Game, Method, Options, Rules, Solution } from "./types.js";

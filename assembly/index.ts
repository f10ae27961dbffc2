export { calls as budgetCalls } from "./budget/climb";
export {
  cost as budgetCost,
  guess as budgetGuess,
  start as budgetStart,
  step as budgetStep,
} from "./budget/kernel";
export { costs as seriesCosts, start as seriesStart, step as seriesStep } from "./budget/series";
export { start as cubicStart, step as cubicStep } from "./cubic/kernel";
export { prefixes, suffixes } from "./edges";
export { reset } from "./memory";
export { start as quadraticStart, step as quadraticStep } from "./quadratic/kernel";

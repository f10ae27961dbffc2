export {
  cost as budgetCost,
  guess as budgetGuess,
  start as budgetStart,
  step as budgetStep,
} from "./budget";
export { calls as budgetCalls } from "./climb";
export { start as cubicStart, step as cubicStep } from "./cubic";
export { prefixes, suffixes } from "./edges";
export { reset } from "./memory";
export { start as quadraticStart, step as quadraticStep } from "./quadratic";
export { costs as seriesCosts, start as seriesStart, step as seriesStep } from "./series";

export { calls as budgetCalls } from "./budget/climb";
export {
  cost as budgetCost,
  guess as budgetGuess,
  start as budgetStart,
  step as budgetStep,
} from "./budget/kernel";
export { start as cubicStart, step as cubicStep } from "./cubic/kernel";
export { prefixes, suffixes } from "./edges";
export {
  enough as ladderEnough,
  firstGuess as ladderFirstGuess,
  probe as ladderProbe,
  skim as ladderSkim,
  start as ladderStart,
} from "./ladder/kernel";
export { reset } from "./memory";
export {
  start as prunedStart,
  step as prunedStep,
} from "./pruned/kernel";
export { start as quadraticStart, step as quadraticStep } from "./quadratic/kernel";
export {
  fresh as seriesFresh,
  settle as seriesSettle,
  start as seriesStart,
  step as seriesStep,
} from "./series/kernel";
export { newest as seriesNewest } from "./series/runs";
export { high as seriesSumHigh, low as seriesSumLow } from "./series/sum";
export {
  costs as sweepCosts,
  start as sweepStart,
  startOf as sweepStartOf,
  step as sweepStep,
} from "./sweep/kernel";

import type { Instance } from "../../runtime/instance.js";
import type { BudgetKernel, BudgetTask } from "./kernel.js";

export function bindBudget(task: BudgetTask, instance: Instance): BudgetKernel {
  const { exports } = instance;
  const { prices, threshold, from, to } = task;
  const input = prices ? instance.load(prices) : instance.load();
  exports.budgetStart(input, prices?.length ?? 0, threshold, from, to);
  return {
    step: exports.budgetStep,
    calls: () => exports.budgetCalls.value,
    cost: exports.budgetCost,
    guess: exports.budgetGuess,
  };
}

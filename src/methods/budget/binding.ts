import type { Instance } from "../../runtime/instance.js";
import type { BudgetKernel, BudgetTask } from "./kernel.js";

export function bindBudget(task: BudgetTask, instance: Instance): BudgetKernel {
  const { exports } = instance;
  const prices = task.prices ?? [];
  exports.budgetStart(instance.load(prices), prices.length, task.threshold, task.from, task.to);
  return {
    step: exports.budgetStep,
    calls: () => exports.budgetCalls.value,
    cost: exports.budgetCost,
    guess: exports.budgetGuess,
  };
}

// The Wasm back end: a thin driver for each kernel in assembly/.

import { sizeOf } from "../game.js";
import {
  type BudgetKernel,
  type Kernels,
  type SeriesKernel,
  type TableKernel,
  type TableTask,
  type Task,
  triangleBytes,
  writePrices,
} from "../kernel.js";
import { checkMemory } from "../memory.js";
import type { Instance } from "./loader.js";

export function wasmKernels(instance: Instance, maxMemory: number): Kernels {
  instance.maxMemory = maxMemory;
  return {
    backend: "wasm",
    cubic: (task) => cubic(instance, task),
    quadratic: (task) => quadratic(instance, task),
    budget: (task) => budget(instance, task),
    series: (n) => series(instance, n),
    release: () => instance.release(),
  };
}

function cubic(instance: Instance, task: TableTask): TableKernel {
  checkMemory(triangleBytes(sizeOf(task.game), task.wide ? 8 : 4), instance.maxMemory);
  return table(instance, task, instance.exports.cubicStart, instance.exports.cubicStep);
}

function quadratic(instance: Instance, task: TableTask): TableKernel {
  return table(instance, task, instance.exports.quadraticStart, instance.exports.quadraticStep);
}

function table(
  instance: Instance,
  task: TableTask,
  start: Instance["exports"]["cubicStart"],
  step: () => number,
): TableKernel {
  const size = sizeOf(task.game);
  start(loadPrices(instance, task, size), size, task.game.rules === "threshold", task.wide);
  return {
    step,
    edges: () => ({
      prefixes: instance.view(instance.exports.prefixes.value, size + 1),
      suffixes: instance.view(instance.exports.suffixes.value, size + 1),
    }),
  };
}

function budget(instance: Instance, task: Task): BudgetKernel {
  const { exports } = instance;
  const { game } = task;
  const size = sizeOf(game);
  const count = game.prices ? size : 0;
  const first = game.prices ? 0 : game.from;
  const input = loadPrices(instance, task, count);
  exports.budgetStart(input, count, game.rules === "threshold", first, first + size - 1);
  return {
    step: exports.budgetStep,
    calls: () => exports.budgetCalls.value,
    cost: exports.budgetCost,
    guess: () => exports.budgetGuess() - first,
  };
}

function series(instance: Instance, n: number): SeriesKernel {
  const { exports } = instance;
  exports.reset(0);
  exports.seriesStart(n);
  return { step: exports.seriesStep, costs: () => instance.view(exports.seriesCosts.value, n + 1) };
}

function loadPrices(instance: Instance, task: Task, count: number): number {
  const input = instance.exports.reset(count);
  if (count > 0) writePrices(task, instance.view(input, count), count);
  return input;
}

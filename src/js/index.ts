// The fallback: the kernels of assembly/ in TypeScript, under the same file and function names. The
// methods are explained there. Every cost is a float here, exact below 2^53: a kernel that met two
// kinds of typed array would run at half the speed.

import type { Kernels } from "../kernel.js";
import { Budget } from "./budget.js";
import { Cubic } from "./cubic.js";
import { Memory } from "./memory.js";
import { Quadratic } from "./quadratic.js";
import { Series } from "./series.js";

export function jsKernels(maxMemory: number): Kernels {
  return {
    backend: "js",
    cubic: (task) => new Cubic(task, new Memory(maxMemory)),
    quadratic: (task) => new Quadratic(task, new Memory(maxMemory)),
    budget: (task) => new Budget(task, new Memory(maxMemory)),
    series: (n) => new Series(n, new Memory(maxMemory)),
    release: () => {}, // the garbage collector does it
  };
}

import type { Instance } from "../../runtime/instance.js";
import { edgesIn, fitsIn32Bits, type TableKernel, type TableTask } from "../table.js";

export function bindQuadratic(task: TableTask, instance: Instance): TableKernel {
  const { exports } = instance;
  const { prices, threshold } = task;
  exports.quadraticStart(instance.load(prices), prices.length, threshold, !fitsIn32Bits(task));
  return { step: exports.quadraticStep, edges: () => edgesIn(instance, prices.length) };
}

import type { Instance } from "../../runtime/instance.js";
import { edgesIn, fitsIn32Bits, type TableKernel, type TableTask } from "../table.js";

export function bindCubic(task: TableTask, instance: Instance): TableKernel {
  const { exports } = instance;
  const { prices, threshold } = task;
  exports.cubicStart(instance.load(prices), prices.length, threshold, !fitsIn32Bits(task));
  return { step: exports.cubicStep, edges: () => edgesIn(instance, prices.length) };
}

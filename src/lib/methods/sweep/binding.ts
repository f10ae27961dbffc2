import type { Instance } from "../../runtime/instance.js";
import type { SweepKernel } from "./kernel.js";

export function bindSweep(
  prices: Float64Array,
  size: number,
  free: number,
  instance: Instance,
): SweepKernel {
  const { exports } = instance;
  exports.sweepStart(instance.load(prices), size, free);
  return {
    step: () => Boolean(exports.sweepStep()),
    startOf: exports.sweepStartOf,
    costs: () => instance.view(exports.sweepCosts.value, prices.length),
  };
}

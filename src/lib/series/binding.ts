import type { Instance } from "../runtime/instance.js";
import type { SeriesKernel } from "./kernel.js";
import { RUN } from "./runs.js";

export function bindSeries(n: number, instance: Instance): SeriesKernel {
  const { exports } = instance;
  instance.load();
  exports.seriesStart(n);
  return {
    step: exports.seriesStep,
    settle: exports.seriesSettle,
    latest(): Float64Array {
      const fresh = exports.seriesFresh.value;
      return instance.view(fresh, ((exports.seriesNewest.value - fresh) >> 3) + RUN);
    },
    sum: () => ((BigInt(exports.seriesSumHigh.value) << 64n) + exports.seriesSumLow.value) / 2n,
  };
}

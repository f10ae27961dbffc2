import type { Instance } from "../runtime/instance.js";
import type { SeriesKernel } from "./kernel.js";
import { RUN } from "./runs.js";

export function bindSeries(n: number, instance: Instance): SeriesKernel {
  const { exports } = instance;
  instance.load();
  exports.seriesStart(n);
  const latest = (): Float64Array => {
    const changed = exports.seriesChanged.value;
    return instance.view(changed, ((exports.seriesNewest.value - changed) >>> 3) + RUN);
  };
  return { step: exports.seriesStep, settle: exports.seriesSettle, latest };
}

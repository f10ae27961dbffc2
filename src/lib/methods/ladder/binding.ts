import type { Range } from "../../game/game.js";
import type { Instance } from "../../runtime/instance.js";
import type { SeriesKernel } from "../../series/kernel.js";
import { RUN } from "../../series/runs.js";
import type { LadderKernel } from "./kernel.js";

/** It uses no memory, so it can share an instance with the series. */
export function bindLadder({ from, to, rules }: Range, { exports }: Instance): LadderKernel {
  return {
    enough: exports.ladderStart(from, to, rules === "threshold"),
    skim: exports.ladderSkim,
    probe: exports.ladderProbe,
    firstGuess: exports.ladderFirstGuess,
  };
}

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

import type { Range } from "../../game/game.js";
import type { Instance } from "../../runtime/instance.js";
import type { LadderKernel } from "./kernel.js";

/** It uses no memory, so it can share an instance with the series. */
export function bindLadder({ from, to, rules }: Range, { exports }: Instance): LadderKernel {
  exports.ladderStart(from, to, rules === "threshold");
  return {
    enough: exports.ladderEnough,
    skim: exports.ladderSkim,
    probe: exports.ladderProbe,
    firstGuess: exports.ladderFirstGuess,
  };
}

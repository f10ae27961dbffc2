// What a race needs of Node: a way to stop a rival, and to see that the machine is busy.

import { runInNewContext } from "node:vm";
import { sizeOf } from "../../tools/model/game.js";
import type { Clock } from "../../tools/race/contest.js";
import { ROUNDS } from "../../tools/race/race.js";
import { showStatus } from "../terminal.js";

/** Only node:vm can stop a call that never yields, and `solve` is to be timed as users call it. */
export function clockOf(seconds: number): Clock {
  const limitMs = Math.round(seconds * 1000);
  return {
    limitMs,
    within(work) {
      try {
        runInNewContext("work()", { work }, { timeout: limitMs });
        return true;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return false;
        throw error;
      }
    },
    onTurn(name, round, game) {
      showStatus(`Round ${round} of ${ROUNDS}: ${name}, n = ${sizeOf(game)}`);
    },
    cpuMs() {
      const { user, system } = process.cpuUsage();
      return (user + system) / 1000;
    },
  };
}

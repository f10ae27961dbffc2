// What a race needs of Node: a way to stop a rival, and to see that the machine is busy.

import { runInNewContext } from "node:vm";
import { type Clock, ratiosIn, type Standing } from "../../tools/race/contest.js";
import { ROUNDS } from "../../tools/race/race.js";
import { showStatus } from "../terminal.js";

/** A process that got less of a core than this was waiting for others. */
const LEAST_SHARE_OF_CORE = 0.85;

/** Only node:vm can stop a call that never yields, and `solve` is to be timed as users call it. */
export function clockOf(seconds: number, title: string): Clock {
  const limitMs = seconds * 1000;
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
    onTurn: (name, round) => showStatus(`Round ${round} of ${ROUNDS}: ${name}, ${title}`),
  };
}

/** A steady load slows long runs more than short ones, and shows in no spread. */
export function watched<T extends { standings: Standing[] }>(run: () => T): T & { busy: boolean } {
  const [start, before] = [performance.now(), process.cpuUsage()];
  try {
    showStatus("Solving the game");
    const result = run();
    const { user, system } = process.cpuUsage(before);
    const busy = (user + system) / 1000 < (performance.now() - start) * LEAST_SHARE_OF_CORE;
    for (const ratio of ratiosIn(result.standings)) ratio.noisy ||= busy;
    return { ...result, busy };
  } finally {
    showStatus();
  }
}

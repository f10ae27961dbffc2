// What the suites share: the built package's calls as rivals, and a race as a row of a table.

import { type BigGame, type Game, type Options, solve } from "hilo-solver";
import { onBothBackends, type Pair, type Rival, race } from "../src/tools/race/race.js";
import type { Row, Table } from "../src/tools/race/table.js";
import type { Timing } from "../src/tools/race/timing.js";

export type { Row };

export interface ResultTable extends Table {
  /** Draws each timed column against this one, as `<file>.svg`. */
  chart?: { file: string; by: string };
}

export function solvers(game: Game | BigGame, method?: Options["method"]): Pair {
  return onBothBackends((backend) => solve(game, { method, backend }).cost);
}

/** A column for each rival, even one that sits out, and then the ratios that are named. */
export function raced<Name extends string>(
  rivals: Record<Name, Rival | false>,
  ...ratios: NoInfer<`${Name} ÷ ${Name}`>[]
): Row {
  const times = race(rivals);
  const row: Row = Object.fromEntries(Object.keys(rivals).map((name) => [name, times[name]]));
  for (const heading of ratios) {
    const [slow, fast] = heading.split(" ÷ ");
    row[heading] = ratio(times[slow], times[fast]);
  }
  return row;
}

export function ratio(slow: Timing | undefined, fast: Timing | undefined): number | undefined {
  return slow && fast && slow.ms / fast.ms;
}

/** In milliseconds, for what a race cannot time: a promise, or a call that must run only once. */
export async function timeOnce(run: () => unknown): Promise<number> {
  const start = performance.now();
  await run();
  return performance.now() - start;
}

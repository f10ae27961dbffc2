// An address of release 0.2 lacks the settings that some lists now need, as that release went on
// where the reader stops. This finds the settings that give the game which the address then opened.

import { type Column, readPrices, Stop, type Way } from "../../src/tools/reader/index.js";
import { choose, chosenIn } from "../chosen.js";
import type { Setup } from "../state.js";
import { type Remark, remarkOf } from "./choices.js";
import { changeOf, columnsIn, settingsOf } from "./settings.js";

/** `remark` has the first stop that was passed, with the other ways past it. */
export function asFormerly(given: Setup): { changes?: Partial<Setup>; remark?: Remark } {
  if (!chosenIn(given).isFormer) return {};
  let changes = choose(given, {});
  let passed: Stop | undefined;
  for (;;) {
    const setup = { ...given, ...changes };
    const stop = stopIn(setup);
    if (!stop) return { changes, remark: passed && remarkOf(passed, setup) };
    const way = formerWay(stop.ways, setup);
    if (!way || setup[way.setting as keyof Setup]) return { changes: choose(given, {}) };
    const message = `${stop.message}. This address is an older one, and opens as it did then`;
    passed ??= new Stop(
      message,
      stop.ways.filter((other) => other !== way),
    );
    changes = { ...changes, ...choose(setup, changeOf(way)) };
  }
}

function stopIn(setup: Setup): Stop | undefined {
  try {
    readPrices(setup.prices, settingsOf(setup));
    return undefined;
  } catch (error) {
    return error instanceof Stop ? error : new Stop((error as Error).message);
  }
}

/** The first way takes the text as it stands. Of several columns, the best by rank had the prices. */
function formerWay(ways: Way[], setup: Setup): Way | undefined {
  const [first, second] = ways.filter(({ value }) => value !== undefined);
  if (first?.setting === "header" && first.value) return undefined;
  if (first?.setting === "separator") return /^[\d, .]+$/m.test(setup.prices) ? undefined : first;
  if (first?.setting !== "column" || !second) return first;
  const columns = columnsIn(setup);
  const ranks = ways.map(({ name }) =>
    rankOf(columns.find((one) => (one.name || one.title) === name)),
  );
  const best = Math.min(...ranks);
  const tied = ways.filter((_, i) => ranks[i] === best || (best === 1 && ranks[i] === 4));
  return tied.length === 1 ? tied[0] : undefined;
}

function rankOf(column?: Column): number {
  if (!column || column.kind === "clock" || !/^\p{Sc}?[\d.,]+$|^[\dP]\S*$/u.test(column.cells[0]))
    return 5;
  const isNamed = /price|cost|\btime|_time|duration|elapsed|hour|min|sec|ms\b/i.test(column.name);
  return (isNamed ? [1, 2] : [4, 3])[Number(column.timed)];
}

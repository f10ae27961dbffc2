// An address of release 0.2 lacks the settings that some lists now need, as that release went on
// where the reader stops. This finds the settings that give the game which the address then opened.

import { type Column, readPrices, Stop, type Way } from "../../src/tools/reader/index.js";
import { holdsNumber, isValue } from "../../src/tools/reader/shapes.js";
import { MISSING } from "../../src/tools/reader/vocabulary.js";
import { choose, chosenIn } from "../chosen.js";
import type { Setup } from "../state.js";
import { type Remark, remarkOf } from "./choices.js";
import { changeOf, columnsIn, settingsOf } from "./settings.js";

/** Lines that the release parted at their comma: "701,8s", "1,8s" above "2,9s", and "run 7,5". */
const PARTED = /^(\d{3,},\d+[a-z]|1,\d+[a-z]+\n2,|\p{L}.* [\d:.]+,\d\d?(?!\d))/mu;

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

/** The first way takes the text as it stands. Of several columns, the lowest rank had the prices. */
function formerWay(ways: Way[], setup: Setup): Way | undefined {
  const [first, second] = ways.filter(({ value }) => value !== undefined);
  if (first?.setting === "header" && first.value) {
    // The release too refused a header whose price is a number, or says that there is none.
    const name = columnsIn(setup).at(-1)?.name ?? "";
    return MISSING.test(name) || holdsNumber(name) ? undefined : first;
  }
  if (first?.setting === "separator") return PARTED.test(setup.prices) ? first : undefined;
  if (first?.setting !== "column" || !second) return first;
  const columns = columnsIn(setup).filter(({ key }) => ways.some(({ value }) => value === key));
  const ranks = columns.map(rankOf);
  const best = Math.min(...ranks);
  const tied = ways.filter((_, i) => ranks[i] === best || (best === 1 && ranks[i] === 4));
  return tied.length === 1 ? tied[0] : undefined;
}

function rankOf({ kind, name, index, timed, cells }: Column): number {
  if (kind === "clock" || !isValue(cells[0])) return 5;
  if (index === 0 && !name) return 4;
  const isNamed = /price|cost|\btime|_time|duration|elapsed|hour|min|sec|ms\b/i.test(name);
  return (isNamed ? [1, 2] : [4, 3])[Number(timed)];
}

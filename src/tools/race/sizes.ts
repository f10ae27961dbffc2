// The race over sizes: a row for each n, and a column for Wasm, the fallback and the textbook.

import type { Options } from "../../index.js";
import { InputError } from "../errors.js";
import type { AnyGame } from "../model/game.js";
import { Figures } from "../words/figures.js";
import {
  type Absentee,
  type Clock,
  type Contender,
  type Heat,
  heat,
  nameOf,
  reasonsIn,
  type Standing,
} from "./contest.js";
import { KEY_TO_LANES } from "./lanes.js";
import type { Row, Table } from "./table.js";
import { isStopped, keyTo } from "./timing.js";

export interface Size extends Heat {
  n: bigint;
}

/** `games` has the game 1..n under each n, from the least. */
export function raceSizes(
  games: Map<bigint, AnyGame>,
  field: Contender[],
  options: Options,
  clock: Clock,
): Size[] {
  const retired = new Map<string, string>();
  return [...games].map(([n, game], index) => {
    const { cost, ...result } = heat(game, field, options, clock, retired);
    // A method that does not take the least size takes none, and the textbook alone is no race.
    if (index === 0 && !result.standings.some(({ backend }) => backend)) {
      throw new InputError(result.leftOut[0].reason);
    }
    for (const rival of result.standings.filter(({ timing }) => isStopped(timing))) {
      retired.set(nameOf(rival), `it passed the time limit at n = ${n}`);
    }
    return { n, cost: cost && new Figures(game).cost(cost), ...result };
  });
}

/** The ratios are those of the first in the field that takes the least size. */
export function tableOfSizes(title: string, sizes: Size[], field: Contender[]): Table {
  const [leader] = sizes[0].standings;
  const leads = sizes.map((size) => standingOf(leader, size));
  const rows = sizes.map((size, index): Row => {
    const { lanes, versusFallback, versusTextbook } = leads[index] ?? {};
    const times = field.map((rival) => [headingOf(rival), standingOf(rival, size)?.timing ?? "-"]);
    return {
      n: size.n,
      cost: String(size.cost ?? "-"),
      lanes,
      ...Object.fromEntries(times),
      "vs fallback": versusFallback,
      "vs textbook": versusTextbook,
    };
  });

  const ratios = leads.flatMap((lead) => [lead?.versusFallback, lead?.versusTextbook]);
  const where = leader.backend === "wasm" ? "Wasm" : "the fallback";
  const finishers = ({ standings }: Size): number =>
    standings.filter(({ timing }) => !isStopped(timing)).length;
  const notes = [
    ratios.some(Boolean) && `A ratio is how many times as fast ${where} is.`,
    leads.some((lead) => lead?.lanes) && KEY_TO_LANES,
    ...keyTo(
      ratios,
      sizes.some(({ busy }) => busy),
    ),
    sizes.some((size) => finishers(size) > 1) && "The answers agree.",
    ...whoIsLeftOut(sizes),
  ];
  return { title, rows, notes: notes.filter((note) => note !== false) };
}

function standingOf(rival: Contender, { standings }: Size): Standing | undefined {
  return standings.find((standing) => nameOf(standing) === nameOf(rival));
}

function headingOf({ backend, wider }: Contender): string {
  if (backend === "wasm") return wider ? `Wasm, ${wider} lanes` : "Wasm";
  return backend ? "fallback" : "textbook";
}

/** Each rival once, at the first size that it does not take. */
function whoIsLeftOut(sizes: Size[]): string[] {
  return sizes.flatMap(({ n, leftOut }, index) => {
    const before = sizes[index - 1]?.leftOut.map(nameOf) ?? [];
    const isNew = (rival: Absentee): boolean => !before.includes(nameOf(rival));
    return reasonsIn(leftOut.filter(isNew)).map((reason) => `Left out from n = ${n}: ${reason}.`);
  });
}

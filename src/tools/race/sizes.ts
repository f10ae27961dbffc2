// The race over sizes: a row for each n, and a column for Wasm, the fallback and the textbook.

import type { Options } from "../../index.js";
import { InputError } from "../errors.js";
import type { AnyGame } from "../model/game.js";
import { Figures } from "../words/figures.js";
import { type Clock, type Contender, type Heat, heat, nameOf, reasonsIn } from "./contest.js";
import { notesOn } from "./standings.js";
import { formatCell, type Row, type Table } from "./table.js";
import { isStopped } from "./timing.js";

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
  const rows = sizes.map(({ n, cost, standings }): Row => {
    const byName = new Map(standings.map((standing) => [nameOf(standing), standing]));
    const times = field.map((rival) => [
      headingOf(rival),
      byName.get(nameOf(rival))?.timing ?? "-",
    ]);
    const lead = byName.get(nameOf(leader));
    return {
      n,
      cost: String(cost ?? "-"),
      lanes: lead?.lanes,
      ...Object.fromEntries(times),
      "vs fallback": lead?.versusFallback,
      "vs textbook": lead?.versusTextbook,
    };
  });

  const leads = sizes
    .flatMap(({ standings }) => standings)
    .filter((rival) => nameOf(rival) === nameOf(leader));
  const notes = [
    leads.some((lead) => lead.versusFallback ?? lead.versusTextbook) &&
      `A ratio is how many times as fast ${leader.backend === "wasm" ? "Wasm" : "the fallback"} is.`,
    ...notesOn(sizes, leads),
    ...whoIsLeftOut(sizes),
  ];
  return { title, rows, notes: notes.filter((note) => note !== false) };
}

function headingOf({ backend, wider }: Contender): string {
  if (backend === "wasm") return wider ? `Wasm, ${wider} lanes` : "Wasm";
  return backend ? "fallback" : "textbook";
}

/** Each rival once, at the first size that it does not take. */
function whoIsLeftOut(sizes: Size[]): string[] {
  return sizes.flatMap(({ n, leftOut }, index) => {
    const before = sizes[index - 1]?.leftOut.map(nameOf) ?? [];
    const reasons = reasonsIn(leftOut.filter((rival) => !before.includes(nameOf(rival))));
    return reasons.map((reason) => `Left out from n = ${formatCell(n)}: ${reason}.`);
  });
}

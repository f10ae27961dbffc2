// The table of one game: a row for each method and back end.

import { type Heat, reasonsIn, type Standing } from "./contest.js";
import type { Row, Table } from "./table.js";
import { formatRatio, isStopped, keyTo, ratioOf } from "./timing.js";

const KEY_TO_LANES =
  "Wasm works on 8 numbers at once in 16-bit lanes, 4 in 32-bit lanes and 2 in float lanes; the fallback on 1 float.";

export function tableOfStandings(title: string, result: Heat): Table {
  const { cost, standings, leftOut } = result;
  const rows = standings.map((standing) => ({
    "  method": `${standing.chosen ? "*" : " "} ${standing.method}`,
    "back end": standing.backend ?? "",
    lanes: standing.lanes,
    time: standing.timing,
    "vs fallback": standing.versusFallback,
    "vs textbook": standing.versusTextbook,
  }));
  const notes = [
    cost === undefined ? "solve passed the time limit." : "* is what solve uses.",
    standings.some(({ wider }) => wider) &&
      "For the wider lanes, the prices are scaled by a power of two, which leaves the same work.",
    ...notesOn([result], standings),
    standings.some(({ timing }) => isStopped(timing)) &&
      "--time-limit gives a stopped rival longer.",
    ...reasonsIn(leftOut).map((reason) => `Left out: ${reason}.`),
    headlineOf(standings, "The O(n³) core on Wasm"),
  ];
  const left = standings.some(({ lanes }) => lanes) ? 3 : 2;
  return { title, rows, left, notes: notes.filter((note) => note !== false) };
}

/** For a table of these heats that has the lanes and the ratios of the `shown` standings. */
export function notesOn(heats: Heat[], shown: Standing[]): (string | false)[] {
  const ratios = shown.flatMap((standing) => [standing.versusFallback, standing.versusTextbook]);
  const busy = heats.some(({ busy }) => busy);
  const finishers = heats.map(({ standings }) =>
    standings.filter(({ timing }) => !isStopped(timing)),
  );
  return [
    shown.some(({ lanes }) => lanes) && KEY_TO_LANES,
    ...keyTo(ratios, busy),
    finishers.some(({ length }) => length > 1) && "The answers agree.",
  ];
}

/** For a chart, which names each row in one cell, and gives each column a colour. */
export function timesByRival({ standings }: Heat): Row[] {
  return standings.map(({ method, backend, lanes, timing }) => ({
    rival: lanes ? `${method}, ${lanes} lanes` : method,
    Wasm: backend === "wasm" ? timing : undefined,
    fallback: backend === "js" ? timing : undefined,
    textbook: backend ? undefined : timing,
  }));
}

/** Where the core's lead over its fallback comes from. */
export function headlineOf(standings: Standing[], subject: string): string | false {
  const cores = standings.filter(({ method }) => method === "cubic");
  const [own, onFloats] = [cores[0], cores.find(({ lanes }) => lanes === "float")];
  if (!own?.versusFallback || !onFloats?.versusFallback || own === onFloats) return false;
  const byLanes = ratioOf(onFloats.timing, own.timing, own.versusFallback.noisy);
  const [whole, alike, rest] = [own.versusFallback, onFloats.versusFallback, byLanes].map(
    formatRatio,
  );
  return `${subject} is ${whole} as fast as its fallback: ${alike} with both on floats, and the rest from ${own.lanes} lanes (${rest}).`;
}

// The table of one game: a row for each method and back end.

import { endsOf } from "../../tools/model/game.js";
import {
  type Contest,
  contest,
  nameOf,
  ratiosIn,
  type Standing,
} from "../../tools/race/contest.js";
import { formatSpread, formatTime } from "../../tools/race/timing.js";
import { loadGame, optionsOf } from "../flags.js";
import { type Table, withoutEmptyColumns } from "../table.js";
import { clockOf, watched } from "./clock.js";
import {
  absenteeInJson,
  type BenchFlags,
  formatRatio,
  keyTo,
  MACHINE,
  noteOnWasm,
  type Report,
  reasonsIn,
  termsOf,
} from "./report.js";

/** The cubic method is near its full speed here, and the textbook has time for every round. */
const HEADLINE_GAME = "500";

const HEADINGS = ["  method", "back end", "time", "spread", "vs fallback", "vs textbook"];

export async function benchGame(range: string | undefined, flags: BenchFlags): Promise<Report> {
  const { timeLimit } = flags;
  const isDefault = range === undefined && flags.prices === undefined;
  const { game } = await loadGame(isDefault ? HEADLINE_GAME : range, flags);
  const { rules, objective } = game;
  const { from, to } = endsOf(game);
  const name = flags.prices ? `${to} ${to === 1n ? "price" : "prices"}` : `${from}..${to}`;
  const result = watched(() => contest(game, optionsOf(flags), clockOf(timeLimit, name)));
  const about = { machine: MACHINE, game: name, rules, objective, timeLimit };
  return {
    title: `${name}, ${termsOf(game)}`,
    table: tableOf(result, timeLimit),
    notes: notesOn(result, timeLimit),
    headline: isDefault ? headlineOf(result.standings) : undefined,
    json: { ...about, ...result, leftOut: result.leftOut.map(absenteeInJson) },
  };
}

function tableOf({ standings }: Contest, timeLimit: number): Table {
  const rows = standings.map(({ chosen, method, backend = "", ms, spread, ...ratios }) => [
    `${chosen ? "*" : " "} ${method}`,
    backend,
    ms === undefined ? `over ${timeLimit} s` : formatTime(ms),
    spread === undefined ? "stopped" : spread === null ? "1 run" : formatSpread(spread),
    formatRatio(ratios.versusFallback),
    formatRatio(ratios.versusTextbook),
  ]);
  return withoutEmptyColumns({ rows: [HEADINGS, ...rows], left: 2 });
}

function notesOn(result: Contest & { busy: boolean }, timeLimit: number): string[] {
  const { cost, standings, noWasm, busy } = result;
  const finished = standings.filter(({ stopped }) => !stopped).length;
  return [
    cost === undefined ? `solve takes over ${timeLimit} s.` : "* is what solve uses.",
    ...keyTo(ratiosIn(standings), busy),
    finished > 1 && `All ${finished} answers agree.`,
    finished < standings.length && "--time-limit gives a stopped rival longer.",
    ...noteOnWasm(noWasm),
    ...whoIsLeftOut(result),
  ].filter((line) => line !== false);
}

/** Those that decline the game share one line. A limit that a flag could raise is worth its own. */
function whoIsLeftOut({ standings, leftOut }: Contest): string[] {
  const inFull = (reason: string): string => `Left out: ${reason}.`;
  const declining = leftOut.filter(({ declined }) => declined);
  if (reasonsIn(declining).length < 2) return reasonsIn(leftOut).map(inFull);
  const names = declining.map((rival) =>
    standings.some(({ method }) => method === rival.method) ? nameOf(rival) : rival.method,
  );
  return [
    `Not for this game (--json says why): ${[...new Set(names)].join(", ")}.`,
    ...reasonsIn(leftOut.filter(({ declined }) => !declined)).map(inFull),
  ];
}

function headlineOf(standings: Standing[]): string | undefined {
  const core = standings.find(({ method }) => method === "cubic");
  if (!core?.versusTextbook) return undefined;
  const where = core.backend === "wasm" ? "Wasm" : "the fallback";
  const fallback = core.versusFallback && `, and ${formatRatio(core.versusFallback)} the fallback`;
  const speed = `${formatRatio(core.versusTextbook)} as fast as the textbook${fallback ?? ""}`;
  return `The O(n³) core on ${where} is ${speed}.`;
}

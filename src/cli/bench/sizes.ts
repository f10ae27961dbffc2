// The table of --sizes: a row for each n, and a column for Wasm, the fallback and the textbook.

import { InputError, quote } from "../../tools/errors.js";
import {
  type Absentee,
  type Contender,
  fieldOf,
  type Heat,
  heat,
  nameOf,
  ratiosIn,
  type Standing,
} from "../../tools/race/contest.js";
import { formatSpread, formatTime } from "../../tools/race/timing.js";
import { Figures } from "../../tools/words/figures.js";
import { parseWhole } from "../../tools/words/parse.js";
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

const HEADINGS = { wasm: "Wasm", js: "fallback" };

interface Row extends Heat {
  n: bigint;
  busy: boolean;
}

export async function benchSizes(list: string, flags: BenchFlags): Promise<Report> {
  const { timeLimit, method = "cubic", backend } = flags;
  const sizes = parseSizes(list);
  const games = await Promise.all(sizes.map(async (n) => (await loadGame(`${n}`, flags)).game));
  const { field, noWasm } = fieldOf([method], backend);

  const rows: Row[] = [];
  const retired = new Map<string, string>();
  for (const [index, n] of sizes.entries()) {
    const game = games[index];
    const clock = clockOf(timeLimit, `n = ${n}`);
    const result = watched(() => heat(game, field, optionsOf(flags), clock, retired));
    if (index === 0) checkStarted(result);
    rows.push({ n, ...result, cost: result.cost && new Figures(game).cost(result.cost) });
    for (const rival of result.standings.filter(({ stopped }) => stopped)) {
      retired.set(nameOf(rival), `it passed the time limit at n = ${n}`);
    }
  }

  const [{ rules, objective }] = games;
  const about = { machine: MACHINE, method, rules, objective, timeLimit, noWasm };
  const inJson = rows.map((row) => ({ ...row, leftOut: row.leftOut.map(absenteeInJson) }));
  return {
    title: [`The ${method} method on 1..n`, termsOf(games[0]), ...failsIn(flags)].join(", "),
    table: tableOf(rows, field, timeLimit),
    notes: [...notesOn(rows, field, retired), ...noteOnWasm(noWasm)],
    json: { ...about, sizes: inJson },
  };
}

/** They must rise, which also catches most commas that were meant to group digits. */
function parseSizes(list: string): bigint[] {
  const items = list.split(",").map((item) => item.trim());
  const refusal = (fault: string): InputError =>
    new InputError(`--sizes ${quote(list)} ${fault}; give a list such as 250,500,1000`);
  if (items.includes("")) throw refusal("lacks a size");
  if (items.slice(1).some((item) => /^0\d\d$/.test(item))) {
    throw refusal("has a comma within a number");
  }
  const sizes = items.map((item) => parseWhole(item));
  if (sizes.includes(0n)) throw refusal("has a size of 0");
  if (sizes.slice(1).some((n, index) => n <= sizes[index])) throw refusal("does not rise");
  return sizes;
}

/** A method that does not take the least size takes none, and the textbook alone is no race. */
function checkStarted({ standings, leftOut }: Heat): void {
  if (!standings.some(({ backend }) => backend)) throw new InputError(leftOut[0].reason);
}

function failsIn({ lastFails, failPrice }: BenchFlags): string[] {
  return [
    lastFails === true && "the last known to fail",
    failPrice !== undefined && `each fail at ${failPrice}`,
  ].filter((term) => term !== false);
}

function tableOf(rows: Row[], field: Contender[], timeLimit: number): Table {
  const rivals = field.map(({ backend }) => (backend ? HEADINGS[backend] : "textbook"));
  const body = rows.map(({ n, cost = "-", standings }) => {
    const own = field.map((rival) => standings.find((other) => nameOf(other) === nameOf(rival)));
    const times = own.map((standing) => (standing ? timeOf(standing, timeLimit) : "-"));
    const ratios = [own[0]?.versusFallback, own[0]?.versusTextbook].map(formatRatio);
    return [`${n}`, `${cost}`, ...times, ...ratios];
  });
  const headings = ["n", "cost", ...rivals, "vs fallback", "vs textbook"];
  return withoutEmptyColumns({ rows: [headings, ...body], left: 0 });
}

function timeOf({ ms, spread }: Standing, timeLimit: number): string {
  if (ms === undefined) return `over ${timeLimit} s`;
  return typeof spread === "number" ? `${formatTime(ms)} ${formatSpread(spread)}` : formatTime(ms);
}

function notesOn(rows: Row[], [lead]: Contender[], retired: Map<string, string>): string[] {
  const leads = rows.flatMap(({ standings }) =>
    standings.filter((s) => nameOf(s) === nameOf(lead)),
  );
  const ratios = ratiosIn(leads);
  const where = lead.backend === "wasm" ? "Wasm" : "the fallback";
  const busy = rows.some((row) => row.busy);
  const compared = rows.some(({ standings }) => standings.filter(({ ms }) => ms).length > 1);
  const isRetired = (rival: Absentee): boolean => retired.has(nameOf(rival));
  const someRetired = rows.some(({ leftOut }) => leftOut.some(isRetired));
  return [
    ratios.length > 0 && `A ratio is how many times as fast ${where} is.`,
    ...keyTo(ratios, busy),
    compared && "The answers agree.",
    someRetired && "A rival that passes --time-limit is not started at larger sizes.",
    ...whoIsLeftOut(rows, isRetired),
  ].filter((line) => line !== false);
}

/** Each rival once, at the first size that it does not take. */
function whoIsLeftOut(rows: Row[], isRetired: (rival: Absentee) => boolean): string[] {
  return rows.flatMap(({ n, leftOut }, index) => {
    const before = rows[index - 1]?.leftOut.map(nameOf) ?? [];
    const fresh = leftOut.filter((rival) => !isRetired(rival) && !before.includes(nameOf(rival)));
    return reasonsIn(fresh).map((reason) => `Left out from n = ${n}: ${reason}.`);
  });
}

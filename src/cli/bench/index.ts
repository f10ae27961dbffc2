// hilo bench: races one game or a list of sizes, and prints that as text, Markdown or JSON.

import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { InputError } from "../../tools/errors.js";
import type { AnyGame } from "../../tools/model/game.js";
import { compareRuns } from "../../tools/race/changes.js";
import { toSvg } from "../../tools/race/chart.js";
import { contest, fieldOf, whyNoWasm } from "../../tools/race/contest.js";
import {
  describeMachine,
  describeRun,
  inJson,
  nameOfGame,
  type OfCommand,
  type Run,
} from "../../tools/race/runs.js";
import { raceSizes, tableOfSizes } from "../../tools/race/sizes.js";
import { tableOfStandings, timesByRival } from "../../tools/race/standings.js";
import {
  inMarkdown,
  paragraphs,
  type Row,
  type Table,
  textsOf,
  toMarkdown,
} from "../../tools/race/table.js";
import { withFlagNames } from "../errors.js";
import { type GameFlags, optionsOf } from "../flags.js";
import { plainTable } from "../table.js";
import { note, printLine, showStatus, toJson } from "../terminal.js";
import { VERSION } from "../version.js";
import { clockOf } from "./clock.js";
import { loadOne, loadSizes, nameOfOne } from "./entries.js";
import { checkChartFile, readRun } from "./files.js";

export interface BenchFlags extends GameFlags {
  timeLimit: number;
  sizes?: string;
  chart?: string;
  compare?: string;
  markdown?: true;
  json?: true;
}

interface Result {
  earlier?: Run;
  run: Run;
  table: Table;
  chart: { rows: Row[]; by: string };
}

export async function runBench(range: string | undefined, flags: BenchFlags): Promise<void> {
  if (flags.sizes !== undefined && (range ?? flags.prices) !== undefined) {
    const hint = flags.json ? "; to save the run, write --json > FILE" : "";
    throw new InputError(`--sizes races 1..n for each n, so give it no other game${hint}`);
  }
  if (flags.chart !== undefined) checkChartFile(flags.chart);
  const racing = flags.sizes === undefined ? one(range, flags) : sizes(flags.sizes, flags);
  const { earlier, run, table, chart } = await racing.finally(() => showStatus());

  const noWasm = whyNoWasm();
  table.notes = table.notes?.map(withFlagNames);
  if (noWasm) {
    table.notes?.push(`Only the fallback is timed, as WebAssembly cannot start here (${noWasm}).`);
  }
  const changes = earlier ? [compareRuns(earlier, run)] : [];

  if (flags.json) {
    await printLine(toJson({ ...run, noWasm }));
    for (const [title, ...lines] of changes.map(toText)) note(title, lines);
  } else {
    const origin = flags.markdown ? inMarkdown(describeRun(run)) : describeRun(run);
    const tables = [table, ...changes].map(flags.markdown ? toMarkdown : toText);
    for (const line of paragraphs([origin], ...tables)) await printLine(line);
  }
  const captions = [table.title, describeRun(run)];
  if (flags.chart) writeFileSync(flags.chart, toSvg({ ...chart, captions }));
}

async function one(range: string | undefined, flags: BenchFlags): Promise<Result> {
  const game = await loadOne(range, flags);
  const name = nameOfOne(game, flags);
  const earlier = readRun(flags.compare, [nameOfGame(name, game)]);
  showStatus("Solving the game");
  const result = contest(game, optionsOf(flags), clockOf(flags.timeLimit));
  return {
    earlier,
    run: { ...aboutRun(game, flags), game: name, ...inJson(result) },
    table: tableOfStandings(titleOf(name, game, flags), result),
    chart: { rows: timesByRival(result), by: "rival" },
  };
}

async function sizes(list: string, flags: BenchFlags): Promise<Result> {
  const { method = "cubic" } = flags;
  const games = await loadSizes(list, flags);
  const [least] = games.values();
  const names = [...games.keys()].map((n) => nameOfGame(`1..${n}`, least));
  const earlier = readRun(flags.compare, names);
  const field = fieldOf([method], flags.backend);
  const results = raceSizes(games, field, optionsOf(flags), clockOf(flags.timeLimit));
  const table = tableOfSizes(titleOf(`The ${method} method on 1..n`, least, flags), results, field);
  const run = { ...aboutRun(least, flags), method, sizes: results.map(inJson) };
  return { earlier, run, table, chart: { rows: table.rows, by: "n" } };
}

function aboutRun({ rules, objective }: AnyGame, { timeLimit }: BenchFlags): OfCommand {
  return {
    machine: describeMachine(cpus(), process),
    version: VERSION,
    rules,
    objective,
    timeLimit,
  };
}

function titleOf(name: string, { rules, objective }: AnyGame, flags: BenchFlags): string {
  const terms = [
    `${rules} rules`,
    objective === "worst" ? "worst case" : "best average",
    flags.lastFails && "the last known to fail",
    flags.failPrice !== undefined && `each fail at ${flags.failPrice}`,
  ];
  return [name, ...terms.filter(Boolean)].join(", ");
}

function toText(table: Table): string[] {
  const { title, rows, left, notes = [] } = table;
  const lines = rows.length > 0 ? plainTable({ rows: textsOf(table), left }) : [];
  return paragraphs([title], lines, notes);
}

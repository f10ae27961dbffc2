// hilo bench: one game's contest, as a table or as JSON.

import { cpus } from "node:os";
import { runInNewContext } from "node:vm";
import { InputError } from "../tools/errors.js";
import { endsOf } from "../tools/model/game.js";
import {
  type Clock,
  type Contest,
  contest,
  nameOf,
  type Ratio,
  type Standing,
} from "../tools/race/contest.js";
import { describeMachine } from "../tools/race/machine.js";
import { ROUNDS } from "../tools/race/race.js";
import { formatSpread, formatTime, threeDigits } from "../tools/race/timing.js";
import { withFlagNames } from "./errors.js";
import { type GameFlags, loadGame, optionsOf } from "./flags.js";
import { printLine, showStatus, toJson } from "./terminal.js";

/** The cubic method is near its full speed here, and the textbook has time for every round. */
const HEADLINE_GAME = "500";

const MOST_SECONDS = 86_400;

/** A process that got less of a core than this was waiting for others. */
const LEAST_SHARE_OF_CORE = 0.85;

const HEADINGS = ["  method", "back end", "time", "spread", "vs fallback", "vs textbook"];

export interface BenchFlags extends GameFlags {
  timeLimit: number;
  json?: true;
}

export async function runBench(range: string | undefined, flags: BenchFlags): Promise<void> {
  const { timeLimit } = flags;
  if (timeLimit < 1 || timeLimit > MOST_SECONDS) {
    throw new InputError(`--time-limit must be from 1 to ${MOST_SECONDS} seconds`);
  }
  const headline = range === undefined && flags.prices === undefined;
  const { game } = await loadGame(headline ? HEADLINE_GAME : range, flags);
  const { from, to } = endsOf(game);
  const { rules, objective } = game;
  const title = flags.prices ? `${to} ${to === 1n ? "price" : "prices"}` : `${from}..${to}`;
  const about = {
    machine: describeMachine(cpus(), process),
    game: title,
    rules,
    objective,
    timeLimit,
  };

  const result = watched(() => contest(game, optionsOf(flags), clockOf(timeLimit)));
  if (flags.json) {
    const leftOut = result.leftOut.map(({ method, backend, reason }) => ({
      method,
      backend,
      reason,
    }));
    return printLine(toJson({ ...about, ...result, leftOut }));
  }
  const lines = [
    about.machine,
    `${title}, ${rules} rules, ${objective === "worst" ? "worst case" : "best average"}`,
    "",
    ...tableOf(result.standings, timeLimit),
    "",
    ...notesOn(result, timeLimit),
    ...(headline ? headlineOf(result.standings) : []),
  ];
  for (const line of lines) await printLine(line);
}

/** Only node:vm can stop a call that never yields, and `solve` is to be timed as users call it. */
function clockOf(seconds: number): Clock {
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
    onTurn: (name, round) => showStatus(`Round ${round} of ${ROUNDS}: ${name}`),
  };
}

type Result = Contest & { busy: boolean };

/** A steady load slows long runs more than short ones, and shows in no spread. */
function watched(run: () => Contest): Result {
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

function ratiosIn(standings: Standing[]): Ratio[] {
  return standings
    .flatMap(({ versusFallback, versusTextbook }) => [versusFallback, versusTextbook])
    .filter((ratio) => ratio !== undefined);
}

function tableOf(standings: Standing[], timeLimit: number): string[] {
  const rows = standings.map(({ chosen, method, backend = "", ms, spread, ...ratios }) => [
    `${chosen ? "*" : " "} ${method}`,
    backend,
    ms === undefined ? `over ${timeLimit} s` : formatTime(ms),
    spread === undefined ? "stopped" : spread === null ? "1 run" : formatSpread(spread),
    formatRatio(ratios.versusFallback),
    formatRatio(ratios.versusTextbook),
  ]);
  const columns = HEADINGS.map((heading, column) => [heading, ...rows.map((row) => row[column])])
    .filter((cells) => cells.slice(1).some(Boolean))
    .map((cells, column) => {
      const width = Math.max(...cells.map(({ length }) => length));
      return cells.map((cell) => (column < 2 ? cell.padEnd(width) : cell.padStart(width)));
    });
  return columns[0].map((_, row) =>
    columns
      .map((cells) => cells[row])
      .join("  ")
      .trimEnd(),
  );
}

function formatRatio(ratio: Ratio | undefined): string {
  if (!ratio) return "";
  const times = threeDigits(ratio.times).toLocaleString("en-US", { maximumFractionDigits: 9 });
  return `${ratio.atLeast ? ">" : ""}${ratio.noisy ? "~" : ""}${times}×`;
}

function notesOn({ cost, standings, leftOut, noWasm, busy }: Result, timeLimit: number): string[] {
  const finished = standings.filter(({ stopped }) => !stopped).length;
  const noise = busy ? "the machine was busy" : "too few runs, or too wide a spread";
  return [
    cost === undefined ? `solve takes over ${timeLimit} s.` : "* is what solve uses.",
    ratiosIn(standings).some(({ noisy }) => noisy) && `~ is too noisy to trust: ${noise}.`,
    finished > 1 && `All ${finished} answers agree.`,
    finished < standings.length && "--time-limit gives a stopped rival longer.",
    noWasm && `Only the fallback is timed, as WebAssembly cannot start here (${noWasm}).`,
    ...reasonsIn(leftOut),
  ].filter((line) => typeof line === "string");
}

/** A line for each reason. One that is about the game, and not a method, gets its rivals' names. */
function reasonsIn(leftOut: Contest["leftOut"]): string[] {
  return [...new Set(leftOut.map(({ reason }) => reason))].map((reason) => {
    const rivals = leftOut.filter((rival) => rival.reason === reason);
    const why = rivals[0].declined ?? `${rivals.map(nameOf).join(", ")}, as ${reason}`;
    return `Left out: ${withFlagNames(why)}.`;
  });
}

function headlineOf(standings: Standing[]): string[] {
  const core = standings.find(({ method }) => method === "cubic");
  if (!core?.versusTextbook) return [];
  const where = core.backend === "wasm" ? "Wasm" : "the fallback";
  const fallback = core.versusFallback && `, and ${formatRatio(core.versusFallback)} the fallback`;
  const speed = `${formatRatio(core.versusTextbook)} as fast as the textbook${fallback ?? ""}`;
  return ["", `The O(n³) core on ${where} is ${speed}.`];
}

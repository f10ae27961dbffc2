// Sets a run's times beside those of an earlier run, and keeps the ones that changed.

import type { Timing } from "../src/tools/race/timing.js";
import {
  formatCell,
  isTiming,
  type ResultTable,
  type Row,
  type Run,
  toMarkdown,
} from "./report.js";

/** Only about half of the samples lie within one spread of their median, so allow two. */
const SPREADS = 2;

type Verdict = "slower" | "faster" | "the same" | "run once" | "new";

/** Reads what `--json` wrote. */
export function parseRun(text: string): Run {
  const run = JSON.parse(text);
  const isRow = (row: unknown): boolean => typeof row === "object" && row !== null;
  const isTable = (table?: ResultTable): boolean =>
    Array.isArray(table?.rows) && table.rows.every(isRow);
  if (Array.isArray(run?.tables) && run.tables.every(isTable)) return run;
  throw new TypeError("it holds no tables written by --json");
}

/** Lists, as Markdown, the times that changed and those that have no spread to judge by. */
export function listChanges(earlier: Run, later: Run): string {
  const before = timesOf(earlier);
  const counts: Record<Verdict, number> = {
    slower: 0,
    faster: 0,
    "the same": 0,
    "run once": 0,
    new: 0,
  };
  const rows: Row[] = [];
  for (const [time, now] of timesOf(later)) {
    const was = before.get(time);
    const verdict = was ? judge(was, now) : "new";
    counts[verdict]++;
    if (was && verdict !== "the same") {
      rows.push({ time, was, now, "now ÷ was": now.ms / was.ms, verdict });
    }
  }

  const tally = Object.entries(counts).map(([verdict, count]) => `${count} ${verdict}`);
  return [
    rows.length > 0 && toMarkdown({ title: "Beside the earlier run", rows }),
    earlier.machine !== later.machine && `The earlier run was on ${earlier.machine}.`,
    `Times compared: ${tally.join(", ")}.`,
  ]
    .filter(Boolean)
    .join("\n");
}

function judge(was: Timing, now: Timing): Verdict {
  if (was.spread === null || now.spread === null) return "run once";
  const noise = SPREADS * (was.ms * was.spread + now.ms * now.spread);
  if (Math.abs(now.ms - was.ms) <= noise) return "the same";
  return now.ms > was.ms ? "slower" : "faster";
}

/** Names each time by its table, the cells that come before its row's times, and its column. */
function timesOf({ tables }: Run): Map<string, Timing> {
  const times = new Map<string, Timing>();
  for (const { title, rows } of tables) {
    for (const row of rows) {
      const cells = Object.entries(row).filter(([, cell]) => cell !== undefined);
      const firstTime = cells.findIndex(([, cell]) => isTiming(cell));
      const labels = cells.slice(0, firstTime).map(([name, cell]) => `${name} ${formatCell(cell)}`);
      for (const [column, cell] of cells) {
        if (isTiming(cell)) times.set(`${title}: ${[...labels, column].join(", ")}`, cell);
      }
    }
  }
  return times;
}

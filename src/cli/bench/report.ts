// What hilo bench has found, and the words that its two tables share.

import { cpus } from "node:os";
import type { AnyGame } from "../../tools/model/game.js";
import { type Absentee, nameOf, type Ratio } from "../../tools/race/contest.js";
import { describeMachine } from "../../tools/race/machine.js";
import { threeDigits } from "../../tools/race/timing.js";
import { withFlagNames } from "../errors.js";
import type { GameFlags } from "../flags.js";
import { inMarkdown, markdownTable, plainTable, type Table } from "../table.js";
import { VERSION } from "../version.js";

export interface BenchFlags extends GameFlags {
  timeLimit: number;
  sizes?: string;
  markdown?: true;
  json?: true;
}

export interface Report {
  /** What was raced. */
  title: string;
  table: Table;
  notes: string[];
  headline?: string;
  json: object;
}

export const MACHINE = describeMachine(cpus(), process);

export function asText({ title, table, notes, headline }: Report): string[] {
  return paragraphs([MACHINE, title], plainTable(table), notes, headline ? [headline] : []);
}

export function asMarkdown({ title, table, notes, headline }: Report): string[] {
  return paragraphs(
    [inMarkdown(`${title}.`), inMarkdown(`${MACHINE}, hilo ${VERSION}.`)],
    markdownTable(table),
    notes.map((note) => `- ${inMarkdown(note)}`),
    headline ? [inMarkdown(headline)] : [],
  );
}

function paragraphs(...all: string[][]): string[] {
  return all.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
}

export function termsOf({ rules, objective }: AnyGame): string {
  return `${rules} rules, ${objective === "worst" ? "worst case" : "best average"}`;
}

export function formatRatio(ratio: Ratio | undefined): string {
  if (!ratio) return "";
  const times = threeDigits(ratio.times).toLocaleString("en-US", { maximumFractionDigits: 9 });
  return `${ratio.atLeast ? ">" : ""}${ratio.noisy ? "~" : ""}${times}×`;
}

/** The meaning of each mark that these ratios have. */
export function keyTo(ratios: Ratio[], busy: boolean): string[] {
  const noise = busy ? "the machine was busy" : "too few runs, or too wide a spread";
  return [
    ratios.some(({ atLeast }) => atLeast) && "> is a lower bound: the slower rival was stopped.",
    ratios.some(({ noisy }) => noisy) && `~ is too noisy to trust: ${noise}.`,
  ].filter((line) => line !== false);
}

export function noteOnWasm(noWasm: string | undefined): string[] {
  return noWasm
    ? [`Only the fallback is timed, as WebAssembly cannot start here (${noWasm}).`]
    : [];
}

/** One for each reason. One that is about the game, and not a method, gets its rivals' names. */
export function reasonsIn(leftOut: Absentee[]): string[] {
  return [...new Set(leftOut.map(({ reason }) => reason))].map((reason) => {
    const rivals = leftOut.filter((rival) => rival.reason === reason);
    return withFlagNames(rivals[0].declined ?? `${rivals.map(nameOf).join(", ")}, as ${reason}`);
  });
}

export function absenteeInJson({ method, backend, reason }: Absentee): object {
  return { method, backend, reason };
}

// hilo compare: the worst and the average payment of three strategies.

import type { Options } from "../index.js";
import { type Comparison, compare } from "../tools/compare/comparison.js";
import type { AnyGame } from "../tools/model/game.js";
import { Figures } from "../tools/words/figures.js";
import { withFlagNames } from "./errors.js";
import { plainTable } from "./table.js";
import { printLine, toJson, withProgress } from "./terminal.js";

const TITLES: [keyof Comparison, string][] = [
  ["bestWorst", "best worst case"],
  ["bestAverage", "best average"],
  ["bisection", "plain bisection"],
];

export async function printComparison(
  game: AnyGame,
  options: Options,
  json = false,
): Promise<void> {
  const comparison = await withProgress((onProgress) => compare(game, { ...options, onProgress }));
  const figures = new Figures({ ...game, objective: "average" });
  const lines = json ? [asJson(comparison, figures)] : asTable(comparison, figures);
  for (const line of lines) await printLine(line);
}

function asJson(comparison: Comparison, figures: Figures): string {
  const entries = TITLES.map(([key]) => {
    const { worst, average, omitted } = comparison[key];
    return [
      key,
      { worst: worst && figures.sum(worst), average: average && figures.cost(average), omitted },
    ];
  });
  return toJson(Object.fromEntries(entries));
}

function asTable(comparison: Comparison, figures: Figures): string[] {
  const rows = [["strategy", "worst", "average"]];
  const reasons = new Set<string>();
  for (const [key, title] of TITLES) {
    const { worst, average, omitted } = comparison[key];
    rows.push([
      title,
      worst === undefined ? "-" : String(figures.sum(worst)),
      average === undefined ? "-" : String(figures.average(average)),
    ]);
    if (omitted) reasons.add(`Left out: ${withFlagNames(omitted)}.`);
  }
  return [...plainTable({ rows, left: 1 }), ...reasons];
}

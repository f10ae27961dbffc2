// A framed table: Markdown, or the frame that a SQL shell draws. The text around it is skipped.

import type { Grid } from "./grid.js";
import { CODE, isValue, isYear } from "./shapes.js";
import { splitLines } from "./split.js";
import { ALL_ROWS, type Settings } from "./stop.js";
import { SAMPLE_ROWS } from "./text.js";
import { RULER } from "./vocabulary.js";

const BAR = /(?<!\\)[|│┃]/;
const SIDE = /^\s*[|│┃]/;
/** Code or bold around a cell, or the spread that hyperfine prints behind a mean. */
const MARKUP = /^(?:(`|\*\*)(.*)\1|([\d.]+) ± [\d.]+)$/;

export function readFramed(text: string, { header, allRows }: Settings): Grid | undefined {
  const lines = text.split("\n", SAMPLE_ROWS);
  const isRow = (i: number): boolean => BAR.test(lines[i] ?? "") && !RULER.test(lines[i]);
  const top = lines.findIndex((_, i) => isRow(i) && RULER.test(lines[i + 1]) && isRow(i + 2));
  // A ruler below two rows heads no table, and one in quotes is part of a cell.
  const quotes = lines.slice(0, top + 1).flatMap((line) => line.match(/"/g) ?? []);
  if (top < 0 || isRow(top - 1) || quotes.length % 2 === 1) return undefined;

  const hasSides = SIDE.test(lines[top]);
  let [count, hasEnded, second] = [0, false, 0];
  const grid = splitLines(text, "|", (line) => {
    if (count++ < top || RULER.test(line)) return [];
    const isFramed = (hasSides ? SIDE : BAR).test(line);
    hasEnded ||= !line.trim() || (hasSides && !BAR.test(line));
    if (hasEnded && !isFramed) return [];
    if (hasEnded) second ||= count;
    const cells = (hasSides ? line.trim().replace(/^[|│┃]|[|│┃]$/g, "") : line).split(BAR);
    return cells.map((cell) => cell.trim().replaceAll("\\|", "|").replace(MARKUP, "$2$3"));
  });
  const problem = "a second table starts here; keep one, unless its rows go on from the first's";
  if (second && !allRows) throw grid.stopAt(second, problem, ALL_ROWS);

  // Markdown must have a header, so a table that has none puts its first guess there.
  const [first = [""]] = grid.rows;
  if (!CODE.test(first[0]) && first.filter(isValue).every(isYear)) grid.header = header ?? true;
  return grid;
}

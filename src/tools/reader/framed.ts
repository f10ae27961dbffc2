// A framed table: Markdown, or the frame that a SQL shell draws. The text around it is skipped.

import type { Grid } from "./grid.js";
import { CODE, isValue, isYear } from "./shapes.js";
import { splitLines } from "./split.js";
import { ALL_ROWS, type Settings } from "./stop.js";
import { SAMPLE_ROWS } from "./text.js";
import { RULER } from "./vocabulary.js";

const BAR = /(?<!\\)[|│┃]/;
const MARKUP = /^(`|\*\*)(.*)\1$/;

export function readFramed(text: string, { header, allRows }: Settings): Grid | undefined {
  const lines = text.split("\n", SAMPLE_ROWS);
  const top = lines.findIndex(
    (line, i) =>
      BAR.test(line) &&
      !RULER.test(line) &&
      RULER.test(lines[i + 1] ?? "") &&
      BAR.test(lines[i + 2]),
  );
  // A ruler below two rows closes a table, and one in quotes is part of a cell.
  const isClosed = BAR.test(lines[top - 1] ?? "") && !RULER.test(lines[top - 1]);
  if (
    top < 0 ||
    isClosed ||
    lines
      .slice(0, top + 1)
      .join()
      .split('"').length %
      2 ===
      0
  )
    return;

  const hasSides = BAR.test(lines[top].trim()[0]);
  let [count, hasEnded, second] = [0, false, 0];
  const grid = splitLines(text, "|", (line) => {
    if (count++ < top || RULER.test(line)) return [];
    hasEnded ||= !line.trim() || (hasSides && !BAR.test(line));
    if (hasEnded && !BAR.test(line)) return [];
    if (hasEnded) second ||= count;
    const cells = (hasSides ? line.trim().replace(/^[|│┃]|[|│┃]$/g, "") : line).split(BAR);
    return cells.map((cell) => cell.trim().replaceAll("\\|", "|").replace(MARKUP, "$2"));
  });
  const problem = "a second table starts here; keep one, unless its rows go on from the first's";
  if (second && !allRows) throw grid.stopAt(second, problem, ALL_ROWS);

  // Markdown must have a header, so a table that has none puts its first guess there.
  const [first = [""]] = grid.rows;
  if (!CODE.test(first[0]) && first.filter(isValue).every(isYear)) grid.header = header ?? true;
  return grid;
}

// A framed table: Markdown, or the frame that a SQL shell draws. The text around it is skipped.

import type { Settings } from "./doubt.js";
import type { Grid } from "./grid.js";
import { CODE, isValue, isYear, RULER } from "./shapes.js";
import { SAMPLE_ROWS, splitLines } from "./split.js";

const BAR = /(?<!\\)[|│┃]/;
const MARKUP = /^(`|\*\*)(.*)\1$/;

export function readFramed(text: string, { header }: Settings): Grid | undefined {
  const lines = text.trimEnd().split("\n", SAMPLE_ROWS);
  const ruler = lines.findIndex((_, i) => underlinesHeader(lines, i));
  const inQuotes = lines.slice(0, ruler).join().split('"').length % 2 === 0;
  if (ruler < 0 || inQuotes) return undefined;

  const top = lines[ruler - 1];
  const hasSides = BAR.test(top.trim()[0]);
  const grid = splitLines(text, "|", (line, row) => {
    const isRuler = RULER.test(line) && (row === 1 || !line.includes("|"));
    if (isRuler || (row === 0 && line !== top) || (hasSides && !BAR.test(line))) return [];
    const cells = (hasSides ? line.trim().replace(/^[|│┃]|[|│┃]$/g, "") : line).split(BAR);
    return cells.map((cell) => cell.trim().replaceAll("\\|", "|").replace(MARKUP, "$2"));
  });
  // Markdown must have a header, so a table that has none puts its first guess there.
  const [first = [""]] = grid.rows;
  if (!CODE.test(first[0]) && first.filter(isValue).every(isYear)) grid.header = header ?? true;
  return grid;
}

/** A ruler with no bars that ends the text, or follows two like rows, closes a table instead. */
function underlinesHeader(lines: string[], i: number): boolean {
  if (!RULER.test(lines[i]) || !BAR.test(lines[i - 1] ?? "")) return false;
  const widthOf = (line = ""): number => line.split(BAR).length;
  const closes = i === lines.length - 1 || widthOf(lines[i - 2]) === widthOf(lines[i - 1]);
  return BAR.test(lines[i]) || !closes;
}

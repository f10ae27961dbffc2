// A long list ends in plain numbers, which need no rules. They go straight from the text to the
// prices, and only the list's head becomes a table. Blank lines and comments may lie between them.

import { PLAIN } from "./shapes.js";
import { SAMPLE_ROWS } from "./text.js";
import { REMARK } from "./vocabulary.js";

/** `skipped` has the lines of the tail's comments, and `gaps` those of its prices below a blank. */
export function cutTail(source: string) {
  const text = source.trimEnd();
  const gap = text.includes("\n") ? "\n" : /, ?|[\t; ]/.exec(text)?.[0];
  if (!gap || text.endsWith("]")) return undefined;
  const [prices, skipped, gaps]: number[][] = [[], [], []];
  let [head, inHead, blank, lastLine] = ["", 0, 0, 0];
  for (let start = 0, line = 1; start < text.length; line++) {
    const next = text.indexOf(gap, start);
    const cell = text.slice(start, next < 0 ? undefined : next);
    start += cell.length + gap.length;
    if (!head) {
      if (cell && !REMARK.test(cell) && ++inHead === SAMPLE_ROWS) head = text.slice(0, next);
    } else if (PLAIN.test(cell)) {
      prices.push(Number(cell));
      lastLine = line;
      if (blank === line - 1) gaps.push(line);
    } else if (gap === "\n" && !cell.trim()) blank = line;
    else if (gap === "\n" && REMARK.test(cell)) skipped.push(line);
    else return undefined;
  }
  return prices.length > 0 ? { head, prices, skipped, gaps, lastLine } : undefined;
}

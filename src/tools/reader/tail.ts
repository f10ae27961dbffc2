// A long list ends in plain numbers, which need no rules. They go straight from the text to the
// prices, and only the list's head becomes a table. Blank lines and comments may lie between them.

import { PLAIN } from "./shapes.js";
import { SAMPLE_ROWS } from "./text.js";
import { REMARK } from "./vocabulary.js";

export interface Tail {
  prices: number[];
  /** The lines of its comments, and of its prices that have a blank line right above them. */
  skipped: number[];
  gaps: number[];
  lastLine: number;
}

/** Parts the text before its tail of plain numbers, if that is long. */
export function cutTail(source: string): { head: string; tail: Tail } | undefined {
  const text = source.trimEnd();
  const gap = text.includes("\n") ? "\n" : /, ?|[\t; ]/.exec(text)?.[0];
  const isAside = (cell: string): boolean => gap === "\n" && (!cell.trim() || REMARK.test(cell));
  const last = gap && text.slice(text.lastIndexOf(gap) + gap.length);
  if (!last || !(PLAIN.test(last) || isAside(last))) return undefined;

  const tail: Tail = { prices: [], skipped: [], gaps: [], lastLine: 1 };
  let run = 0; // the plain numbers since the last cell that needs the rules
  let [headEnd, blank] = [0, 0];
  for (let start = 0, line = 1; start < text.length; line++) {
    const next = text.indexOf(gap, start);
    const cell = text.slice(start, next < 0 ? undefined : next);
    start += cell.length + gap.length;
    const isPlain = PLAIN.test(cell);
    if (!isPlain && isAside(cell)) {
      if (!cell.trim()) blank = line;
      else if (run >= SAMPLE_ROWS) tail.skipped.push(line);
    } else if (isPlain && ++run > SAMPLE_ROWS) {
      tail.prices.push(Number(cell));
      tail.lastLine = line;
      if (blank === line - 1) tail.gaps.push(line);
    } else {
      if (!isPlain && run > SAMPLE_ROWS) return undefined;
      if (!isPlain) run = tail.skipped.length = 0;
      headEnd = start - gap.length;
    }
  }
  return tail.prices.length > 0 ? { head: text.slice(0, headEnd), tail } : undefined;
}

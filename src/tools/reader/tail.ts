// A long list ends in plain numbers, which need no rules. They go straight from the text to the
// prices, and only the list's head becomes a table.

import type { Table } from "./layout.js";
import { SAMPLE_ROWS } from "./split.js";

/** A number that reads the same in any column of its like, and is finite. */
const PLAIN = /^ *(?:0|[1-9]\d{0,99})(?:\.\d+)?(?:e[-+]?\d\d?)? *\r?$/;
/** As many of the numbers stay in the head as any rule looks at. */
const KEPT = SAMPLE_ROWS;

/** Parts the text before its tail of plain numbers, if that is long. */
export function cutTail(source: string): { head: string; tail: number[] } | undefined {
  const text = source.trimEnd();
  const gap = /[\r\n]/.test(text) ? "\n" : /, ?|[\t; ]/.exec(text)?.[0];
  if (!gap || !PLAIN.test(text.slice(text.lastIndexOf(gap) + gap.length))) return undefined;

  const tail: number[] = [];
  let run = 0; // the plain numbers since the last cell of another kind
  let headEnd = 0;
  for (let start = 0; start < text.length; ) {
    const next = text.indexOf(gap, start);
    const end = next < 0 ? text.length : next;
    const cell = text.slice(start, end);
    run = PLAIN.test(cell) ? run + 1 : 0;
    if (run > KEPT) {
      tail.push(Number(cell));
    } else {
      tail.length = 0;
      headEnd = end;
    }
    start = end + gap.length;
  }
  return tail.length > 0 ? { head: text.slice(0, headEnd), tail } : undefined;
}

/** Whether a head is one column of plain numbers, so that its tail is more of the same. */
export function isPlainList({ columns }: Table): boolean {
  return columns.length === 1 && columns[0].cells.every((cell) => PLAIN.test(cell));
}

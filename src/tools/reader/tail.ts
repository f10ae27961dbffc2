// A long list ends in plain numbers, which need no rules. They go straight from the text to the
// prices, and only the list's head becomes a table. Blank lines and comments may lie between them.

import type { Grid } from "./grid.js";
import type { Table } from "./layout.js";
import { SAMPLE_ROWS } from "./split.js";
import { REMARK } from "./vocabulary.js";

/** A number that reads the same in any column of its like, and is finite. */
const PLAIN = /^ *(?:0|[1-9]\d{0,99})(?:\.\d+)?(?:e[-+]?\d\d?)? *\r?$/;
/** As many of the numbers stay in the head as any rule looks at. */
const KEPT = SAMPLE_ROWS;

interface Parts {
  head: string;
  tail: number[];
  /** The tail's blank lines and comments, by how many lines they lie below the head. */
  asides: Map<number, string>;
}

/** Parts the text before its tail of plain numbers, if that is long. */
export function cutTail(source: string): Parts | undefined {
  const text = source.trimEnd();
  const gap = /[\r\n]/.test(text) ? "\n" : /, ?|[\t; ]/.exec(text)?.[0];
  if (!gap) return undefined;
  const last = text.slice(text.lastIndexOf(gap) + gap.length);
  if (!PLAIN.test(last) && !isAside(last)) return undefined;

  const tail: number[] = [];
  const asides = new Map<number, string>();
  let run = 0; // the plain numbers since the last cell that needs the rules
  let headEnd = 0;
  for (let start = 0; start < text.length; ) {
    const next = text.indexOf(gap, start);
    const end = next < 0 ? text.length : next;
    const cell = text.slice(start, end);
    start = end + gap.length;
    const isPlain = PLAIN.test(cell);
    if (!isPlain && gap === "\n" && isAside(cell)) {
      asides.set(tail.length + asides.size + 1, cell);
      continue;
    }
    run = isPlain ? run + 1 : 0;
    if (run > KEPT) {
      tail.push(Number(cell));
    } else {
      tail.length = 0;
      if (asides.size > 0) asides.clear();
      headEnd = end;
    }
  }
  return tail.length > 0 ? { head: text.slice(0, headEnd), tail, asides } : undefined;
}

function isAside(cell: string): boolean {
  const line = cell.replace(/\r$/, "");
  return !line.includes("\r") && (!line.trim() || REMARK.test(line));
}

/** Tells the head's grid of the tail's asides, so that messages name the right lines. */
export function noteAsides(grid: Grid, asides: Parts["asides"]): void {
  const headEnd = grid.lines[grid.lines.length - 1];
  for (const [below, text] of asides) {
    const line = headEnd + below;
    grid.tailAsides.push(line);
    if (text.trim()) grid.skipped.push(line);
    else if (!asides.has(below + 1)) grid.gaps.add(line + 1);
  }
}

/** Whether a head is one column of plain numbers, so that its tail is more of the same. */
export function isPlainList({ columns }: Table): boolean {
  return columns.length === 1 && columns[0].cells.every((cell) => PLAIN.test(cell));
}

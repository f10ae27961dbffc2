// Rows of text as a table for a terminal. The first row holds the headings.

import { createRequire } from "node:module";
import { aligned } from "../tools/race/table.js";
import { printable } from "./terminal.js";

/** `left` columns stand to the left. The others hold figures, and stand to the right. */
export function plainTable({ rows, left }: { rows: string[][]; left?: number }): string[] {
  const shown = rows.map((cells) => cells.map(printable));
  return aligned(shown, left, widthOf).map((cells) => cells.join("  ").trimEnd());
}

/** string-width takes as long to load as Node does to start, so it waits for a label that needs it. */
function widthOf(text: string): number {
  if (/^[ -~…µ±×÷]*$/.test(text)) return text.length;
  return createRequire(import.meta.url)("string-width").default(text);
}

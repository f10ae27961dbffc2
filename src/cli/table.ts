// Rows of text as a table, for a terminal or as Markdown. The first row holds the headings.

import { printable } from "./terminal.js";

export interface Table {
  rows: string[][];
  /** How many columns stand to the left. The others hold figures, and stand to the right. */
  left: number;
}

export function plainTable(table: Table): string[] {
  return aligned(table).map((cells) => cells.join("  ").trimEnd());
}

export function markdownTable({ rows, left }: Table): string[] {
  const [headings, ...body] = rows.map((cells) => cells.map(inMarkdown));
  const leastRule = headings.map(() => "---");
  const [top, rule, ...rest] = aligned({ rows: [headings, leastRule, ...body], left });
  const dashes = rule.map(({ length }, column) =>
    (column < left ? "-" : ":").padStart(length, "-"),
  );
  return [top, dashes, ...rest].map((cells) => `| ${cells.join(" | ")} |`);
}

/** Escapes what Markdown would take for its own: in any place, and at the start of a line. */
export function inMarkdown(text: string): string {
  return text.replace(/[\\`*_[<|]|^[>~](?= )/g, "\\$&");
}

/** Without the columns that have nothing under their heading. */
export function withoutEmptyColumns({ rows, left }: Table): Table {
  const isFilled = rows[0].map((_, column) => rows.slice(1).some((cells) => cells[column]));
  return { rows: rows.map((cells) => cells.filter((_, column) => isFilled[column])), left };
}

function aligned({ rows, left }: Table): string[][] {
  const shown = rows.map((cells) => cells.map(printable));
  const widths = shown[0].map((_, column) =>
    Math.max(...shown.map((cells) => cells[column].length)),
  );
  return shown.map((cells) =>
    cells.map((cell, column) =>
      column < left ? cell.padEnd(widths[column]) : cell.padStart(widths[column]),
    ),
  );
}

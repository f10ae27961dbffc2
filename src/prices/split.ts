// From text to a grid, once it is known what parts the cells. Papa Parse does the parsing.

import Papa from "papaparse";
import { InputError } from "../text/errors.js";
import { Grid } from "./grid.js";
import { isValue } from "./shapes.js";
import { REMARK } from "./words.js";

export const NO_DELIMITER = "\0"; // text has none
export const SAMPLE_ROWS = 200;
/** A line of a table's frame, as in |---|--:|, +---+---+ or ├───┼───┤. */
export const RULER = /^(?=.*(--|==|─|━|:-|\|-\|))[-=+|: \u2500-\u257f]{4,99999}$/;

/** Parts a line in which quotes guard nothing. It skips the line by giving no cells. */
type Cut = (line: string, grid: Grid) => string[];

/** Reads all the rows, or a sample of them, in which a bad quotation mark is let pass. */
export function split(text: string, by: string | Cut, mostRows = Infinity): Grid {
  const [delimiter, cut] = typeof by === "string" ? [by] : [NO_DELIMITER, by];
  const grid = new Grid(cut ? " " : delimiter);
  const input = `${cut ? text : tidy(text, delimiter)}\n`;
  let [line, rowStart, misquoted, afterBlank] = [1, 0, false, false];
  Papa.parse<string[]>(input, {
    delimiter,
    newline: "\n",
    quoteChar: cut ? "\r" : '"', // text has no \r
    fastMode: false, // which would split all the text into lines, even for a sample
    step: ({ data, errors, meta }, parser) => {
      const spansRows = (cell: string) => cell.includes("\n") && cell.includes("\t");
      misquoted = errors.length > 0 || (delimiter === "\t" && data.some(spansRows));
      if (misquoted && (mostRows === Infinity || delimiter === "\t")) return parser.abort();
      const raw = input.slice(rowStart, meta.cursor - 1);
      const cells = (cut && raw.trim() ? cut(raw, grid) : data).map((cell) => cell.trim());
      const underlines = grid.height === 1 && RULER.test(raw) && !grid.row(0).some(isValue);
      // In one column, "" is a missing price, and no blank line.
      const isBlank = cells.length === 1 ? !raw.trim() : cells.length > 1 && !cells.some(Boolean);
      if (cells.length === 0 || underlines || REMARK.test(raw)) {
        grid.skipped.push(line);
        if (grid.height === 0 && raw.includes("#")) grid.names = uncommented(cells);
      } else if (!isBlank) {
        if (afterBlank) grid.gaps.push(grid.height);
        grid.add(cells, line);
      }
      afterBlank = isBlank;
      rowStart = meta.cursor;
      line += raw.includes("\n") ? raw.split("\n").length : 1;
      if (grid.height >= mostRows) parser.abort();
    },
  });
  // Tools that write tabs seldom quote, so there a stray quotation mark is only text.
  if (misquoted && delimiter === "\t") return split(text, (row) => row.split("\t"), mostRows);
  if (!misquoted || mostRows < Infinity) return grid;
  throw new InputError(`line ${line}: a quotation mark is not closed, or has text after it`);
}

function uncommented([first = "", ...rest]: string[]): string[] {
  return /^#+$/.test(first) ? rest : [first.replace(/^#+ */, ""), ...rest];
}

/** Drops the spaces before a quoted cell, and the quotes in a comment. Quoted cells stay whole. */
function tidy(text: string, delimiter: string): string {
  if (!text.includes('"')) return text;
  const parts = `(?<=^|[\\n${delimiter}]) *((?:"[^"]*"){1,9999})|(?<=^|\\n) *(#+ .*)`;
  return text.replace(RegExp(parts, "g"), (_, cell, remark) => cell ?? remark.replaceAll('"', ""));
}

// Delimited text. The separator is the one that gives the header and the rows one width.

import { hasInnerComma, readCommas } from "./commas.js";
import type { Settings } from "./doubt.js";
import type { Grid } from "./grid.js";
import { isValue } from "./shapes.js";
import { SPACINGS } from "./spaced.js";
import { lineOf, SAMPLE_ROWS, splitCsv, splitLines } from "./split.js";

/** Of two that fit as well, the earlier wins. */
const SEPARATORS = ["\t", ";", ",", "|"];
/** A comment, or else a cell in quotes, whatever separates it from the others. */
const QUOTED = /(?<=^|\n) *#+ .*|(?<=^|[\n\t;,|]) *((?:"[^"]*"){1,9999})(?= *(?:$|[\n\t;,|]))/g;

const isParted = (row: string[]): boolean => row.length > 1;

export function readDelimited(text: string, settings: Settings): Grid | undefined {
  const present = SEPARATORS.filter((separator) => text.includes(separator));
  const samples = present.map((separator) => splitCsv(text, separator, SAMPLE_ROWS));
  for (const sample of byFit(samples.filter(partsMostRows), text)) {
    const { separator } = sample;
    const grid = separator === "," ? readCommas(text, sample, settings) : splitCsv(text, separator);
    if (grid) return grid;
  }
  // A table with no number in it gets a better error as a table.
  const wordy = samples.find((one) => one.rows.every(isParted) && !one.rows.flat().some(isValue));
  return wordy && splitCsv(text, wordy.separator);
}

/** Whether a separator parts half of the rows from the first value on. */
function partsMostRows(sample: Grid): boolean {
  const { rows, separator } = sample;
  const areParted = (some: string[][]): boolean => some.filter(isParted).length * 2 >= some.length;
  const body = rows.slice(sample.find(isValue));
  if (body.length > 0) return areParted(body);
  // A cell that is not understood, such as "1,200 credits", must not be split again at its comma.
  const top = rows.find((row) => isParted(row) || row[0].includes(",")) ?? [];
  return separator !== "," && isParted(top) && rows.flat().some(hasInnerComma) && areParted(rows);
}

/** The samples from the best fit down, less those that fit far worse than spaces do. */
function byFit(samples: Grid[], source: string): Grid[] {
  const hasNoRival = samples.length < 2 && samples.every(({ rows }) => rows.every(isParted));
  if (hasNoRival) return samples;
  const text = source.includes('"') ? source.replace(QUOTED, masked) : source;
  const fitOf = (grid: Grid): number => evennessOf(grid, text);
  // Spaces stand in any text, so they count half.
  const spaced = SPACINGS.map((spacing) => fitOf(splitLines(text, ...spacing, SAMPLE_ROWS)) / 2);
  return samples
    .map((sample) => {
      const cut = (line: string): string[] => line.split(sample.separator);
      return { sample, fit: fitOf(splitLines(text, sample.separator, cut, SAMPLE_ROWS)) };
    })
    .filter(({ fit }) => fit >= Math.max(...spaced))
    .sort((a, b) => b.fit - a.fit)
    .map(({ sample }) => sample);
}

/** Hides what is in quotes from every separator, but for whether it is a value. */
function masked(match: string, cell?: string): string {
  if (cell === undefined) return match;
  return isValue(cell.slice(1, -1).trim()) ? "0" : "x";
}

/** Two points for each row as wide as the header, or as the first row, and one for any other. */
function evennessOf(grid: Grid, text: string): number {
  const valued = grid.find(isValue); // past the end, where no cell is understood
  const first = valued < grid.rows.length ? valued : 0;
  const isHeaded = hasHeader(grid, first, text);
  const rows = grid.rows.slice(isHeaded ? first - 1 : first);
  const counts = (row: string[]): boolean =>
    isParted(row) && (isHeaded || grid.separator !== "," || !hasOnlyDecimalCommas(row.join()));
  const pointsOf = ({ length }: string[]): number => (length === rows[0].length ? 2 : 1);
  return rows.filter(counts).reduce((points, row) => points + pointsOf(row), 0);
}

/** The row above the first value is a title if it stands apart, or is prose over decimal commas. */
function hasHeader(grid: Grid, first: number, text: string): boolean {
  const [above, row] = [grid.rows[first - 1], grid.rows[first]];
  if (!above || !row || !isParted(above) || above.length < row.length) return false;
  if (grid.hasGapAbove(first)) return false;
  const isProse = grid.separator === "," && lineOf(text, grid, first - 1).includes(", ");
  return !(isProse && hasOnlyDecimalCommas(row.join()));
}

/** Whether another separator leaves all of a line's commas inside values, as in "a1f3;8,5". */
function hasOnlyDecimalCommas(line: string): boolean {
  const cells = line.split(/[\t;]/);
  return isParted(cells) && cells.every((cell) => !cell.includes(",") || isValue(cell.trim()));
}

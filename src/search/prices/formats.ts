// Rule 1: find the format. The first that fits is taken.

import { InputError, quote } from "../errors.js";
import { findDelimiter, NO_DELIMITER, SAMPLE_ROWS, split } from "./delimited.js";
import type { Doubt, Settings } from "./doubt.js";
import { checkCells, Grid, withoutEmptyEnd } from "./grid.js";
import { DATE, isNumber, isValue, PLAIN, REMARK } from "./shapes.js";

/** A line of a table's frame, as in |---|--:|, +---+---+ or ├───┼───┤. */
const RULER = /^(?=.*(--|==|─|━|:-|\|-\|))[-=+|: \u2500-\u257f]+$/;
const BAR = /(?<!\\)[|│┃]/;

export function readGrid(text: string, settings: Settings): Grid {
  let cells = 0;
  for (const ends = /[\t;,|\n]/g; ends.test(text); ) checkCells(++cells);

  const warnings: Doubt[] = [];
  let grid = readFramed(text, settings);
  if (!grid) {
    const delimiter = findDelimiter(text, settings, warnings);
    grid = delimiter
      ? split(text, delimiter)
      : readSpaced(split(text, NO_DELIMITER, SAMPLE_ROWS), text, settings);
  }
  grid.warnings.push(...warnings);
  return asOneLine(grid, settings) ?? grid;
}

/** Reads line by line. `cellsOf` leaves out a line by giving no cells. */
function readLines(
  text: string,
  cellsOf: (line: string, grid: Grid) => string[],
  mostRows = Infinity,
): Grid {
  const grid = new Grid(" ");
  let number = 0;
  for (const [whole] of text.matchAll(/[^\n]*\n?/g)) {
    const line = whole.trim();
    number++;
    if (line === "" || grid.height >= mostRows) continue;
    const cells = cellsOf(line, grid);
    if (cells.length === 0) grid.skipped.push(number);
    else if (cells.some(Boolean) || cells.length === 1) grid.add(cells, number);
  }
  return grid;
}

/** A Markdown table, or the frame that a SQL shell draws. Text that stands apart from it is skipped. */
function readFramed(text: string, { header }: Settings): Grid | undefined {
  const lines = text.split("\n", SAMPLE_ROWS).map((line) => line.trim());
  const ruler = lines.findIndex((line, i) => RULER.test(line) && BAR.test(lines[i - 1] ?? ""));
  if (ruler < 0 || lines.slice(0, ruler).some((line) => line.split('"').length % 2 === 0))
    return undefined;
  const framed = BAR.test(lines[ruler - 1][0]);
  const grid = readLines(text, (line, { height }) => {
    if (RULER.test(line) && (height <= 1 || !line.includes("|"))) return [];
    if (!BAR.test(line) && (framed || height === 0 || REMARK.test(line))) return [];
    if (height === 0 && line !== lines[ruler - 1]) return [];
    const cells = line.split(BAR).slice(framed && BAR.test(line[0]) ? 1 : 0);
    if (framed && cells.at(-1) === "") cells.pop();
    return cells.map((cell) =>
      cell
        .trim()
        .replace(/^(`|\*\*)(.*)\1$/, "$2")
        .replaceAll("\\|", "|"),
    );
  });
  if (lines[ruler].includes("|")) grid.header = header ?? true;
  return grid;
}

/** The ways in which spaces part cells: wide gaps; every gap; every gap but those between words. */
const SPACINGS = [
  (line: string): string[] => line.split(/\s{2,}/),
  wordsOf,
  (line: string): string[] => {
    const words = wordsOf(line);
    return words.some(isValue) ? join(words, (a, b) => !isValue(a) && !isValue(b)) : words;
  },
];

/** A unit stays with its number, and a time with its date. */
function wordsOf(line: string): string[] {
  const words = (line.match(/"[^"]*"(?!\S)|[^ \t]+/g) ?? []).map((word) =>
    word.replace(/^"(.*)"$/, "$1"),
  );
  const counted = join(words, (a, b) => isNumber(a) && !isValue(b) && isValue(`${a} ${b}`));
  return join(counted, (a, b) =>
    DATE.test(a)
      ? /^\d\d:\d\d/.test(b) && !a.includes(":")
      : !isNumber(b) && isValue(b) && isValue(`${a} ${b}`),
  );
}

function join(words: string[], belong: (a: string, b: string) => boolean): string[] {
  const cells: string[] = [];
  words.forEach((word, i) => {
    if (i > 0 && belong(words[i - 1], word)) cells[cells.length - 1] += ` ${word}`;
    else cells.push(word);
  });
  return cells;
}

/** With no delimiter, a file is one line of prices, one price a line, or columns parted by spaces. */
function readSpaced(sample: Grid, text: string, { column }: Settings): Grid {
  const read = (spacing: (line: string) => string[], mostRows?: number): Grid =>
    readLines(
      text,
      (line, grid) => {
        if (grid.height === 0 && REMARK.test(line)) grid.names = spacing(line.replace(/^#+ */, ""));
        const underlines = grid.height === 1 && RULER.test(line) && line.length > 3;
        return REMARK.test(line) || underlines ? [] : spacing(line);
      },
      mostRows,
    );
  const lines = sample.lines.map((_, row) => sample.cell(row, 0));
  const numeric = lines.filter((line) => line.split(/ +/).every(isValue));
  const last = lines.at(-1) ?? "";
  const counted = numeric.length === 1 || numeric[0] === String(last.split(/ +/).length);
  if (
    lines.length <= 2 &&
    last === numeric.at(-1) &&
    last.includes(" ") &&
    counted &&
    (isNumber(last) || !isValue(last))
  ) {
    const grid = read((line) =>
      line === last || !isValue(line.split(" ")[0]) ? line.split(/ +/) : [line],
    );
    if (wordsOf(last).length === last.split(/ +/).length) return grid;
    throw new InputError(`${quote(last)} is ambiguous: separate the prices by commas`);
  }

  // "1 120" above "2 340" may be thousands, or two columns, or a list wrapped over several lines.
  const grouped =
    numeric.length > 1 &&
    numeric.every(isNumber) &&
    numeric.slice(0, -1).every((line) => /\d +\d/.test(line));
  if (grouped && column === undefined) {
    throw new InputError(
      `${quote(numeric[0])} is ambiguous: for two columns, separate them by commas; ` +
        "otherwise put one price on each line, with no space in it",
    );
  }
  const spaced = lines.filter((line) => !isValue(line) && wordsOf(line).some(isValue));
  const underlined = RULER.test(lines[1] ?? "") && lines[1].length > 3;
  if (!grouped && spaced.length <= 1 + 0 * lines.length && lines.some(isValue))
    return underlined ? read((line) => [line]) : split(text, NO_DELIMITER);

  const fits = SPACINGS.map((spacing) => fitOf(read(spacing, SAMPLE_ROWS)));
  const best = Math.max(...fits);
  return best === 0 ? split(text, NO_DELIMITER) : read(SPACINGS[fits.indexOf(best)]);
}

/** 1 if the rows from the first value on are of one width, and 2 if the header is of that width too. */
function fitOf(grid: Grid): number {
  const start = grid.find(isValue);
  const width = grid.row(start).length;
  if (width < 2 || grid.lines.some((_, row) => row > start && grid.width(row) !== width)) return 0;
  const lacks = start > 0 ? width - grid.width(start - 1) : 0;
  return lacks === 0 || (lacks === 1 && PLAIN.test(grid.cell(start, 0))) ? 2 : 1;
}

/** One line of prices, perhaps under a name or under their count, becomes a column. */
function asOneLine(grid: Grid, { column, label, weights, header }: Settings): Grid | undefined {
  if ((column ?? label ?? weights) !== undefined || grid.height > 2 || grid.height === 0)
    return undefined;
  const [above, last] = [grid.row(0), grid.height - 1];
  const cells = withoutEmptyEnd(grid.row(last));
  if (cells.length < 2 || (cells.length === 2 && !isValue(cells[0]))) return undefined;
  if (last > 0) {
    const isCount = above[0] === String(cells.length);
    if (above.length > 1 || header === false || (isValue(above[0]) && !isCount && !header))
      return undefined;
    grid.skipped.push(grid.lines[0]);
  }
  const { skipped, warnings } = grid;
  const list = Object.assign(new Grid(grid.delimiter), {
    skipped,
    warnings,
    header: false,
    isList: true,
  });
  for (const cell of cells) list.add([cell], grid.lines[last]);
  return list;
}

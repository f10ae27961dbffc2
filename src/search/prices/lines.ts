// The formats that are laid out for the eye: framed tables, and cells parted by spaces.

import { InputError, quote } from "../errors.js";
import { NO_DELIMITER, SAMPLE_ROWS, split } from "./delimited.js";
import type { Settings } from "./doubt.js";
import { Grid } from "./grid.js";
import { areAlike, DATE, isNumber, isValue, isWhole, REMARK } from "./shapes.js";

/** A line of a table's frame, as in |---|--:|, +---+---+ or ├───┼───┤. */
const RULER = /^(?=.*(--|==|─|━|:-|\|-\|))[-=+|: \u2500-\u257f]{4,}$/;
const BAR = /(?<!\\)[|│┃]/;

type Spacing = (line: string) => string[];

/** `cellsOf` skips a line by giving no cells. */
function readLines(
  text: string,
  cellsOf: (line: string, grid: Grid) => string[],
  mostRows = Infinity,
): Grid {
  const grid = new Grid(" ");
  let number = 0;
  for (const [line] of text.matchAll(/[^\n]*\n?/g)) {
    number++;
    if (line.trim() === "") continue;
    const cells = cellsOf(line.trim(), grid);
    if (cells.length === 0) grid.skipped.push(number);
    else if (cells.length === 1 || cells.some(Boolean)) grid.add(cells, number);
    if (grid.height >= mostRows) break;
  }
  return grid;
}

/** A Markdown table, or the frame that a SQL shell draws. The text around it is skipped. */
export function readFramed(text: string, { header }: Settings): Grid | undefined {
  const lines = text.split("\n", SAMPLE_ROWS).map((line) => line.trim());
  const ruler = lines.findIndex((line, i) => RULER.test(line) && BAR.test(lines[i - 1] ?? ""));
  const inQuotes = lines.slice(0, ruler).join().split('"').length % 2 === 0;
  if (ruler < 0 || inQuotes) return undefined;

  const top = lines[ruler - 1];
  const hasSides = BAR.test(top[0]);
  const grid = readLines(text, (line, { height }) => {
    if (height === 0 && line !== top) return [];
    if (RULER.test(line) && (height === 1 || !line.includes("|"))) return [];
    if (!BAR.test(line) && (hasSides || REMARK.test(line))) return [];
    const inside = hasSides ? line.replace(/^[|│┃]|[|│┃]$/g, "") : line;
    return inside.split(BAR).map((cell) =>
      cell
        .trim()
        .replace(/^(`|\*\*)(.*)\1$/, "$2")
        .replaceAll("\\|", "|"),
    );
  });
  // Markdown must have a header, so a table that has none puts its first row there.
  if (lines[ruler].includes("|") && !areAlike(grid.cell(0, 0), grid.cell(1, 0)))
    grid.header = header ?? true;
  return grid;
}

/** With no delimiter, a file is one line of prices, one price a line, or columns parted by spaces. */
export function readSpaced(text: string, { column }: Settings): Grid {
  const sample = split(text, NO_DELIMITER, SAMPLE_ROWS);
  const lines = sample.lines.map((_, row) => sample.cell(row, 0));
  const read = (spacing: Spacing, mostRows?: number): Grid => {
    const isSkipped = (line: string, { height }: Grid): boolean =>
      REMARK.test(line) || (height === 1 && RULER.test(line));
    const grid = readLines(
      text,
      (line, grid) => (isSkipped(line, grid) ? [] : spacing(line)),
      mostRows,
    );
    return Object.assign(grid, { names: spacing(sample.names[0] ?? "") });
  };

  if (!/^ *"/m.test(text)) {
    if (isSpacedList(lines))
      return read((line) => (line === lines.at(-1) ? line.split(/ +/) : [line]));
    if (column !== "2") checkGroups(lines);
  }
  const spaced = lines.filter((line) => !isValue(line) && wordsOf(line).some(isValue));
  if (column !== "2" && spaced.length <= lines.filter(isValue).length) {
    return RULER.test(lines[1] ?? "") ? read((line) => [line]) : split(text, NO_DELIMITER);
  }

  const spacings = [(line: string) => line.split(/\s{2,}/), wordsOf, phrasesOf];
  const fits = spacings.map((spacing) => fitOf(read(spacing, SAMPLE_ROWS)));
  const best = Math.max(...fits);
  const grid = read(best > 0 ? spacings[fits.indexOf(best)] : phrasesOf);
  const units = new Set(spaced.map((line) => /^[\d.,]+ (\p{L}+)$/u.exec(line)?.[1]));
  if (units.size > 1 && !units.has(undefined) && column === undefined) {
    grid.warn(
      grid.find(isValue),
      `the word in ${quote(spaced[0])} is read as a label, but may be a unit`,
    );
  }
  return grid;
}

/** One line of values with spaces between them, perhaps under a name or a count. */
function isSpacedList(lines: string[]): boolean {
  const [first = "", last = first] = lines;
  const cells = last.split(/ +/);
  if (lines.length > 2 || cells.length < 2 || !cells.every(isValue)) return false;
  if (isValue(last) && !isNumber(last)) return false; // as in "13m 31s"
  if (lines.length === 2 && first.split(/ +/).every(isValue)) {
    if (!isWhole(first) || (isNumber(last) && Number(first) !== cells.length)) return false;
  }
  const mayBeTwo = first === "2" && isNumber(last);
  if (wordsOf(last).length === cells.length && !mayBeTwo) return true;
  throw new InputError(`${quote(last)} is ambiguous: separate the prices by semicolons`);
}

/** "1 120" above "2 340" may be thousands, or two columns, or a list wrapped over several lines. */
function checkGroups(lines: string[]): void {
  const numeric = lines.filter((line) => line.split(/ +/).every(isValue));
  if (numeric.length < 2 || !numeric.every(isNumber)) return;
  if (!numeric.slice(0, -1).every((line) => /\d \d/.test(line))) return;
  throw new InputError(
    `${quote(numeric[0])} is ambiguous: for two columns, separate them by commas; ` +
      "otherwise put one price on each line, with no space in it",
  );
}

/** Every space parts cells, but a unit stays with its number, and a time with its date. */
function wordsOf(line: string): string[] {
  const words = line.match(/"[^"]*"(?!\S)|[^ ]+/g) ?? [];
  const bare = words.map((word) => word.replace(/^"(.*)"$/, "$1"));
  const counts = join(bare, (a, b) => isNumber(a) && !isValue(b) && isValue(`${a} ${b}`));
  return join(counts, (a, b) =>
    DATE.test(a) ? /^\d\d:\d\d/.test(b) : !isNumber(b) && isValue(b) && isValue(`${a} ${b}`),
  );
}

/** The same, but beside a value, a run of words is one cell. */
function phrasesOf(line: string): string[] {
  const words = wordsOf(line);
  return words.some(isValue) ? join(words, (a, b) => !isValue(a) && !isValue(b)) : words;
}

function join(words: string[], belong: (a: string, b: string) => boolean): string[] {
  const cells: string[] = [];
  words.forEach((word, i) => {
    cells.push(i > 0 && belong(words[i - 1], word) ? `${cells.pop()} ${word}` : word);
  });
  return cells;
}

/** 1 if the rows from the first value on are of one width, and 2 if the header suits them too. */
function fitOf(grid: Grid): number {
  const start = grid.find(isValue);
  const width = grid.row(start).length;
  if (width < 2 || grid.lines.some((_, row) => row > start && grid.width(row) !== width)) return 0;
  const lacks = start > 0 ? width - grid.width(start - 1) : 0;
  return lacks === 0 || (lacks === 1 && isWhole(grid.cell(start, 0))) ? 2 : 1;
}

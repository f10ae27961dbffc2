// Rule 1: find the format. The first that fits is taken.

import { InputError, quote } from "../text/errors.js";
import type { Settings } from "./doubt.js";
import { checkCells, Grid, MOST_CELLS, withoutEmptyEnd } from "./grid.js";
import { readJson } from "./json.js";
import { CODE, countsRows, isNumber, isSorted, isValue, isWhole, isYear, WORD } from "./shapes.js";
import { NO_DELIMITER, RULER, SAMPLE_ROWS, split } from "./split.js";
import { namesPrice } from "./words.js";

const BAR = /(?<!\\)[|│┃]/;
const MARKUP = /^(`|\*\*)(.*)\1$/;

/** A JSON array of numbers needs no further rule, so it comes back as it is. */
export function readFormat(text: string, settings: Settings): Grid | number[] {
  const { column, failColumn, label, weights } = settings;
  const wantsTable = (column ?? failColumn ?? label ?? weights) !== undefined;
  const json = readJson(text);
  if (Array.isArray(json) && wantsTable) throw new InputError("this JSON array has no columns");
  if (json) return json;

  if (text.length > MOST_CELLS) {
    const ends = /[\t;,|\n]/g;
    for (let cells = 1; ends.test(text); cells++) checkCells(cells);
  }
  const grid =
    readFramed(text, settings) ?? readDelimited(text, settings) ?? readSpaced(text, settings);
  return wantsTable ? grid : (readOneLine(grid, settings) ?? grid);
}

/** A Markdown table, or the frame that a SQL shell draws. The text around it is skipped. */
function readFramed(text: string, { header }: Settings): Grid | undefined {
  const lines = text.split("\n", SAMPLE_ROWS);
  const ruler = lines.findIndex((line, i) => RULER.test(line) && BAR.test(lines[i - 1] ?? ""));
  const inQuotes = lines.slice(0, ruler).join().split('"').length % 2 === 0;
  if (ruler < 0 || inQuotes) return undefined;

  const top = lines[ruler - 1];
  const hasSides = BAR.test(top.trim()[0]);
  const grid = split(text, (line, { height }) => {
    const isRuler = RULER.test(line) && (height === 1 || !line.includes("|"));
    if (isRuler || (height === 0 && line !== top) || (hasSides && !BAR.test(line))) return [];
    const cells = (hasSides ? line.trim().replace(/^[|│┃]|[|│┃]$/g, "") : line).split(BAR);
    return cells.map((cell) => cell.trim().replaceAll("\\|", "|").replace(MARKUP, "$2"));
  });
  // Markdown must have a header, so a table that has none puts its first guess there.
  const isGuess = CODE.test(grid.cell(0, 0)) || !grid.row(0).filter(isValue).every(isYear);
  if (!isGuess) grid.header = header ?? true;
  return grid;
}

/** Splits at the first delimiter that parts half of the rows from the first value on. */
function readDelimited(text: string, settings: Settings): Grid | undefined {
  let withoutValues: string | undefined;
  for (const delimiter of ["\t", ";", ",", "|"].filter((other) => text.includes(other))) {
    const sample = split(text, delimiter, SAMPLE_ROWS);
    const body = sample.rows().slice(sample.find(isValue));
    const isParted = (row: string[]): boolean => row.length > 1;
    if (body.length === 0 && sample.rows().every(isParted)) withoutValues ??= delimiter;
    if (body.length === 0 || body.filter(isParted).length * 2 < body.length) continue;
    const grid = delimiter === "," ? readCommas(text, sample, settings) : split(text, delimiter);
    if (grid) return grid;
  }
  return withoutValues ? split(text, withoutValues) : undefined;
}

/** Commas also lie inside numbers: in "a1f3|8,5" and "a1f3   1,200", in "8,5", and in "1,200, 1,500". */
function readCommas(text: string, sample: Grid, settings: Settings): Grid | undefined {
  const start = sample.find(isValue);
  const body = sample.rows().slice(start);
  const parts = body.map((row) => row.join().split(/ ?\| *| {2,}/));
  if (!(sample.width(start - 1) > 1) && parts.every((row) => row[1] && row.some(isValue))) return;
  const line = (text.split("\n", sample.lines[start]).at(-1) ?? "").replace(/"[^"]*"/g, '""');
  if (!/\d, +\d/.test(line) && hasDecimalCommas(sample, start, settings)) {
    return Object.assign(split(text, NO_DELIMITER), { warnings: sample.warnings });
  }
  const isMixed = /\d,\d/.test(line) && /[\d,]\s+[\d\p{Sc}]/u.test(line);
  if (body.length === 1 && (isMixed || /\d,0\d(?!:)/.test(line))) throw ambiguous(line);
  return split(text, ",");
}

/** Whether lines such as 1,5 are one price each, and not two columns. */
function hasDecimalCommas(sample: Grid, start: number, { column }: Settings): boolean {
  const rows = sample.rows().filter((row) => row.some(isValue));
  const above = start > 0 ? sample.row(start - 1) : sample.names;
  const isOneValue = (row: string[]): boolean => (start > 0 ? isValue : isNumber)(row.join());
  if (!rows.every(isOneValue) || !rows.some((row) => row[1]) || column === "2") return false;
  if (above.length > 1 || (above.length === 0 && (rows.length === 1 || column))) return false;
  if (rows[0].join() === ",0") return false; // a data frame's header

  const wholes = rows.map(([whole]) => whole);
  if (rows.some((row) => row.length === 1 || /^0\d/.test(row[1]))) return true;
  if (wholes.every((whole) => whole === "0")) return true;
  const problem =
    `${quote(rows[0].join())} is ambiguous: it may be more than one cell; ` +
    "for one price a line, use decimal points and no thousands separators";
  const doubt = sample.doubt(start, problem, "column", [{ name: "column 2", value: "2" }]);
  if (above.length === 0) throw doubt;
  // The line above is the name of one column, or else may be a title over numbered rows.
  if (column || (namesPrice(above[0]) && !above[0].includes(" "))) return true;
  if (start === 0 && countsRows(wholes)) throw doubt;
  if (isSorted(wholes)) sample.warnings.push(doubt);
  return true;
}

/** With no delimiter, a file is one line of prices, one price a line, or columns parted by spaces. */
function readSpaced(text: string, { column }: Settings): Grid {
  const sample = split(text, (line) => [line], SAMPLE_ROWS);
  const lines = sample.rows().flat();
  const bare = lines.filter((line) => line.split(/ +/).every(isValue));
  const [top, last] = [lines[0], lines.at(-1) ?? ""];
  const count = last.split(/ +/).length;
  // "5" above "1 200" is two prices, and no count.
  const isCounted = isWhole(top) && (top === `${count}` || !isValue(last));
  if (lines.length <= 2 && count > 1 && bare.includes(last) && (bare.length === 1 || isCounted)) {
    if (wordsOf(last).length < count || (top === "2" && isNumber(last))) throw ambiguous(last);
    return split(text, (line) => (line.trim() === last ? last.split(/ +/) : [line]));
  }
  // "1 120" above "2 340" may be thousands, or two columns, or a list wrapped over several lines.
  const isGrouped = bare.length > 1 && bare.slice(0, -1).every((line) => /\d \d/.test(line));
  if (isGrouped && bare.every(isNumber) && column !== "2") throw ambiguous(bare[0]);

  const valued = lines.filter((line) => wordsOf(line).some(isValue));
  const spaced = valued.filter((line) => !isValue(line) && wordsOf(line).length > 1);
  if (spaced.length * 2 <= valued.length && column !== "2") return split(text, NO_DELIMITER);
  const grid = readColumns(text);
  const units = new Set(spaced.map((line) => /^[\d.,]+ (\p{L}+)$/u.exec(line)?.[1]));
  const problem = `the word in ${quote(spaced[0] ?? "")} is read as a label, but may be a unit`;
  if (units.size > 1 && !units.has(undefined) && !column) grid.warn(grid.find(isValue), problem);
  return grid;
}

/** Cells are parted by wide gaps, by single spaces, or around the values: whichever fits best. */
function readColumns(text: string): Grid {
  const cuts = [(line: string) => line.trim().split(/\s{2,}/), wordsOf, phrasesOf];
  const fits = cuts.map((cut) => fitOf(split(text, cut, SAMPLE_ROWS)));
  const grid = split(text, cuts[fits.indexOf(Math.max(...fits))]);
  // Spaces cannot mark an empty cell, so a row of another width has its cells in the wrong places.
  const start = grid.find(isValue);
  const width = grid.width(start);
  const odd = grid.lines.findIndex((_, row) => row > start && grid.width(row) !== width);
  if (odd < 0) return grid;
  throw grid.doubt(odd, `the first row has ${width} cells, and this one ${grid.width(odd)}`);
}

function wordsOf(line: string): string[] {
  return (line.match(WORD) ?? []).map((word) => word.trim().replace(/^"(.*)"$/, "$1"));
}

/** Beside a value, a run of words is one cell. */
function phrasesOf(line: string): string[] {
  const words = wordsOf(line);
  if (!words.some(isValue)) return words;
  const gapAfter = (i: number): string => (isValue(words[i]) || isValue(words[i + 1]) ? "\n" : " ");
  return words.reduce((cells, word, i) => cells + gapAfter(i - 1) + word).split("\n");
}

/** How many rows are as wide as the first with a value. A header may lack a name for the index. */
function fitOf(grid: Grid): number {
  const start = grid.find(isValue);
  const width = grid.row(start).length;
  const even = grid.rows().filter((row, i) => i >= start && row.length === width).length;
  const lacks = width - grid.width(start - 1);
  const isHeaded = lacks === 0 || (lacks === 1 && isWhole(grid.cell(start, 0)));
  return width < 2 ? 0 : even + (isHeaded ? 0.5 : 0);
}

/** One line of prices, perhaps under a name or under their count, becomes a column. */
function readOneLine(grid: Grid, { header }: Settings): Grid | undefined {
  const last = grid.height - 1;
  if (last !== 0 && (last !== 1 || grid.width(0) > 1 || header === false)) return undefined;
  const cells = withoutEmptyEnd(grid.row(last));
  if (cells.length < (isValue(cells[0] ?? "") ? 2 : 3)) return undefined;
  if (last === 1 && !header && isValue(grid.cell(0, 0)) && grid.cell(0, 0) !== `${cells.length}`) {
    throw grid.doubt(0, `this is no count of the ${cells.length} prices below it`);
  }
  const list = new Grid(grid.delimiter);
  for (const cell of cells) list.add([cell], grid.lines[last]);
  const skipped = [...grid.skipped, ...grid.lines.slice(0, last)];
  return Object.assign(list, { skipped, header: false, isList: true });
}

function ambiguous(line: string): InputError {
  const cure = "separate the prices by semicolons, or write no comma or space inside a price";
  return new InputError(`${quote(line)} is ambiguous: ${cure}`);
}

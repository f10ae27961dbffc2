// Rule 1: find the format. The first that fits is taken.

import { InputError, quote } from "../errors.js";
import { ambiguous, hasInnerComma, readCommas } from "./commas.js";
import { COLUMN_SETTINGS, type Settings } from "./doubt.js";
import { Grid, NO_DELIMITER, splitCsv, splitLines } from "./grid.js";
import { readJson } from "./json.js";
import { CODE, isNumber, isValue, isWhole, isYear, RULER, WORD } from "./shapes.js";

const SAMPLE_ROWS = 200;
const BAR = /(?<!\\)[|│┃]/;
const MARKUP = /^(`|\*\*)(.*)\1$/;

export function readFormat(text: string, settings: Settings): Grid | number[] {
  const wantsTable = COLUMN_SETTINGS.some((setting) => settings[setting] !== undefined);
  const json = readJson(text);
  if (Array.isArray(json) && wantsTable) throw new InputError("this JSON array has no columns");
  if (json) return json;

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
  const grid = splitLines(text, (line, row) => {
    const isRuler = RULER.test(line) && (row === 1 || !line.includes("|"));
    if (isRuler || (row === 0 && line !== top) || (hasSides && !BAR.test(line))) return [];
    const cells = (hasSides ? line.trim().replace(/^[|│┃]|[|│┃]$/g, "") : line).split(BAR);
    return cells.map((cell) => cell.trim().replaceAll("\\|", "|").replace(MARKUP, "$2"));
  });
  // Markdown must have a header, so a table that has none puts its first guess there.
  const [first = [""]] = grid.rows;
  if (!CODE.test(first[0]) && first.filter(isValue).every(isYear)) grid.header = header ?? true;
  return grid;
}

/** Splits at the first delimiter that parts half of the rows from the first value on. */
function readDelimited(text: string, settings: Settings): Grid | undefined {
  const isParted = (row: string[]): boolean => row.length > 1;
  const areParted = (rows: string[][]): boolean => rows.filter(isParted).length * 2 >= rows.length;
  let withoutValues: string | undefined;
  for (const delimiter of ["\t", ";", ",", "|"].filter((other) => text.includes(other))) {
    const sample = splitCsv(text, delimiter, SAMPLE_ROWS);
    const { rows } = sample;
    const body = rows.slice(sample.find(isValue));
    // A cell that is not understood, such as "1,200 credits", must not be split again at its comma.
    const top = rows.find((row) => isParted(row) || row[0].includes(",")) ?? [];
    const keepsCommas = delimiter !== "," && isParted(top) && rows.flat().some(hasInnerComma);
    if (body.length === 0 && rows.every(isParted)) withoutValues ??= delimiter;
    if (!(body.length > 0 ? areParted(body) : keepsCommas && areParted(rows))) continue;
    const grid = delimiter === "," ? readCommas(text, sample, settings) : splitCsv(text, delimiter);
    if (grid) return grid;
  }
  return withoutValues ? splitCsv(text, withoutValues) : undefined;
}

/** With no delimiter, a file is one line of prices, one price a line, or columns parted by spaces. */
function readSpaced(text: string, { column }: Settings): Grid {
  const lines = splitLines(text, (line) => [line], SAMPLE_ROWS).rows.flat();
  const bare = lines.filter((line) => line.split(/ +/).every(isValue));
  const [top, last] = [lines[0], lines.at(-1) ?? ""];
  const count = last.split(/ +/).length;
  // "5" above "1 200" is two prices, and no count.
  const isCounted = isWhole(top) && (top === `${count}` || !isValue(last));
  if (lines.length <= 2 && count > 1 && bare.includes(last) && (bare.length === 1 || isCounted)) {
    if (wordsOf(last).length < count || (top === "2" && isNumber(last))) throw ambiguous(last);
    return splitLines(text, (line) => (line.trim() === last ? last.split(/ +/) : [line]));
  }
  // "1 120" above "2 340" may be thousands, or two columns, or a list wrapped over several lines.
  const isGrouped = bare.length > 1 && bare.slice(0, -1).every((line) => /\d \d/.test(line));
  if (isGrouped && bare.every(isNumber) && column !== "2") throw ambiguous(bare[0]);

  const valued = lines.filter((line) => wordsOf(line).some(isValue));
  const spaced = valued.filter((line) => !isNumber(line) && wordsOf(line).length > 1);
  if (spaced.length * 2 <= valued.length && column !== "2") return splitCsv(text, NO_DELIMITER);
  const areAmounts = spaced.every((line) => isValue(line) && /\d \D/.test(line));
  if (areAmounts && column !== "2") throw ambiguous(spaced[0]); // such as "1 200 ms"
  const grid = readAligned(text);
  const units = new Set(spaced.map((line) => /^[\d.,]+ (\p{L}+)$/u.exec(line)?.[1]));
  const problem = `the word in ${quote(spaced[0] ?? "")} is read as a label, but may be a unit`;
  if (units.size > 1 && !units.has(undefined) && !column) grid.warn(grid.find(isValue), problem);
  return grid;
}

/** Cells are parted by wide gaps, by single spaces, or around the values: whichever fits best. */
function readAligned(text: string): Grid {
  const cuts = [(line: string) => line.trim().split(/\s{2,}/), wordsOf, phrasesOf];
  const fits = cuts.map((cut, i) => fitOf(splitLines(text, cut, SAMPLE_ROWS), i === 0));
  const grid = splitLines(text, cuts[fits.indexOf(Math.max(...fits))]);
  // Spaces cannot mark an empty cell, so a row of another width has its cells in the wrong places.
  const start = grid.find(isValue);
  const widths = grid.rows.slice(start).map((row) => row.length);
  const odd = widths.findIndex((width) => width !== widths[0]);
  const problem = `the first row has ${widths[0]} cells, and this one ${widths[odd]}`;
  if (odd >= 0) throw grid.doubt(start + odd, problem);
  return grid;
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
function fitOf(grid: Grid, isWide: boolean): number {
  const start = grid.find(isValue);
  const [first = [], ...rest] = grid.rows.slice(start);
  if (first.length < 2) return 0;
  const even = rest.filter((row) => row.length === first.length).length;
  const lacks = first.length - grid.rows[start - 1]?.length;
  if (isWide && lacks === 0 && even === rest.length) return Infinity; // "sha  Run 1" is no guess
  if (lacks === 0) return even + 1.5;
  return even + (lacks === 1 && isWhole(first[0]) ? 1.25 : 1);
}

/** One line of prices, perhaps under a name or under their count, becomes a column. */
function readOneLine(grid: Grid, { header }: Settings): Grid | undefined {
  const [top, below, more] = grid.rows;
  if (!top || more || (below && (top.length > 1 || header === false))) return undefined;
  const cells = (below ?? top).slice(0, (below ?? top).findLastIndex(Boolean) + 1);
  if (cells.length < (isValue(cells[0] ?? "") ? 2 : 3)) return undefined;
  if (below && !header && isValue(top[0]) && top[0] !== `${cells.length}`) {
    throw grid.doubt(0, `this is no count of the ${cells.length} prices below it`);
  }
  const [rows, lines] = [cells.map((cell) => [cell]), cells.map(() => grid.lines[below ? 1 : 0])];
  const skipped = [...grid.skipped, ...grid.lines.slice(0, -1)];
  const list = { rows, lines, skipped, header: false, isList: true };
  return Object.assign(new Grid(grid.delimiter), list);
}

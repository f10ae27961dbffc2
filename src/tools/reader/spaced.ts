// Spaced text: one line of prices, one price a line, or columns parted by spaces.

import { ambiguous, type Settings } from "./doubt.js";
import type { Grid } from "./grid.js";
import { isNumber, isValue, isWhole, WORD } from "./shapes.js";
import { type Cut, NO_SEPARATOR, SAMPLE_ROWS, splitCsv, splitLines } from "./split.js";

const WIDE_GAP = "  ";

/** Cells are parted by wide gaps, by single spaces, or around the values. */
export const SPACINGS: [string, Cut][] = [
  [WIDE_GAP, (line) => line.trim().split(/\s{2,}/)],
  [" ", wordsOf],
  [" ", phrasesOf],
];

export function readSpaced(text: string, { column }: Settings): Grid {
  const lines = splitLines(text, " ", (line) => [line], SAMPLE_ROWS).rows.flat();
  const bare = lines.filter((line) => line.split(/ +/).every(isValue));
  if (isOneLine(lines, bare)) {
    const last = lines[lines.length - 1];
    return splitLines(text, " ", (line) => (line.trim() === last ? last.split(/ +/) : [line]));
  }
  if (column === "2") return readAligned(text);

  // "1 120" above "2 340" may be thousands, or two columns, or a list wrapped over several lines.
  const isGrouped = bare.length > 1 && bare.slice(0, -1).every((line) => /\d \d/.test(line));
  if (isGrouped && bare.every(isNumber)) throw ambiguous(bare[0]);

  const valued = lines.filter((line) => wordsOf(line).some(isValue));
  const spaced = valued.filter((line) => !isNumber(line) && wordsOf(line).length > 1);
  if (spaced.length * 2 <= valued.length) return splitCsv(text, NO_SEPARATOR);
  // "1 200 ms" may be one amount.
  if (spaced.every((line) => isValue(line) && /\d \D/.test(line))) throw ambiguous(spaced[0]);
  return readAligned(text);
}

/** Whether all the prices stand on the last line. `bare` are the lines that hold only values. */
function isOneLine(lines: string[], bare: string[]): boolean {
  const [top, last] = [lines[0], lines.at(-1) ?? ""];
  const count = last.split(/ +/).length;
  if (lines.length > 2 || count < 2 || !bare.includes(last)) return false;
  // "5" above "1 200" is two prices, and no count.
  const isCounted = isWhole(top) && (top === `${count}` || !isValue(last));
  if (bare.length > 1 && !isCounted) return false;
  if (wordsOf(last).length < count || (top === "2" && isNumber(last))) throw ambiguous(last);
  return true;
}

function readAligned(text: string): Grid {
  const fits = SPACINGS.map((spacing) => fitOf(splitLines(text, ...spacing, SAMPLE_ROWS)));
  const grid = splitLines(text, ...SPACINGS[fits.indexOf(Math.max(...fits))]);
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
function fitOf(grid: Grid): number {
  const start = grid.find(isValue);
  const [first = [], ...rest] = grid.rows.slice(start);
  if (first.length < 2) return 0;
  const even = rest.filter((row) => row.length === first.length).length;
  const lacks = first.length - grid.rows[start - 1]?.length;
  const isPerfect = lacks === 0 && even === rest.length;
  if (isPerfect && grid.separator === WIDE_GAP) return Infinity; // "sha  Run 1" is no guess
  if (lacks === 0) return even + 1.5;
  return even + (lacks === 1 && isWhole(first[0]) ? 1.25 : 1);
}

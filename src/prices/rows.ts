// Rule 5: doubt the rows. One too many or too few would shift every later guess.

import { quote } from "../text/errors.js";
import { Doubt, listOf } from "./doubt.js";
import type { Column, Table } from "./layout.js";
import { CODE, countsRows, holdsNumber, isWhole, isYear } from "./shapes.js";
import * as words from "./vocabulary.js";

/** Labels are alike if both or neither are codes, phrases, single letters, or capitalized words. */
const SIGNS = [CODE, / /, /^\D$/, /^\p{Lu}\p{Ll}/u];

/** Whether a label is like none of the five that come next to it, from its end of the table. */
function standsOut(labels: string[], row: number): boolean {
  const others = row > 0 ? labels.slice(Math.max(0, row - 5), row) : labels.slice(1, 6);
  const isAlike = (other: string) =>
    SIGNS.every((sign) => sign.test(other) === sign.test(labels[row]));
  return others.length > 0 && !others.some(isAlike);
}

function isOneOfSeries(labels: string[], row: number): boolean {
  return CODE.test(labels[row] ?? "") && !standsOut(labels, row);
}

/** The header, or a title right above the prices, may be a guess whose price is bad. */
export function doubtRowAbove(table: Table, { name }: Column, label?: Column): void {
  const { grid, start, headed, columns } = table;
  const row = start - 1;
  const above = headed ? label?.name : grid.rows[row][0];
  const isLikeGuess = above && label && !standsOut([above, ...label.cells.slice(0, 5)], 0);
  if (!headed) {
    const problem = 'the price is empty, or this is a title; if it is one, put "# " before it';
    if (grid.gaps.includes(start)) return;
    if (isLikeGuess) throw grid.doubt(row, problem);
    grid.warn(row, problem);
    return;
  }
  // "n/a", "about 8" and "8 credits" are bad prices, but "price in 2024" and "Run 1" are names.
  if (columns.some((other) => words.areNumbered(name, other.name))) return;
  const isName = words.namesPrice(name) || words.namesLabel(name);
  if (words.MISSING.test(name) || (isName ? /^\W?\d/.test(name) : holdsNumber(name))) {
    const problem = name ? `${quote(name)} is not a number` : "is empty";
    throw grid.doubt(row, `the price ${problem}, or this is a header`, "header");
  }
  const repeats = columns.some((column) => column.name && column.name === column.cells[0]);
  const isPair = CODE.test(name) && /\d/.test(name) === /\d/.test(above ?? ""); // x,y or col1,col2
  const isKnown = isPair || words.namesColumn(name) || (above && words.CORNER.test(above));
  if ((isLikeGuess || repeats) && !isKnown) {
    const problem = `this is read as a header, but may be a guess with the price ${quote(name)}`;
    grid.warn(row, problem, "header");
  }
}

/** Whether a price is rather the year of a title or a footer, as in "Exported May 1, 2024". */
function isDateline(prices: number[], labels: string[], row: number): boolean {
  if (!isYear(`${prices[row]}`) || isOneOfSeries(labels, row)) return false;
  const isFar = prices.every(
    (other, i) => i === row || Math.abs(Math.log2(other / prices[row])) > 1,
  );
  return isFar || standsOut(labels, row) || / \d\d?$/.test(labels[row]);
}

/** The first guess may be a header or a title with a number in it, or a count. */
export function doubtFirstGuess(table: Table, prices: number[], labels: string[] = []): void {
  const { grid, start, columns } = table;
  if (prices.length === 1) return;
  const [row, [below]] = grid.rows.slice(start, start + 2);
  if (row[0] !== below && words.CORNER.test(row[0])) {
    throw grid.doubt(start, "this looks like a header with a number in it", "header");
  }
  const isWordy = /[ :]|^\p{Lu}\p{Ll}/u.test(labels[0]) || words.namesLabel(row[0]);
  const isTitle = isWordy && standsOut(labels, 0) && prices.length > 2;
  const isApart = labels.length > 2 && grid.gaps.findLast((gap) => gap <= start + 2) === start + 1;
  const isCount = columns.length === 1 && prices[0] === prices.length - 1 && prices[0] > 2;
  const isNumbered = countsRows(row) && !isWhole(below);
  if (isTitle || isApart || isCount || isNumbered || isDateline(prices, labels, 0)) {
    const what = isCount ? "a count of the prices" : "a header or a title";
    grid.warn(start, `${quote(row.join(", "))} is read as a guess, but may be ${what}`, "header");
  }
}

/** The first row, or one of the last four, may sum up the others, or be a footer. */
export function doubtEnds({ grid, start }: Table, prices: number[], labels: string[] = []): void {
  const last = prices.length - 1;
  const ends = [last - 3, last - 2, last - 1, last].filter((row) => row > 0);
  for (const row of last > 2 ? [...ends, 0] : ends) {
    const [price, cells] = [prices[row], grid.rows[start + row]];
    const others = row > 0 ? prices.slice(0, row) : prices.slice(1);
    const sum = others.reduce((a, b) => a + b);
    const isNear = (figure: number, slack = 0.005) => Math.abs(figure - price) < price * slack;
    const [isSum, isMean] = [isNear(sum), isNear(sum / others.length)];
    const [total, mean, other] = words.summaryNames(cells);
    const isBlank = row === last && row > 1 && labels[row] === "";
    const mayBeTotal = isBlank || cells.some((cell) => words.TOTAL.test(cell));
    if ((mayBeTotal && isNear(sum, 1e-9)) || (mean && isMean)) {
      throw grid.doubt(start + row, "this looks like a total or an average; remove or relabel it");
    }
    const byName = total || (mean && others.some((figure) => figure <= price));
    // A sum is chance among few prices, or prices that double, or under one code of many.
    const isFew = others.length < (row === last && labels.length > 0 ? 2 : 3);
    const doubles = others.length > 2 && price === 2 * prices[row > 0 ? row - 1 : 1];
    const bySum = isSum && !isFew && !doubles && !isOneOfSeries(labels, row);
    const isOdd = row > 1 && standsOut(labels, row) && !CODE.test(labels[row]);
    const isPhrase = / |:/.test(labels[row]) && !labels[row - 1]?.includes(" ");
    const byLabel = isOdd && (other || isPhrase || isMean || isNear(sum, 0.03));
    const isFooter =
      row > 0 && cells.length > 1 && cells.includes(`${price}`) && isDateline(prices, labels, row);
    const problem =
      "is read as a guess, but may be a total, an average or a footer; if it is, remove it";
    if (byName || bySum || byLabel || isFooter)
      grid.warn(start + row, `${quote(cells.join(", "))} ${problem}`);
  }
}

/** A lone "#old,99" may be a comment, and a blank line in a single column may be an empty cell. */
export function doubtLines(table: Table, { name }: Column, labels: string[] = []): void {
  const { grid, start, columns } = table;
  const marked = labels.findIndex((label) => /^#\p{L}/u.test(label));
  if (marked >= 0 && labels.some((label) => !label.startsWith("#"))) {
    const problem = "is read as a label; if this is a comment, put a space after the #";
    grid.warn(start + marked, `${quote(labels[marked])} ${problem}`);
  }
  if (columns.length > 1) return;
  const top = table.headed && words.isPriceWord(name) ? start - 1 : start;
  const blanks = grid.gaps.filter((row) => row > top).map((row) => grid.lines[row] - 1);
  const isDoubleSpaced = blanks.length > 2 && blanks.length === grid.rows.length - top - 1;
  const problem = `line${blanks[1] ? "s" : ""} ${listOf(blanks, 8)}: blank, and skipped; if a price is missing there, fill it in`;
  if (blanks.length > 0 && !isDoubleSpaced) grid.warnings.push(new Doubt(problem));
}

/** A search takes guess 1 for the oldest, so dates should rise with the guesses. */
export function doubtOrder({ grid, start }: Table, columns: Column[], reverse = false): void {
  const wrong = columns.find(
    ({ dated, filled }) => dated && trendOf(filled) === (reverse ? 1 : -1),
  );
  const problem = reverse
    ? "only rise, so the file seems oldest first, but it is read as newest first"
    : "only fall, so the file seems newest first, but it is read as oldest first";
  if (wrong) grid.warn(start, `the dates in ${wrong.title} ${problem}`, "reverse");
}

/** 1 if dates only rise, -1 if they only fall, and else 0. 01/02/2026 is tried both ways. */
function trendOf(dates: string[]): number {
  const trends = ["$1/$2/", "$2/$1/"].map((order) => {
    const times = dates.map(
      (date) => Number(date) || Date.parse(date.replace(/^(\d\d?)[-/.](\d\d?)[-/.]/, order)),
    );
    const trend = Math.sign(times[times.length - 1] - times[0]);
    return times.every((time, i) => i === 0 || (time - times[i - 1]) * trend >= 0) ? trend : 0;
  });
  return Math.sign(trends[0] + trends[1]);
}

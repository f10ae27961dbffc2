// Rule 5: doubt the rows. One too many or too few would shift every later guess.

import { quote } from "../errors.js";
import { trendOf } from "./dates.js";
import { Doubt, listLines } from "./doubt.js";
import type { Column, Table } from "./layout.js";
import { CODE, countsRows, holdsNumber, isWhole, isYear } from "./shapes.js";
import * as words from "./vocabulary.js";

type Guesses = Table & { prices: number[]; labels: string[] };

/** Labels are alike if both or neither are codes, phrases, single letters, or capitalized words. */
const SIGNS = [CODE, / /, /^\D$/, /^\p{Lu}\p{Ll}/u];

/** Whether a label is like none of the five that come next to it, from its end of the table. */
function standsOut(labels: string[], row: number): boolean {
  const others = row > 0 ? labels.slice(Math.max(0, row - 5), row) : labels.slice(1, 6);
  const signsOf = (label: string): string => SIGNS.map((sign) => sign.test(label)).join();
  return others.length > 0 && !others.map(signsOf).includes(signsOf(labels[row]));
}

/** The header, or a title right above the prices, may be a guess whose price is bad. */
export function doubtRowAbove(table: Table, { name }: Column, label?: Column): void {
  const { grid, start, headed, columns } = table;
  const above = headed ? label?.name : grid.rows[start - 1][0];
  const isLikeGuess = above && label && !standsOut([above, ...label.cells.slice(0, 5)], 0);
  if (!headed) {
    if (grid.gaps.includes(start)) return;
    const problem = 'the price is empty, or this is a title; if it is one, put "# " before it';
    if (isLikeGuess) throw grid.doubt(start - 1, problem);
    grid.warn(start - 1, problem);
    return;
  }
  const isCorner = above && words.CORNER.test(above);
  // "n/a", "about 8" and "8 credits" are bad prices, but "price in 2024" and "Run 1" are names.
  if (columns.some((other) => words.areNumbered(name, other.name))) return;
  const isName = words.namesPrice(name) || words.namesLabel(name) || isCorner;
  if (words.MISSING.test(name) || (isName ? /^\W?\d/.test(name) : holdsNumber(name))) {
    const problem = name ? `${quote(name)} is not a number` : "is empty";
    throw grid.doubt(start - 1, `the price ${problem}, or this is a header`, "header");
  }
  const repeats = columns.some((column) => column.name && column.name === column.cells[0]);
  const isPair = CODE.test(name) && /\d/.test(name) === /\d/.test(above ?? ""); // x,y or col1,col2
  const isKnown = isPair || words.namesColumn(name) || isCorner;
  const problem = `this is read as a header, but may be a guess with the price ${quote(name)}`;
  if ((isLikeGuess || repeats) && !isKnown) grid.warn(start - 1, problem, "header");
}

/** A row at either end may be no guess, and a line that is skipped may be one. */
export function doubtRows(table: Guesses, price: Column): void {
  const { grid, start, inferred, headed, prices, labels } = table;
  const last = prices.length - 1;
  for (const row of new Set([0, last - 3, last - 2, last - 1, last])) {
    if (row < 0 || last === 0) continue;
    const guess = `${quote(grid.rows[start + row].join(", "))} is read as a guess, but may be`;
    if (isSummary(table, row)) {
      grid.warn(start + row, `${guess} a total or an average; if it is, remove it`);
    } else if (row > 0 && labels.length > 0 && isCaption(table, row)) {
      grid.warn(start + row, `${guess} a footer; if it is, remove it`);
    } else if (row === 0 && inferred && !headed && isHeading(table)) {
      grid.warn(start, `${guess} a count, a header or a title`, "header");
    }
  }
  const marked = labels.findIndex((label) => /^#\p{L}/u.test(label));
  if (marked >= 0 && labels.some((label) => !label.startsWith("#"))) {
    const problem = "is read as a label; if this is a comment, put a space after the #";
    grid.warn(start + marked, `${quote(labels[marked])} ${problem}`);
  }
  if (table.columns.length === 1) doubtBlanks(table, price);
}

/** Whether a row sums up the others, by its name or by its price. If by both, it is an error. */
function isSummary({ grid, start, prices, labels }: Guesses, row: number): boolean {
  const [price, cells] = [prices[row], grid.rows[start + row]];
  const others = row > 0 ? prices.slice(0, row) : prices.slice(1);
  if (row === 0 && others.length < 3) return false;
  const sum = others.reduce((a, b) => a + b);
  const isNear = (figure: number, slack = 0.005) => Math.abs(figure - price) < price * slack;
  const [total, mean, other] = words.summaryNames(cells);
  const isLast = row === prices.length - 1 && row > 1 && labels.length > 0;
  const mayBeTotal = (isLast && labels[row] === "") || cells.some((cell) => words.TOTAL.test(cell));
  if ((mayBeTotal && isNear(sum, 1e-9)) || (mean && isNear(sum / others.length))) {
    throw grid.doubt(start + row, "this looks like a total or an average; remove or relabel it");
  }
  if (total || (mean && others.some((figure) => figure <= price))) return true;
  const [isOdd, isCode] = [standsOut(labels, row), CODE.test(labels[row] ?? "")];
  const isRough = other || isNear(sum / others.length) || isNear(sum, 0.03);
  if (isOdd && !isCode && row > 1 && isRough) return true;
  // A sum is chance among few prices, or prices that double, or under one code of many.
  const doubles = others.length > 2 && price === 2 * prices[row > 0 ? row - 1 : 1];
  return isNear(sum) && (isLast || others.length > 2) && !doubles && (isOdd || !isCode);
}

/** Whether a row reads like "Exported May 1, 2024": by its words, or by a year for its price. */
function isCaption({ grid, start, prices, labels }: Guesses, row: number): boolean {
  const [price, label = "", isOdd] = [prices[row], labels[row], standsOut(labels, row)];
  const isTitle = row === 0 && (/[ :]|^\p{Lu}\p{Ll}/u.test(label) || words.namesLabel(label));
  const isLast = row === prices.length - 1;
  const isFooter = isLast && /^\S* .*\d|:/.test(label) && !/ /.test(labels[row - 1]);
  if (isOdd && (isTitle || isFooter) && prices.length > 2) return true;
  if (!isYear(`${price}`) || !grid.rows[start + row].includes(`${price}`)) return false;
  const isFar = (other: number, at: number) => at === row || other < price / 2 || other > price * 2;
  if (isOdd || words.FOOTER.test(label)) return true;
  return !CODE.test(label) && (/ \d\d?$/.test(label) || prices.every(isFar));
}

function isHeading(table: Guesses): boolean {
  const { grid, start, columns, prices, labels } = table;
  const [row, [below]] = grid.rows.slice(start, start + 2);
  if (row[0] !== below && words.CORNER.test(row[0])) {
    throw grid.doubt(start, "this looks like a header with a number in it", "header");
  }
  const isApart = labels.length > 2 && grid.gaps.findLast((gap) => gap <= start + 2) === start + 1;
  const isCount = columns.length === 1 && prices[0] === prices.length - 1 && prices[0] > 2;
  const isNumbered = countsRows(row) && !isWhole(below);
  return isApart || isCount || isNumbered || isCaption(table, 0);
}

/** In a single column, a blank line may be an empty cell. */
function doubtBlanks({ grid, start, headed }: Table, { name }: Column): void {
  const top = headed && words.isPriceWord(name) ? start - 1 : start;
  const blanks = grid.gaps.filter((row) => row > top).map((row) => grid.lines[row] - 1);
  const isDoubleSpaced = blanks.length > 2 && blanks.length === grid.rows.length - top - 1;
  const problem = `${listLines(blanks)}: blank, and skipped; if a price is missing there, fill it in`;
  if (blanks.length > 0 && !isDoubleSpaced) grid.warnings.push(new Doubt(problem));
}

/** A search takes guess 1 for the oldest, so dates should rise with the guesses. */
export function doubtOrder({ grid, start }: Table, dates: Column[], reverse = false): void {
  const wrong = dates.find(({ filled }) => trendOf(filled) === (reverse ? 1 : -1));
  const [trend, first] = reverse ? ["rise", "oldest"] : ["fall", "newest"];
  const problem = `only ${trend}, so the file seems ${first} first`;
  if (wrong) grid.warn(start, `the dates in ${wrong.title} ${problem}`, "reverse");
}

export function doubtRepeats({ grid, start }: Table, labels: string[]): void {
  const seen = new Set<string>();
  const row = labels.findIndex((label) => label && seen.size === seen.add(label).size);
  if (row < 0) return;
  const first = `${grid.noun} ${grid.lines[start + labels.indexOf(labels[row])]}`;
  const problem = `the label ${quote(labels[row])} is also on ${first}`;
  const doubt = grid.doubt(start + row, `${problem}, so its row's number is shown beside it`);
  grid.warnings.push(Object.assign(doubt, { rule: "repeated label" }));
}

// The checks on the rows at a table's ends. One too many or too few would shift every later guess.

import { quote } from "../errors.js";
import type { Doubt } from "./doubt.js";
import type { Reading } from "./reading.js";
import { countsRows } from "./series.js";
import { CODE, holdsNumber, isWhole, isYear } from "./shapes.js";
import * as words from "./vocabulary.js";

/** Labels are alike if both or neither are codes, phrases, single letters, or capitalized words. */
const SIGNS = [CODE, / /, /^\D$/, /^\p{Lu}\p{Ll}/u];

/** A title right above the prices may be a guess that has no price. */
export function doubtTitle(reading: Reading): Doubt | undefined {
  const { grid, start, headed, inferred } = reading;
  if (!inferred || headed || start === 0 || grid.hasGapAbove(start)) return undefined;
  const problem = 'the price is empty, or this is a title; if it is one, put "# " before it';
  const doubt = grid.doubt(start - 1, problem);
  if (isLikeLabels(grid.rows[start - 1][0], reading)) throw doubt;
  return doubt;
}

/** The header may be a guess whose price is bad. */
export function doubtHeader(reading: Reading): Doubt | undefined {
  const { grid, start, headed, inferred, columns, price, label } = reading;
  const { name, says } = price;
  if (!inferred || !headed) return undefined;
  if (columns.some((other) => words.areNumbered(name, other.name))) return undefined;

  const corner = label?.name ?? "";
  const isCorner = corner !== "" && words.CORNER.test(corner);
  // "n/a", "about 8" and "8 credits" are bad prices, but "price in 2024" and "Run 1" are names.
  const isName = says.price || says.label || isCorner;
  if (words.MISSING.test(name) || (isName ? /^\W?\d/.test(name) : holdsNumber(name))) {
    const problem = name ? `${quote(name)} is not a number` : "is empty";
    throw grid.doubt(start - 1, `the price ${problem}, or this is a header`, "header");
  }
  const isPair = CODE.test(name) && /\d/.test(name) === /\d/.test(corner); // x,y or col1,col2
  if (isPair || isCorner || words.namesColumn(name)) return undefined;
  const repeats = columns.some((column) => column.name && column.name === column.cells[0]);
  if (!repeats && !isLikeLabels(corner, reading)) return undefined;
  const problem = `this is read as a header, but may be a guess with the price ${quote(name)}`;
  return grid.doubt(start - 1, problem, "header");
}

/** The first guess may be a header with a number in it, a title, or a count of the others. */
export function doubtFirstRow(reading: Reading): Doubt | undefined {
  const { grid, start, headed, inferred, columns, prices, labels } = reading;
  if (!inferred || headed || endRowsOf(reading).length === 0) return undefined;
  if (isSummary(reading, 0)) return undefined;
  const [row, [below]] = grid.rows.slice(start, start + 2);
  if (row[0] !== below && words.CORNER.test(row[0])) {
    throw grid.doubt(start, "this looks like a header with a number in it", "header");
  }
  const isApart = labels.length > 2 && grid.hasGapAbove(start + 1) && !grid.hasGapAbove(start + 2);
  const isCount = columns.length === 1 && prices[0] === prices.length - 1 && prices[0] > 2;
  const isNumbered = countsRows(row) && !isWhole(below);
  if (!isApart && !isCount && !isNumbered && !isCaption(reading, 0)) return undefined;
  return doubtGuess(reading, 0, "a count, a header or a title", "header");
}

export function doubtTotals(reading: Reading): Doubt[] {
  return endRowsOf(reading)
    .filter((row) => isSummary(reading, row))
    .map((row) => doubtGuess(reading, row, "a total or an average; if it is, remove it"));
}

export function doubtFooters(reading: Reading): Doubt[] {
  if (!reading.label) return [];
  return endRowsOf(reading)
    .filter((row) => row > 0 && isCaption(reading, row) && !isSummary(reading, row))
    .map((row) => doubtGuess(reading, row, "a footer; if it is, remove it"));
}

/** The first row and the last four. */
function endRowsOf({ grid, prices }: Reading): number[] {
  const last = prices.length - 1;
  if (grid.isList || last === 0) return [];
  return [0, ...[last - 3, last - 2, last - 1, last].filter((row) => row > 0)];
}

/** The tail of a long list has no cells but its prices. */
function cellsOf({ grid, start, prices }: Reading, row: number): string[] {
  return grid.rows[start + row] ?? [`${prices[row]}`];
}

function doubtGuess(reading: Reading, row: number, what: string, setting?: "header"): Doubt {
  const guess = quote(cellsOf(reading, row).join(", "));
  const problem = `${guess} is read as a guess, but may be ${what}`;
  return reading.grid.doubt(reading.start + row, problem, setting);
}

function isLikeLabels(text: string, { label, labels }: Reading): boolean {
  return text !== "" && label !== undefined && !standsOut([text, ...labels.slice(0, 5)], 0);
}

/** Whether a label is like none of the five that come next to it, from its end of the table. */
function standsOut(labels: string[], row: number): boolean {
  const others = row > 0 ? labels.slice(Math.max(0, row - 5), row) : labels.slice(1, 6);
  const signsOf = (label: string): string => SIGNS.map((sign) => sign.test(label)).join();
  return others.length > 0 && !others.map(signsOf).includes(signsOf(labels[row]));
}

/** Whether a row sums up the others, by its name or by its price. If by both, it is an error. */
function isSummary(reading: Reading, row: number): boolean {
  const { grid, start, prices, labels } = reading;
  const [price, cells] = [prices[row], cellsOf(reading, row)];
  // The others are the rows above it, or for the first row those below.
  const [from, to] = row > 0 ? [0, row] : [1, prices.length];
  const count = to - from;
  if (row === 0 && count < 3) return false;
  let [sum, least] = [0, Infinity];
  for (let other = from; other < to; other++) {
    sum += prices[other];
    least = Math.min(least, prices[other]);
  }

  const isNear = (figure: number, slack = 0.005) => Math.abs(figure - price) < price * slack;
  const [namesTotal, namesMean, namesOther] = words.summaryNames(cells);
  const isLast = row === prices.length - 1 && row > 1 && labels.length > 0;
  const mayBeTotal = (isLast && labels[row] === "") || cells.some((cell) => words.TOTAL.test(cell));
  if ((mayBeTotal && isNear(sum, 1e-9)) || (namesMean && isNear(sum / count))) {
    throw grid.doubt(start + row, "this looks like a total or an average; remove or relabel it");
  }
  if (namesTotal || (namesMean && least <= price)) return true;

  const [isOdd, isCode] = [standsOut(labels, row), CODE.test(labels[row] ?? "")];
  const isRough = namesOther || isNear(sum / count) || isNear(sum, 0.03);
  if (isOdd && !isCode && row > 1 && isRough) return true;
  // A sum is chance among few prices, or prices that double, or under one code of many.
  const doubles = count > 2 && price === 2 * prices[row > 0 ? row - 1 : 1];
  return isNear(sum) && (isLast || count > 2) && !doubles && (isOdd || !isCode);
}

/** Whether a row reads like "Exported May 1, 2024": by its words, or by a year for its price. */
function isCaption(reading: Reading, row: number): boolean {
  const { prices, labels } = reading;
  const [price, label = "", isOdd] = [prices[row], labels[row], standsOut(labels, row)];
  const isTitle = row === 0 && (/[ :]|^\p{Lu}\p{Ll}/u.test(label) || words.namesLabel(label));
  const isLast = row === prices.length - 1;
  const isFooter = isLast && /^\S* .*\d|:/.test(label) && !/ /.test(labels[row - 1]);
  if (isOdd && (isTitle || isFooter) && prices.length > 2) return true;

  if (!isYear(`${price}`) || !cellsOf(reading, row).includes(`${price}`)) return false;
  if (isOdd || words.FOOTER.test(label)) return true;
  const isFar = (other: number, at: number) => at === row || other < price / 2 || other > price * 2;
  return !CODE.test(label) && (/ \d\d?$/.test(label) || prices.every(isFar));
}

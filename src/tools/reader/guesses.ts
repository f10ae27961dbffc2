// Step 5: check that the rows are the guesses, all of them and in order. One row too many or too
// few would shift every later guess.

import { quote } from "../errors.js";
import { parseAmount } from "./amounts.js";
import type { Uses } from "./columns.js";
import { onlyFall } from "./dates.js";
import { CODE, holdsNumber, isValue, isYear } from "./shapes.js";
import { ALL_ROWS, waysOf } from "./stop.js";
import type { Table } from "./table.js";
import * as words from "./vocabulary.js";

export interface Reading extends Table, Uses {
  prices: number[];
}

/** Labels are alike if they agree in these: a code, a phrase, one letter, a capital, a script. */
const SIGNS = [CODE, / /, /^\D$/, /^\p{Lu}\p{Ll}/u, /^\p{Lo}/u];
const signsOf = (label: string): string => SIGNS.map((sign) => sign.test(label)).join();
const isLike = (label: string, others: string[]) => others.map(signsOf).includes(signsOf(label));
const isNear = (a: number, b: number, share: number): boolean => Math.abs(a - b) < a * share;

/** The title or the header may be a guess with no price. */
export function checkAbove({ grid, header, title }: Table, { price, label }: Uses): void {
  const labels = label?.cells.slice(0, 5) ?? [];
  const isMissing = (cell?: string): boolean => Boolean(cell && words.MISSING.test(cell));
  if (title && (isLike(title.cells[0], labels) || isMissing(title.cells.at(-1)))) {
    throw grid.stopAt(title.line, 'the price is missing; if this is a title, put "# " before it');
  }
  const [name, front] = [price.name, label?.name ?? ""];
  // "about 8" is a bad price, but "price in 2024" and "Run 1" are names.
  const isName = words.namesPrice(name) || words.namesLabel(front) || /^\p{Lu}\S* \d+$/u.test(name);
  const isGuess = (CODE.test(front) || front.includes(" ")) && isLike(front, labels);
  const isOdd = holdsNumber(name) || (isGuess && !isLike(name, [front]));
  if (!header || !(isMissing(name) || (isOdd && !isName))) return;
  const problem = `this may be a header, or a guess with the bad price ${quote(name)}`;
  throw grid.stopAt(header.line, problem, waysOf("header", true));
}

/** The first guess may be a header with a number in it, a title, or a count of the others. */
export function checkFirst({ grid, label, prices }: Reading): void {
  const [price, ...next] = prices.slice(0, 6);
  const [row, below, third] = grid.rows;
  if (!below) return;
  const signs = [
    label && isCaption(label.cells[0], label.cells.slice(1, 6)),
    label && third && grid.hasGapAbove(1) && !grid.hasGapAbove(2),
    words.CORNER.test(row[0]) && row[0] !== below[0],
    row.length === 1 && price === prices.length - 1 && price > 2,
    row.length > 1 && row.every((cell, i) => cell === `${i}`) && below[0] !== "1",
    row.filter(isValue).every(isYear) && !next.some((other) => isNear(price, other, 0.5)),
  ];
  const problem = `${quote(row.join(", "))} may be a guess, or a header`;
  if (signs.some(Boolean)) throw grid.stop(0, problem, waysOf("header", false, true));
}

/** Stops at a row that may be no guess, may be missing, or is there twice. */
export function checkRows(reading: Reading): void {
  const { grid, price, prices, columns, label, header, total, isJoined } = reading;
  const stop = (line: number, problem: string) => grid.stopAt(line, problem, ALL_ROWS);
  const cure = "if it is no guess, remove it";
  const sum = prices.reduce((a, b) => a + b);
  const stated = total?.cells[price.index] ?? "";
  if (total && !(isValue(stated) && isNear(parseAmount(stated), sum, 1e-9))) {
    throw stop(total.line, `this is named a total, but is not the sum; ${cure}`);
  }
  const odd = findOddRow(reading, sum);
  if (odd >= 0) throw stop(grid.lineOf(odd), `this may be a total, a footer or a remark; ${cure}`);
  // Among hashes, versions or dates, "# old,99" is no label. Among words it may be one.
  if (grid.pricedComment && label && !CODE.test(grid.rows[0][0])) {
    throw stop(grid.pricedComment, "this comment has a price; if it is a guess, quote its label");
  }

  // In a single column, a blank line may be an empty cell, unless the list is double spaced.
  const top = header && words.isPriceWord(price.name) ? header.line : grid.lines[0];
  const gaps = [...grid.gaps].filter((line) => line > top);
  if (columns.length === 1 && gaps.length > 0 && gaps.length < Math.max(prices.length - 1, 2)) {
    throw stop(gaps[0] - 1, "this line is empty; if a price is missing, fill it in");
  }

  const keys = label && (label.kind === "hash" || isJoined) ? label.cells : [];
  const seen = new Set<string>();
  const row = keys.findIndex((key) => key !== "" && seen.size === seen.add(key).size);
  if (row < 0) return;
  const problem = `${quote(keys[row])} is also on ${grid.noun} ${grid.lineOf(keys.indexOf(keys[row]))}`;
  throw stop(grid.lineOf(row), `${problem}; keep one row for each guess`);
}

function findOddRow({ grid, prices, label }: Reading, all: number): number {
  const last = prices.length - 1;
  // A sum is chance among few prices, or among prices that double.
  const isTotal = last > 2 && isNear(prices[last], all - prices[last], 0.005);
  const endsInSum = isTotal && prices[last] !== 2 * prices[last - 1];
  if (!label) return endsInSum ? last : grid.rows.findIndex(([cell]) => words.namesTotal(cell));

  const areMarked = label.cells.every((own) => own.startsWith("#"));
  let above = 0;
  return label.cells.findIndex((own, row) => {
    const price = prices[row];
    // The others are the rows above it, or for the first row those below.
    const [sum, count] = row > 0 ? [above, row] : [all - price, last];
    above += price;
    // Anywhere, a name gives a row away: a total's, or "#old" among labels with no "#".
    if (words.namesTotal(own) || words.namesTotal(grid.rows[row][0])) return last > 0;
    if (words.TOTAL.test(own) && isNear(price, sum, 0.2)) return true;
    if (!areMarked && /^#(?! |\d+\b)/.test(own)) return true;

    // At the end, or where it has the sum, so does a label that is unlike the others.
    const isSum = isNear(price, sum, row === last && count > 2 ? 0.2 : 0.005);
    if (count < (row > 0 ? 2 : 3) || !(isSum || (row > 0 && row > last - 4))) return false;
    const others = row > 0 ? label.cells.slice(Math.max(0, row - 5), row) : label.cells.slice(1, 6);
    const isOdd = !isLike(own, others);
    const isMean = (share: number) =>
      isNear(price, sum / count, share) && price !== prices[row - 1];
    if (words.STATISTIC.test(own)) return isOdd || isMean(0.05);
    if (isYear(`${price}`) && words.FOOTER.test(own)) return true;
    if (row === last && (own ? isCaption(own, others) : !others.includes(""))) return true;
    if (CODE.test(own)) return isOdd && price === sum;
    if (!isOdd) return row === last && endsInSum;
    return isSum || (row === last && isMean(0.005)) || (isYear(`${price}`) && !isMean(0.5));
  });
}

/** Such as "Nightly builds" among single words, or "Alles" among codes. */
function isCaption(label: string, others: string[]): boolean {
  const arePlain = others.length > 1 && !others.some((one) => /^\p{Lu}| /u.test(one));
  if (!arePlain || !/^[\p{Lu}\p{Lo}]/u.test(label)) return false;
  return /[ :]/.test(label) || (!CODE.test(label) && others.every((one) => CODE.test(one)));
}

/** A search takes guess 1 for the oldest, so dates and a counter's numbers should rise. */
export function checkOrder({ grid, columns, price }: Reading): void {
  const falling = columns.find(({ kind, cells, index }, place) => {
    const next = columns[place + 1];
    if (index === price.index) return false;
    if (kind === "id")
      return cells.length > 2 && cells.every((cell) => Number(cell) >= 100) && onlyFall(cells);
    if (kind !== "date") return false;
    const timed = () => cells.map((day, row) => `${day} ${next.cells[row]}`);
    return onlyFall(cells) || (next?.kind === "clock" && next !== price && onlyFall(timed()));
  });
  const problem = `the ${falling?.kind}s in ${falling?.title} only fall, so the rows may be newest first`;
  if (falling) throw grid.stop(0, problem, waysOf("reverse", false, true));
}

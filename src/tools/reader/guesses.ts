// Step 5: check that the rows are the guesses, all of them and in order. One row too many or too
// few would shift every later guess.

import { quote } from "../errors.js";
import { readAmounts } from "./amounts.js";
import type { Reading } from "./columns.js";
import { onlyFall } from "./dates.js";
import { CODE, holdsNumber, isLike, isValue, isYear } from "./shapes.js";
import { ALL_ROWS, waysOf } from "./stop.js";
import * as words from "./vocabulary.js";

const isNear = (a: number, b: number, share: number): boolean => Math.abs(a - b) < a * share;

/** The header may be a guess with a bad price. */
export function checkHeader({ grid, headerLine, price: { name }, label }: Reading): void {
  const front = label?.name ?? "";
  // "about 8" is a bad price, but "price in 2024" and "Run 1" are names.
  const isName = words.namesPrice(name) || words.namesLabel(front) || /^\p{Lu}\S* \d+$/u.test(name);
  const isGuess =
    (CODE.test(front) || / /.test(front)) && isLike(front, label?.cells.slice(0, 5) ?? []);
  const isOdd = holdsNumber(name) || (isGuess && !isLike(name, [front]));
  if (!headerLine || !((name && words.MISSING.test(name)) || (isOdd && !isName))) return;
  const problem = `this may be a header, or a guess with the bad price ${quote(name)}`;
  throw grid.stopAt(headerLine, problem, waysOf("header", true));
}

/** The first guess may be a header with a number in it, a title, or a count of the others. */
export function checkFirst({ grid, label }: Reading, prices: number[]): void {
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
export function checkRows(reading: Reading, prices: number[]): void {
  const { grid, price, columns, label, headerLine, total, isJoined } = reading;
  const stop = (line: number, problem: string) => grid.stopAt(line, problem, ALL_ROWS);
  const cure = "if it is no guess, remove it";
  const sum = prices.reduce((a, b) => a + b);
  const stated = total?.cells[price.index] ?? "";
  const withTotal = () => readAmounts(grid, { ...price, cells: [...price.cells, stated] }, "total");
  if (total && !(isValue(stated) && isNear(withTotal()[prices.length], sum, 1e-9))) {
    throw stop(total.line, `this is named a total, but is not the sum; ${cure}`);
  }
  const odd = findOddRow(reading, prices, sum);
  if (odd >= 0) throw grid.stop(odd, `this may be a total or a footer; ${cure}`, ALL_ROWS);
  // Among hashes, versions or dates, "# old,99" is no label. Among words it may be one.
  if (grid.pricedComment && label && !CODE.test(grid.rows[0][0])) {
    throw stop(grid.pricedComment, "this comment has a price; if it is a guess, quote its label");
  }

  // In a single column, a blank line may be an empty cell, unless the list is double spaced.
  const top = (words.isPriceWord(price.name) && headerLine) || grid.lines[0];
  const gaps = [...grid.gaps].filter((line) => line > top);
  if (columns.length === 1 && gaps.length > 0 && gaps.length < Math.max(prices.length - 1, 2)) {
    throw stop(gaps[0] - 1, "this line is empty; if a price is missing, fill it in");
  }

  const keys = label && (label.kind === "hash" || isJoined) ? label.cells : [];
  const seen = new Set<string>();
  const row = keys.findIndex((key) => key !== "" && seen.size === seen.add(key).size);
  if (row < 0) return;
  const problem = `${quote(keys[row])} is also on ${grid.noun} ${grid.lines[keys.indexOf(keys[row])]}`;
  throw stop(grid.lines[row], `${problem}; keep one row for each guess`);
}

function findOddRow({ grid, label }: Reading, prices: number[], all: number): number {
  const last = prices.length - 1;
  const labels = label?.cells ?? [];
  // Anywhere, a name gives a row away: a total's, or "#old" among labels with no "#".
  const areMarked = labels.every((own) => own.startsWith("#"));
  const named = grid.rows.findIndex(([front], row) => {
    const own = labels[row] ?? front;
    const isRemark = !areMarked && /^#(?! |\d+\b)/.test(own);
    return isRemark || words.TOTAL.test(front) || words.TOTAL.test(own);
  });
  if (named >= 0 && last > 0) return named;
  // A sum is chance among few prices, among prices that double, or beside a code.
  const isTotal = last > 2 && isNear(prices[last], all - prices[last], 0.005);
  if (isTotal && prices[last] !== 2 * prices[last - 1] && !CODE.test(labels[last] ?? ""))
    return last;

  // A label that is unlike those next to it gives a row away at the end, or where it has the sum.
  let above = 0;
  return labels.findIndex((own, row) => {
    const price = prices[row];
    const [sum, count] = row > 0 ? [above, row] : [all - price, last];
    above += price;
    const isSum = isNear(price, sum, row === last && count > 2 ? 0.2 : 0.005);
    if (count < (row > 0 ? 2 : 3) || !(isSum || (row > 0 && row > last - 4))) return false;
    const others = row > 0 ? labels.slice(Math.max(0, row - 5), row) : labels.slice(1, 6);
    const isOdd = !isLike(own, others);
    const isMean = (share: number) =>
      isNear(price, sum / count, share) && price !== prices[row - 1];
    if (words.STATISTIC.test(own)) return isOdd || isMean(0.05);
    const isDated = isYear(`${price}`);
    if ((row === last || isDated) && (own ? isCaption(own, others) : !others.includes("")))
      return true;
    if (CODE.test(own)) return isOdd && price === sum;
    return isOdd ? isSum || isDated || (row === last && isMean(0.005)) : isDated && row === last;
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
    // Small numbers may rank the rows, unless they are written as #12.
    if (kind === "id") {
      const areRuns = cells.length > 2 && cells.every((cell) => /^(#\d|\d{3})\d*$/.test(cell));
      return areRuns && onlyFall(cells.map((cell) => cell.replace("#", "")));
    }
    const timed = () => cells.map((day, row) => `${day} ${next.cells[row]}`);
    const hasClock = next?.kind === "clock" && next !== price;
    return kind === "date" && (onlyFall(cells) || (hasClock && onlyFall(timed())));
  });
  const problem = `the ${falling?.kind}s in ${falling?.title} only fall, so the rows may be newest first`;
  if (falling) throw grid.stop(0, problem, waysOf("reverse", false, true));
}

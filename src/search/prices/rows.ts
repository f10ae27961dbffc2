// Rule 5: doubt the rows. One too many or too few would shift every later guess.

import { quote } from "../errors.js";
import { Doubt } from "./doubt.js";
import { listLines } from "./grid.js";
import {
  areAlike,
  HOLDS_NUMBER,
  isWhole,
  LABEL_NAME,
  MISSING,
  namesLabel,
  namesPrice,
  STARTS_WITH_NUMBER,
  SUMMARY,
} from "./shapes.js";
import type { Column, Table } from "./table.js";

const MOST_SUMMARY_ROWS = 4;

/** A header, or a title right above the prices, may be a first guess whose price is bad. */
export function doubtHeader({ grid, start, headed, columns }: Table, { name }: Column): void {
  const row = start - 1;
  if (!headed) {
    const problem = 'this is skipped as a title; if it is one, put "# " before it';
    if (!grid.isSetApart(start)) grid.warn(row, problem);
    return;
  }
  // "n/a", "about 8" and "8 minutes" are bad prices, but "price in 2024" is a name.
  if (MISSING.test(name) || (namesPrice(name) ? STARTS_WITH_NUMBER : HOLDS_NUMBER).test(name)) {
    const problem = name ? `${quote(name)} is not a number` : "is empty";
    throw new Doubt(`${grid.place(row)}: the price ${problem}, or this is a header`, "header");
  }
  if (namesPrice(name) || /\d|^.$/.test(name)) return; // as in "V1,V2" or "x,y"
  const isLikeRow = ({ name, cells: [below] }: Column): boolean =>
    name !== "" &&
    !namesLabel(name) &&
    (name === below || (areAlike(name, below) && (name.length > 1 || name < below)));
  if (columns.some(isLikeRow)) {
    grid.warn(
      row,
      `this is read as a header, but may be a guess with the price ${quote(name)}`,
      "header",
    );
  }
}

/** A first guess may be a header or a title with a number in it, or a count. */
export function doubtFirstRow(
  { grid, start, columns }: Table,
  [first, ...rest]: number[],
  labels: string[] = [],
): void {
  if (rest.length === 0) return;
  const [row, below] = [grid.row(start), grid.cell(start + 1, 0)];
  if (row[0] !== below && (row[0] === "" || LABEL_NAME.test(row[0]))) {
    throw new Doubt(`${grid.place(start)}: this looks like a header with a number in it`, "header");
  }
  const [label = "", second = ""] = labels;
  const isYear = Number.isInteger(first) && first >= 1990 && first < 2050;
  const isFar = rest.every((price) => price < first / 2 || price > first * 2);
  const isHeading = /[ :]/.test(label) || namesLabel(label) || grid.isSetApart(start + 1);
  const signs = [isYear, isYear && isFar, isHeading, breaksSeries(labels, 0)].filter(Boolean);
  const isCount = columns.length === 1 && first === rest.length && first > 2;
  const isNumbering = row.length > 1 && row.every((cell, i) => cell === `${i}`) && !isWhole(below);
  if (isCount || isNumbering || (signs.length > 1 && !areAlike(label, second))) {
    const what = isCount ? "a count of the prices" : "a header or a title";
    grid.warn(start, `${quote(row.join(", "))} is read as a guess, but may be ${what}`, "header");
  }
}

/** A row at either end may sum up the others. */
export function doubtTotals({ grid, start }: Table, prices: number[], labels: string[] = []): void {
  const last = prices.length - 1;
  const ends = Array.from(
    { length: Math.min(last, MOST_SUMMARY_ROWS) },
    (_, i) => last - i,
  ).reverse();
  for (const row of last > 2 ? [...ends, 0] : ends) {
    const cells = grid.row(start + row);
    const verdict = isSummary(row, cells, prices, labels);
    if (verdict === "surely") {
      const problem = "this looks like a total or an average; remove or relabel it";
      throw new Doubt(`${grid.place(start + row)}: ${problem}`);
    }
    const problem = "is read as a guess, but may be a total or an average; if it is, remove it";
    if (verdict === "perhaps") grid.warn(start + row, `${quote(cells.join(", "))} ${problem}`);
  }
}

/** Surely, if a row's label and its price both say so. Perhaps, if one does and the other may. */
function isSummary(
  row: number,
  cells: string[],
  prices: number[],
  labels: string[],
): "surely" | "perhaps" | "no" {
  const price = prices[row];
  const others = row > 0 ? prices.slice(0, row) : prices.slice(1);
  const sum = others.reduce((a, b) => a + b);
  const isNear = (figure: number, slack: number): boolean =>
    Math.abs(figure - price) < price * slack;
  const [isSum, isMean] = [isNear(sum, 1e-9), isNear(sum / others.length, 0.005)];

  // "Total" and "Average minutes" are a summary's names, but "Total rewrite" may be a label.
  const [, total, mean, rest] = cells.map((cell) => SUMMARY.exec(cell)).find(Boolean) ?? [];
  const isNamed = rest !== undefined && (rest === "" || namesPrice(rest));
  const isLast = row === prices.length - 1 && row > 1;
  if ((isSum && (total || (isLast && labels[row] === ""))) || (isMean && mean && isNamed))
    return "surely";
  const isBetween =
    others.some((other) => other <= price) && others.some((other) => other >= price);
  if (isNamed && row > 0 && (total || (mean && isBetween))) return "perhaps";
  if (breaksSeries(labels, row) && (isNamed || (isLast && (isMean || isNear(sum, 0.01)))))
    return "perhaps";

  // A sum is chance among few prices, or prices that double, or under a label like the next.
  const next = row > 0 ? row - 1 : 1;
  const isChance = others.length > 2 ? price === 2 * prices[next] : labels.length === 0;
  const isPlaced = isLast || (labels.length > 0 && others.length > 2);
  return isSum && isPlaced && !isChance && !areAlike(labels[row], labels[next]) ? "perhaps" : "no";
}

/** Whether the labels next to this one are of one series, and it is not. */
function breaksSeries(labels: string[], row: number): boolean {
  const others = row > 0 ? labels.slice(Math.max(0, row - 5), row) : labels.slice(1, 6);
  return (
    others.length > 1 &&
    others.every((other) => areAlike(other, others[0]) && !areAlike(other, labels[row]))
  );
}

/** A lone "#old,99" may be a comment, and a blank line in a single column may be an empty cell. */
export function doubtLines(
  { grid, start, headed, columns }: Table,
  { name }: Column,
  labels: string[] = [],
): void {
  const marked = labels.findIndex((label) => /^#\p{L}/u.test(label));
  if (marked >= 0 && labels.some((label) => !label.startsWith("#"))) {
    const problem = "is read as a label; if this is a comment, put a space after the #";
    grid.warn(start + marked, `${quote(labels[marked])} ${problem}`);
  }
  if (columns.length > 1) return;
  const skipped = new Set(grid.skipped);
  const top = headed && namesPrice(name) && !name.includes(" ") ? start - 1 : start;
  const gaps = grid.lines.filter(
    (line, row) => row > top && grid.isSetApart(row) && !skipped.has(line - 1),
  );
  const isDoubleSpaced = gaps.length > 2 && gaps.length === grid.height - top - 1;
  if (gaps.length === 0 || isDoubleSpaced) return;
  const blanks = gaps.map((line) => line - 1);
  const problem = "blank, and skipped; if a price is missing there, fill it in";
  grid.warnings.push(new Doubt(`${listLines(blanks)}: ${problem}`));
}

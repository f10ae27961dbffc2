// Rule 5: doubt the rows. One too many or too few would shift every later guess.

import { quote } from "../errors.js";
import { Doubt } from "./doubt.js";
import {
  areAlike,
  HOLDS_NUMBER,
  MISSING,
  namesLabel,
  namesPrice,
  STARTS_WITH_NUMBER,
  SUMMARY,
} from "./shapes.js";
import type { Column, Table } from "./table.js";

const MOST_SUMMARY_ROWS = 4;

/** A header, or a title, may be a first guess whose price is bad. */
export function doubtHeader(
  { grid, start, headed, columns }: Table,
  { name, index }: Column,
): void {
  const doubt = (problem: string): Doubt =>
    new Doubt(`${grid.place(start - 1)}: ${problem}`, "header");
  if (!headed) {
    const [title, label] = [grid.cell(start - 1, 0), grid.cell(start, 0)];
    if (grid.isSetApart(start) || areAlike(label, label)) return;
    grid.warnings.push(
      new Doubt(
        `${grid.place(start - 1)}: ${quote(title)} is skipped as a title, but may be a label with no price; if it is a title, put "# " before it`,
      ),
    );
    return;
  }
  // "n/a", "about 8" and "8 minutes" are bad prices, but "price in 2024" is a name.
  if (MISSING.test(name) || (namesPrice(name) ? STARTS_WITH_NUMBER : HOLDS_NUMBER).test(name)) {
    throw doubt(
      `the price ${name ? `${quote(name)} is not a number` : "is empty"}, or this is a header`,
    );
  }
  const isLikeRow = (other: Column): boolean =>
    other.index !== index &&
    other.name !== "" &&
    !namesLabel(other.name.replace(/\d+$/, "")) &&
    (other.name === other.cells[0] || (other.share < 1 && areAlike(other.name, other.cells[0])));
  if (!namesPrice(name) && !areAlike(name, name) && columns.some(isLikeRow)) {
    grid.warnings.push(
      doubt(`this is read as a header, but may be a guess whose price is ${quote(name)}`),
    );
  }
}

/** A first guess may be a header or a title with a number in it, or a count. */
export function doubtFirstRow(
  { grid, start, columns }: Table,
  prices: number[],
  labels: string[] = [],
): void {
  if (prices.length < 2) return;
  const doubt = (problem: string): Doubt => new Doubt(`${grid.place(start)}: ${problem}`, "header");
  const [corner, below] = [grid.cell(start, 0), grid.cell(start + 1, 0)];
  if (
    corner !== below &&
    /^(|commit|sha|hash|version|revision|build|label|name|id)$/i.test(corner)
  ) {
    throw doubt("this looks like a header with a number in it");
  }
  const [first, ...rest] = prices;
  const [label = "", second = "", third = second] = labels;
  const isYear = Number.isInteger(first) && first >= 1990 && first < 2050;
  const standsOut = isYear && rest.every((price) => price < first / 2 || price > first * 2);
  const unlike =
    areAlike(second, third) &&
    (isYear || /[ :]/.test(label) || namesLabel(label) || grid.isSetApart(start + 1));
  const isCount = columns.length === 1 && first === rest.length && first > 2;
  const numbered =
    grid.width(start) > 1 &&
    grid.row(start).every((cell, i) => cell === String(i)) &&
    !/^\d+$/.test(below);
  if (isCount || numbered || (!areAlike(label, second) && (standsOut || unlike))) {
    const what = isCount ? "a count of the prices" : "a header or a title";
    grid.warnings.push(
      doubt(`${quote(grid.row(start).join(", "))} is read as a guess, but may be ${what}`),
    );
  }
}

/** A row at either end may sum up the others. It is refused if both its label and its price say so. */
export function doubtTotals({ grid, start }: Table, prices: number[], labels?: string[]): void {
  const last = prices.length - 1;
  const ends = Array.from(
    { length: Math.min(last, MOST_SUMMARY_ROWS) },
    (_, i) => last - i,
  ).reverse();
  let warning: Doubt | undefined;
  for (const row of last > 2 ? [...ends, 0] : ends) {
    const others = row > 0 ? prices.slice(0, row) : prices.slice(1);
    const price = prices[row];
    const sum = others.reduce((a, b) => a + b);
    const isSum = Math.abs(sum - price) < price * 1e-9;
    const isMean = Math.abs(sum / others.length - price) < price * 0.005;
    const [word, total, rest] =
      grid
        .row(start + row)
        .map((cell) => SUMMARY.exec(cell))
        .find(Boolean) ?? [];
    const bare = word !== undefined && (rest === "" || namesPrice(rest));
    const label = labels?.[row];
    const place = grid.place(start + row);
    if ((total ? isSum : bare && isMean) || (label === "" && isSum && row === last && row > 1)) {
      throw new Doubt(`${place}: this looks like a total or an average; remove or relabel it`);
    }

    const [below, above] = [
      others.some((other) => other <= price),
      others.some((other) => other >= price),
    ];
    const couldBe = bare && row > 0 && below && (total ? price * 2 >= sum * 0.99 : above);
    // Prices that double have this sum in every row, and a label of the series is no total's.
    const neighbour = labels?.[row > 0 ? row - 1 : 1] ?? "";
    const doubles = price === 2 * prices[row > 0 ? row - 1 : 1] && !areAlike(neighbour, neighbour);
    const enough =
      others.length > (label !== undefined && row === last ? 1 : 2) &&
      (label !== undefined || row === last);
    const odd =
      areAlike(neighbour, neighbour) &&
      isMean &&
      row === last &&
      others.some((other) => other !== price);
    if (couldBe || (enough && !areAlike(label ?? "", neighbour) && ((isSum && !doubles) || odd))) {
      warning ??= new Doubt(
        `${place}: ${quote(grid.row(start + row).join(", "))} is read as a guess, but may be a total or an average; if it is, remove it`,
      );
    }
  }
  if (warning) grid.warnings.push(warning);
}

/** A blank line in a single column may be an empty cell, and a lone "#old,99" may be a comment. */
export function doubtLines(
  { grid, start, headed, columns }: Table,
  { name }: Column,
  labels: string[] = [],
): void {
  const marked = labels.findIndex((label) => /^#\p{L}/u.test(label));
  if (marked >= 0 && labels.some((label) => !label.startsWith("#"))) {
    grid.warnings.push(
      new Doubt(
        `${grid.place(start + marked)}: ${quote(labels[marked])} is read as a label; if this is a comment, put a space after the #`,
      ),
    );
  }
  if (columns.length > 1) return;
  const skipped = new Set(grid.skipped);
  const top = headed && namesPrice(name) && !name.includes(" ") ? start - 1 : start;
  const gaps = grid.lines.filter(
    (line, row) => row > top && grid.isSetApart(row) && !skipped.has(line - 1),
  );
  const doubleSpaced = gaps.length > 2 && gaps.length === grid.height - top - 1;
  if (gaps.length === 0 || doubleSpaced) return;
  const more = gaps.length > 1 ? `, as are ${gaps.length - 1} more` : "";
  grid.warnings.push(
    new Doubt(
      `line ${gaps[0] - 1} is blank and is skipped${more}; if a price is missing, fill it in`,
    ),
  );
}

// Rule 3: choose the columns. Shape says what a column can be, and its name only breaks ties.

import { quote } from "../errors.js";
import { Doubt } from "./doubt.js";
import {
  DATE,
  HOLDS_NUMBER,
  INDEX_NAME,
  MISSING,
  namesId,
  namesLabel,
  namesLength,
  namesPrice,
  STARTS_WITH_NUMBER,
  TIME_OF_DAY,
} from "./shapes.js";
import { type Column, choiceOf, listOf, type Table, titleOf } from "./table.js";

/** What a column of values may be, from the best candidate for the prices to the worst. */
const KINDS = [
  "named numbers",
  "named durations",
  "durations",
  "numbers",
  "times",
  "ids",
  "an index",
] as const;
type Kind = (typeof KINDS)[number];

export function choosePrices(table: Table, columns: Column[]): Column {
  const ranked = candidatesOf(columns)
    .map((column, _, all) => ({ column, kind: kindOf(column, all, table) }))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  const [{ column, kind }, ...others] = ranked;
  const doubt = (message: string, choices: Column[]): Doubt =>
    new Doubt(message, "column", choices.map(choiceOf));

  const peers = ranked.filter(
    (other) => other.kind === kind || (kind === "named numbers" && other.kind === "numbers"),
  );
  if (peers.length > 1) {
    const choices = columns.filter((one) => peers.some((peer) => peer.column === one));
    throw doubt(`more than one column is numeric (${listOf(choices)})`, choices);
  }

  const isRival = (other: { column: Column; kind: Kind }): boolean => {
    if (kind.startsWith("named")) return other.kind.startsWith("named");
    return (
      other.kind !== "an index" &&
      !(other.kind === "ids" && (column.timed || namesId(other.column.name)))
    );
  };
  const rivals = others.filter(isRival).map((other) => other.column);
  const taken = `${table.grid.place(table.start)}: the prices are taken from ${titleOf(column)}`;
  if (KINDS.indexOf(kind) >= KINDS.indexOf("times")) {
    const what = kind === "times" ? "times of day" : kind;
    const choices = columns.filter(({ share }) => share > 0);
    table.grid.warnings.push(
      doubt(`${taken} (${quote(column.cells[0])}, …), which may be ${what}`, choices),
    );
  } else if (rivals.length > 0) {
    table.grid.warnings.push(
      doubt(`${taken}, but may be in ${listOf(rivals)}`, [column, ...rivals]),
    );
  }
  return column;
}

/** The columns of values, and those that may be the real prices with a mistake in them. */
function candidatesOf(columns: Column[]): Column[] {
  const merit = ({ share, name, timed }: Column): number =>
    share + (namesPrice(name) && !timed ? 1e-9 : 0);
  const best = columns.reduce((a, b) => (merit(b) >= merit(a) ? b : a));
  return columns.filter((column) => {
    const { share, name, cells, index, timed } = column;
    if (column === best || share === 1 || (namesPrice(name) && share > 0)) return true;
    if (namesPrice(best.name) || (share < 1 && cells.some((cell) => DATE.test(cell)))) return false;
    if (namesPrice(name))
      return cells.every((cell) => HOLDS_NUMBER.test(cell) || MISSING.test(cell));
    // In front of the best, mostly numbers are labels, such as short hashes.
    if (share >= 0.5)
      return index > best.index || timed || cells.some((cell) => MISSING.test(cell));
    const isAmount = (cell: string): boolean =>
      STARTS_WITH_NUMBER.test(cell) && !/[a-z]\d|\..*\./i.test(cell);
    return (
      index > best.index &&
      cells.some(isAmount) &&
      cells.every((cell) => isAmount(cell) || MISSING.test(cell))
    );
  });
}

function kindOf(column: Column, candidates: Column[], table: Table): Kind {
  const { name, cells, timed, index } = column;
  if (timed) {
    if (!namesLength(name) && cells.every((cell) => TIME_OF_DAY.test(cell))) return "times";
    if (namesPrice(name)) return "named durations";
    // Labels such as 1h or 125m stand in front of numbers that cannot be ids.
    const labels = candidates.some(
      (other) => other.index > index && !other.timed && !isSerial(other.cells),
    );
    return labels ? "times" : "durations";
  }
  if (namesPrice(name))
    return cells.every((cell) => DATE.test(cell)) ? "an index" : "named numbers";
  if (table.columns.length === 1) return namesId(name) && holdsIds(column) ? "ids" : "numbers";
  if (isIndex(column, table) || cells.every((cell) => DATE.test(cell))) return "an index";
  return holdsIds(column) ? "ids" : "numbers";
}

/** Whole numbers in front that count the rows, or that the header leaves unnamed. */
function isIndex({ index, name, cells }: Column, { headed }: Table, from = [0, 1]): boolean {
  if (index > 0 || !cells.every(isWhole)) return false;
  if (headed && INDEX_NAME.test(name)) return true;
  return (
    cells.length > 1 &&
    from.some((first) => cells.every((cell, row) => Number(cell) === first + row))
  );
}

/** Whole numbers that are named as ids, or are long and lie close together. */
function holdsIds({ name, cells }: Column): boolean {
  if (!cells.every(isWhole)) return false;
  if (namesId(name) && !/number.?of/i.test(name)) return true;
  if (!isSerial(cells)) return false;
  const [first, last] = [Number(cells[0]), Number(cells.at(-1))];
  const close =
    Math.abs(last - first) < first / 10 &&
    (cells[0].length > 6 || (first > 99 && isSorted(cells) && cells.length > 2));
  return close || namesLabel(name);
}

/** Whether numbers could be ids: whole and distinct, and in order or long and of one length. */
function isSerial(cells: string[]): boolean {
  if (cells.length < 2 || !cells.every(isWhole)) return false;
  const long = cells.every(({ length }) => length > 2 && length === cells[0].length);
  return (cells.length > 2 && isSorted(cells)) || (long && isUnique(cells));
}

function isWhole(cell: string): boolean {
  return /^\d+$/.test(cell);
}

function isSorted(cells: string[]): boolean {
  return [1, -1].some((sign) =>
    cells.every((cell, i) => i === 0 || sign * (+cell - +cells[i - 1]) > 0),
  );
}

function isUnique(cells: string[]): boolean {
  return new Set(cells).size === cells.length;
}

/** Labels are text, or numbers in front, or ids beside durations. Unique ones are best, gaps worst. */
export function chooseLabels(table: Table, columns: Column[], prices: Column): Column | undefined {
  const labels = columns.filter((column) => {
    const { cells, share, timed, index, name } = column;
    if (!cells.some(Boolean) || (cells.length > 1 && cells.every((cell) => cell === cells[0])))
      return false;
    if (share < 1 || (timed && !prices.timed)) return true;
    return !timed && !namesPrice(name) && (index === 0 || (prices.timed && holdsIds(column)));
  });
  if (labels.length < 2) return labels[0];
  const full = labels.filter(({ cells }) => cells.every(Boolean));
  const unique = full.filter(({ cells }) => isUnique(cells));
  return unique.find((column) => !isIndex(column, table, [0])) ?? unique[0] ?? full[0] ?? labels[0];
}

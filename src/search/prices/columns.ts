// Rule 3: choose the columns. Shape says what a column can be, and its name only breaks ties.

import { quote } from "../errors.js";
import { Doubt } from "./doubt.js";
import {
  DATE,
  HOLDS_NUMBER,
  INDEX_NAME,
  isAmount,
  isWhole,
  MISSING,
  namesId,
  namesLabel,
  namesLength,
  namesPrice,
  TIME_OF_DAY,
  toSeconds,
} from "./shapes.js";
import { type Column, choiceOf, listOf, type Table, titleOf } from "./table.js";

/** What a column of values may be, from the best candidate for the prices to the worst. */
const KINDS = [
  "named numbers",
  "named durations",
  "durations",
  "numbers",
  "labels",
  "ids",
  "an index or dates",
] as const;
type Kind = (typeof KINDS)[number];

export function choosePrices(table: Table, columns: Column[]): Column {
  const candidates = candidatesOf(columns);
  const kinds = candidates.map((column) => kindOf(column, candidates, table));
  const ofKind = (...wanted: Kind[]): Column[] =>
    candidates.filter((_, i) => wanted.includes(kinds[i]));
  const kind = KINDS.find((other) => kinds.includes(other)) as Kind;
  // A name alone does not settle it: "min" stands beside "mean" and "max".
  const best = kind === "named numbers" ? ofKind(kind, "numbers") : ofKind(kind);
  if (best.length > 1) {
    throw new Doubt(
      `more than one column is numeric (${listOf(best)})`,
      "column",
      best.map(choiceOf),
    );
  }

  const [prices] = best;
  const warn = (problem: string, choices: Column[]): void =>
    table.grid.warn(
      table.start,
      `the prices are taken from ${titleOf(prices)}, ${problem}`,
      "column",
      choices.map(choiceOf),
    );
  const unsureIds = ofKind("ids").filter(({ name }) => !prices.timed && !namesId(name));
  const rivals = kind.startsWith("named")
    ? ofKind("named durations")
    : [...ofKind("numbers", "labels"), ...unsureIds];
  if (KINDS.indexOf(kind) > KINDS.indexOf("numbers")) {
    warn(
      `but ${quote(prices.cells[0])} and the rest may be ${kind}`,
      columns.filter(({ share }) => share > 0),
    );
  } else if (rivals.some((other) => other !== prices)) {
    const others = rivals.filter((other) => other !== prices);
    warn(`but may be in ${listOf(others)}`, [prices, ...others]);
  }
  return prices;
}

/** The columns of values, and those that may be the real prices with a mistake in them. */
function candidatesOf(columns: Column[]): Column[] {
  const merit = ({ share, name, timed }: Column): number =>
    share + (namesPrice(name) && !timed ? 1e-9 : 0);
  const best = columns.reduce((a, b) => (merit(b) >= merit(a) ? b : a));
  return columns.filter((column) => {
    const { share, name, cells, index, timed } = column;
    if (column === best || share === 1 || (namesPrice(name) && share > 0)) return true;
    if (namesPrice(best.name) || cells.some((cell) => DATE.test(cell))) return false;
    const isEach = (shape: (cell: string) => boolean): boolean =>
      cells.every((cell) => shape(cell) || MISSING.test(cell));
    if (namesPrice(name)) return isEach((cell) => HOLDS_NUMBER.test(cell));
    // In front of the best, a column of mostly numbers holds labels, such as short hashes.
    if (index > best.index) return share >= 0.5 || (cells.some(isAmount) && isEach(isAmount));
    const isNoHash = (cell: string): boolean =>
      MISSING.test(cell) || (timed && /[hms:]/i.test(cell));
    return share >= 0.5 && cells.some(isNoHash);
  });
}

function kindOf(column: Column, candidates: Column[], table: Table): Kind {
  const { name, cells, timed, index } = column;
  if (timed) {
    const isClock = !namesLength(name) && cells.every((cell) => TIME_OF_DAY.test(cell));
    const isStamp = isClock && column !== candidates.at(-1) && isSorted(cells.map(toSeconds));
    if (isClock) return isStamp ? "an index or dates" : "labels";
    if (namesPrice(name)) return "named durations";
    // Labels such as 1h or 125m stand in front of numbers that cannot be ids.
    const isPrice = (other: Column): boolean =>
      !other.timed && !isSerial(other.cells) && !holdsIds(other);
    return candidates.some((other) => other.index > index && isPrice(other))
      ? "labels"
      : "durations";
  }
  if (namesPrice(name)) return "named numbers";
  if (table.columns.length === 1) return namesId(name) && holdsIds(column) ? "ids" : "numbers";
  if (isIndex(column, table) || cells.every((cell) => DATE.test(cell))) return "an index or dates";
  return holdsIds(column) ? "ids" : "numbers";
}

/** Whole numbers in front that the header leaves unnamed, or that count the rows. */
function isIndex({ index, name, cells }: Column, { headed }: Table, from = [0, 1]): boolean {
  if (index > 0 || !cells.every(isWhole)) return false;
  const counts = (first: number): boolean =>
    cells.every((cell, row) => Number(cell) === first + row);
  return (headed && INDEX_NAME.test(name)) || (cells.length > 1 && from.some(counts));
}

/** Whole numbers that are named as ids, or that lie close together and are long or in order. */
function holdsIds({ name, cells }: Column): boolean {
  if (!cells.every(isWhole)) return false;
  if (namesId(name)) return true;
  const numbers = cells.map(Number);
  const [first] = numbers;
  const close = numbers.every(
    (number) => Math.abs(number - first) < first / (first < 1e6 ? 10 : 100),
  );
  const long = first >= 1e6 || (first >= 100 && cells.length > 2 && isSorted(numbers));
  return isSerial(cells) && (namesLabel(name) || (close && long));
}

/** Whether cells could be ids: whole and distinct, and in order or of one length. */
function isSerial(cells: string[]): boolean {
  if (cells.length < 2 || !cells.every(isWhole)) return false;
  const even = cells.every(({ length }) => length > 2 && length === cells[0].length);
  return (cells.length > 2 && isSorted(cells.map(Number))) || (even && isUnique(cells));
}

function isSorted(numbers: number[]): boolean {
  return [1, -1].some((sign) =>
    numbers.every((number, i) => i === 0 || sign * (number - numbers[i - 1]) > 0),
  );
}

function isUnique(cells: string[]): boolean {
  return new Set(cells).size === cells.length;
}

/** Labels are text, or numbers in front, or ids beside durations. Unique ones are best, gaps worst. */
export function chooseLabels(
  table: Table,
  columns: Column[],
  prices: Column,
  given: boolean,
): Column | undefined {
  const isText = ({ share, timed }: Column): boolean => share < 1 || (timed && !prices.timed);
  const labels = columns.filter((column) => {
    const { cells, timed, index, name } = column;
    const isConstant = cells.every((cell) => cell === (cells.length > 1 ? cells[0] : ""));
    if (column === prices || isConstant) return false;
    if (isText(column)) return true;
    return !timed && !namesPrice(name) && (index === 0 || (prices.timed && holdsIds(column)));
  });
  if (labels.length < 2) return labels[0];
  const full = labels.filter(({ cells }) => cells.every(Boolean));
  const unique = full.filter(({ cells }) => isUnique(cells));
  // Whoever chose between two columns of numbers knows the rows by the one in front.
  const isKey = (column: Column): boolean => given && !prices.timed && !isIndex(column, table, [0]);
  return (
    unique.find((column) => isText(column) || isKey(column)) ?? unique[0] ?? full[0] ?? labels[0]
  );
}

// Rule 3: choose the columns. Shape says what a column can be, and its name only breaks ties.

import { quote } from "../text/errors.js";
import { Doubt } from "./doubt.js";
import * as shapes from "./shapes.js";
import { type Column, choiceOf, listOf, type Table } from "./table.js";
import { MISSING, namesId, namesLabel, namesPrice } from "./words.js";

/** What a column may be, from the best candidate for the prices to the worst. */
const KINDS = [
  "named numbers",
  "named durations",
  "durations",
  "numbers",
  "ids or labels",
  "an index, dates or ids",
] as const;
type Kind = (typeof KINDS)[number];

export function choosePrices(table: Table, columns: Column[]): Column {
  const candidates = candidatesOf(columns);
  const kinds = kindsOf(candidates, table);
  const ofKind = (...wanted: Kind[]) => candidates.filter((_, i) => wanted.includes(kinds[i]));
  const [kind, next] = KINDS.slice(KINDS.findIndex((other) => kinds.includes(other)));
  // A name alone does not settle it: "min" stands beside "mean" and "max".
  const best = kind === "named numbers" ? ofKind(kind, "numbers") : ofKind(kind);
  const tie = `more than one column is numeric (${listOf(best)})`;
  if (best.length > 1) throw new Doubt(tie, "column", best.map(choiceOf));

  const [{ title, cells }] = best;
  const isPoor = KINDS.indexOf(kind) > KINDS.indexOf("numbers");
  const rivals = kind === "named durations" ? [] : ofKind(next);
  if (isPoor || rivals.length > 0) {
    const doubt = isPoor
      ? `${quote(cells[0])} and the rest may be ${kind}`
      : `may be in ${listOf(rivals)}`;
    const problem = `the prices are taken from ${title}, but ${doubt}`;
    table.grid.warn(table.start, problem, "column", candidates.map(choiceOf));
  }
  return best[0];
}

/** The columns of values, and those that may be the real prices with a mistake in them. */
function candidatesOf(columns: Column[]): Column[] {
  const fullest = columns.filter(({ share }) => columns.every((other) => other.share <= share));
  const best =
    fullest.find(({ name, timed }) => namesPrice(name) && !timed) ?? fullest[fullest.length - 1];
  return columns.filter(({ share, name, cells, index, timed }) => {
    if (index === best.index || share === 1 || (namesPrice(name) && share > 0)) return true;
    if (namesPrice(best.name) || cells.some(shapes.isDate)) return false;
    const filled = cells.filter((cell) => !MISSING.test(cell));
    if (namesPrice(name)) return filled.every(shapes.holdsNumber);
    // In front of the best, a column of mostly numbers may hold labels, such as short hashes.
    if (index < best.index) return share >= 0.5 && (timed || filled.length < cells.length);
    return share >= 0.5 || (filled.length > 0 && filled.every(shapes.isAmount));
  });
}

function kindsOf(candidates: Column[], { columns, headed }: Table): Kind[] {
  const lastPlain = candidates.findLastIndex(
    (other) => !other.timed && !isSerial(other.cells) && !holdsIds(other),
  );
  return candidates.map((column, at) => {
    const { name, cells, timed, index } = column;
    if (timed && !/duration|elapsed/i.test(name) && cells.every(shapes.isTimeOfDay)) {
      const areStamps = at < candidates.length - 1 && shapes.isSorted(cells, shapes.toSeconds);
      return areStamps ? "an index, dates or ids" : "ids or labels";
    }
    if (namesPrice(name)) return timed ? "named durations" : "named numbers";
    // Labels such as 1h or 125m stand in front of numbers that cannot be ids.
    if (timed) return at < lastPlain ? "ids or labels" : "durations";
    if (namesId(name)) return "an index, dates or ids";
    if (columns.length === 1 || !cells.every(shapes.isWhole)) return "numbers";
    const isIndex = (headed && /^(|index|unnamed: 0)$/i.test(name)) || shapes.countsRows(cells);
    if ((index === 0 && isIndex) || cells.every(shapes.isDate)) return "an index, dates or ids";
    const isOnlyKey = (other: Column) => shapes.isUnique(other.cells) === (other === column);
    return holdsIds(column) || (index === 0 && columns.every(isOnlyKey))
      ? "ids or labels"
      : "numbers";
  });
}

/** Whether cells could be ids: whole and distinct, and in order or of one length. */
function isSerial(cells: string[]): boolean {
  if (cells.length < 2 || !cells.every(shapes.isWhole)) return false;
  const even = cells.every(({ length }) => length > 2 && length === cells[0].length);
  return (cells.length > 2 && shapes.isSorted(cells)) || (even && shapes.isUnique(cells));
}

/** Ids are named as ids or labels, or lie close together and are long or in order. */
function holdsIds({ name, cells }: Column): boolean {
  if (namesId(name)) return true;
  if (namesLabel(name)) return cells.every(shapes.isWhole) && shapes.isUnique(cells);
  const first = Number(cells[0]);
  const within = (part: number) => cells.every((cell) => Math.abs(Number(cell) / first - 1) < part);
  if (first >= 1e6) return within(0.01) && isSerial(cells);
  return first >= 100 && cells.length > 2 && within(0.1) && shapes.isSorted(cells);
}

/** Labels are text, or numbers in front, or ids beside durations. Unique ones are best, gaps worst. */
export function chooseLabels(all: Column[], prices: Column, given: boolean): Column | undefined {
  const varies = ({ cells }: Column) =>
    cells.some((cell) => cell !== (cells.length > 1 ? cells[0] : ""));
  const others = all.filter((column) => column !== prices && varies(column));
  const texts = others.filter(({ share, timed }) => share < 1 || (timed && !prices.timed));
  const ids = others
    .filter(({ share, timed, name }) => share === 1 && !timed && !namesPrice(name))
    .filter((column) => column.index === 0 || (prices.timed && holdsIds(column)));
  // Whoever chose between two columns of numbers knows the rows by the one in front.
  const labels = given && !prices.timed ? [...ids, ...texts] : [...texts, ...ids];
  if (labels.length < 2) return labels[0];
  const full = labels.filter(({ cells }) => cells.every(Boolean));
  return full.find(({ cells }) => shapes.isUnique(cells)) ?? full[0] ?? labels[0];
}

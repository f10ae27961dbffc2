// Rule 3: choose the columns. Shape says what a column can be, and its name only breaks ties.

import { quote } from "../errors.js";
import { DATE, TIME_OF_DAY } from "./dates.js";
import { Doubt } from "./doubt.js";
import { type Column, choiceOf, type Table, titlesOf } from "./layout.js";
import * as shapes from "./shapes.js";
import * as words from "./vocabulary.js";

/** What a column may be, from the best candidate for the prices to the worst. */
const [NAMED_NUMBERS, NAMED_DURATIONS, DURATIONS, NUMBERS, IDS, INDEX] = [1, 2, 3, 4, 5, 6];

const hasPriceName = ({ name }: Column): boolean => words.namesPrice(name);
const isPriced = (column: Column): boolean => hasPriceName(column) && !column.dated;
const repeats = ({ filled }: Column): boolean => !shapes.isUnique(filled);

export function choosePrices(table: Table, columns: Column[]): Column {
  const candidates = candidatesOf(columns);
  const kinds = candidates.map((column) => kindOf(column, candidates, table));
  const ofKind = (...wanted: number[]) => candidates.filter((_, i) => wanted.includes(kinds[i]));
  const kind = Math.min(...kinds);
  // A name alone does not settle it: "min" stands beside "mean" and "max".
  const best = kind === NAMED_NUMBERS ? ofKind(kind, NUMBERS) : ofKind(kind);
  const tie = `more than one column is numeric (${titlesOf(best)})`;
  if (best.length > 1) throw new Doubt(tie, "column", best.map(choiceOf));

  const [chosen] = best;
  const close = kind === NAMED_DURATIONS ? [] : ofKind(kind + 1);
  const rivals = columns.filter((other) => close.includes(other) || mayBeMeant(other, chosen));
  const poor = `${quote(chosen.cells[0])} and the rest may be ids, labels, dates or an index`;
  const doubt = kind >= IDS ? poor : rivals.length > 0 && `may be in ${titlesOf(rivals)}`;
  const problem = `the prices are taken from ${chosen.title}, but ${doubt}`;
  if (doubt) table.grid.warn(table.start, problem, "column", candidates.map(choiceOf));
  return chosen;
}

/** A column that names a price never loses in silence, unless it plainly holds something else. */
function mayBeMeant(column: Column, chosen: Column): boolean {
  const { name, index, cells, dated } = column;
  if (column === chosen) return false;
  // 1200000000 nanoseconds look like a date in seconds.
  if (dated) return words.namesCost(name) || (words.namesTinyUnit(name) && cells[0].length === 10);
  if (hasPriceName(column)) return !isPriced(chosen) || (!isClock(column) && cells.some(isAmount));
  // Names come in any language, so 8:30 and "8 Std." speak for themselves, unless they are labels.
  const isMeasure = isClock(column) || (cells.every(isAmount) && cells.some(hasUnit));
  return isMeasure && !isPriced(chosen) && !chosen.timed && (index > 0 || words.namesColumn(name));
}

/** The columns of values, and those that may be the real prices with a mistake in them. */
function candidatesOf(columns: Column[]): Column[] {
  const fullest = columns.filter(({ share }) => columns.every((other) => other.share <= share));
  const best = fullest.find((one) => isPriced(one) && !one.timed) ?? fullest[fullest.length - 1];
  return columns.filter((column) => {
    const { share, cells, filled, index, timed } = column;
    if (column === best || share === 1 || (isPriced(column) && share > 0)) return true;
    if (isPriced(best) || (!timed && cells.some((cell) => DATE.test(cell)))) return false;
    if (isPriced(column)) return filled.every(shapes.holdsNumber);
    // In front of the best, a column of mostly numbers may hold labels, such as short hashes.
    if (index < best.index) return share >= 0.5 && (timed || filled.length < cells.length);
    return share >= 0.5 || (filled.length > 0 && filled.every(isAmount));
  });
}

/** A number with a word that this reader does not know, as in "8 credits", "USD 8" or "P1M". */
function isAmount(cell: string): boolean {
  if (/^P\d+[YM]/.test(cell)) return true;
  const rest = cell.slice(words.currencyLength(cell));
  return /^[-+~<>(]?[.,]?\d/.test(rest) && !/[a-z]\d|\.\d*\./i.test(rest); // not a hash or a version
}

function hasUnit(cell: string): boolean {
  return /\d \p{L}|\d[hm]:/u.test(cell) || words.currencyLength(cell) > 0;
}

function kindOf(column: Column, candidates: Column[], { grid, columns, headed }: Table): number {
  const { name, timed, index } = column;
  // JSON, which has no delimiter, may spell a whole number as 101.0.
  const cells = column.cells.map((cell) => (grid.delimiter ? cell : cell.replace(/\.0+$/, "")));
  const behind = candidates.filter((other) => other.index > index);
  if (column.dated && columns.length > 1) return INDEX;
  if (isClock(column)) return behind[0] && shapes.runOneWay(cells, shapes.toSeconds) ? INDEX : IDS;
  if (hasPriceName(column)) return timed ? NAMED_DURATIONS : NAMED_NUMBERS;
  // Labels such as 1h or 125m stand in front of numbers that cannot be ids.
  const mayBeIds = (one: Column) => one.dated || shapes.isSerial(one.cells) || holdsIds(one);
  if (timed) return behind.every((other) => other.timed || mayBeIds(other)) ? DURATIONS : IDS;
  if (words.namesId(name)) return INDEX;
  if (columns.length === 1 || !cells.every(shapes.isWhole)) return NUMBERS;
  if (columns.some((other) => words.areNumbered(name, other.name))) return NUMBERS;
  const isIndex = (headed && /^(|index|unnamed: 0)$/i.test(name)) || shapes.countsRows(cells);
  if (index === 0 && isIndex) return INDEX;
  const isOnlyKey = (other: Column) => shapes.isUnique(other.cells) === (other === column);
  if (index === 0 && columns.every(isOnlyKey)) return IDS;
  return holdsIds({ ...column, cells }) ? IDS : NUMBERS;
}

/** 8:30 is a time of day, unless it stands under a name such as "elapsed" or "minutes". */
function isClock({ name, cells }: Column): boolean {
  const isLength = words.namesCost(name) || words.unitIn(name);
  return !isLength && cells.every((cell) => TIME_OF_DAY.test(cell));
}

function holdsIds({ name, cells }: Column): boolean {
  if (words.namesId(name)) return true;
  if (words.namesLabel(name)) return cells.every(shapes.isWhole) && shapes.isUnique(cells);
  return shapes.areIds(cells);
}

/** Labels are text, or numbers in front, or ids beside durations. Each should name one row. */
export function chooseLabels(all: Column[], prices: Column, given: boolean): Column | undefined {
  const others = all.filter((column) => column !== prices && mayLabel(column, prices));
  const texts = others.filter(({ share, timed }) => share < 1 || (timed && !prices.timed));
  const numbers = others.filter((one) => one.share === 1 && !one.timed && !hasPriceName(one));
  const ids = numbers.filter((column) => column.index === 0 || (prices.timed && holdsIds(column)));
  // Whoever chose between two columns of numbers knows the rows by the one in front.
  const ranked = given && !prices.timed ? [...ids, ...texts] : [...texts, ...ids];
  if (others.length < 2 || ranked.length === 0) return ranked[0];
  const full = ranked.filter(({ cells }) => cells.every(Boolean));
  const first = full.find(({ cells }) => shapes.isUnique(cells)) ?? full[0] ?? ranked[0];

  const isDated = (first.dated && !/id$/i.test(first.name)) || isClock(first);
  const commit = isDated ? others.find(holdsCommits) : undefined;
  if (!repeats(first)) return commit && !repeats(commit) ? commit : first;
  const isKey = (one: Column): boolean =>
    numbers.includes(one)
      ? holdsIds(one) || shapes.countsRows(one.cells) || shapes.isSerial(one.cells)
      : one.share < 1 && (holdsIds(one) || words.namesLabel(one.name)) && !repeats(one);
  const keys = others.filter(isKey);
  return keys.find(({ dated }) => !dated) ?? keys[0] ?? commit ?? first;
}

/** A column must vary, numbers must not repeat, and "Run 1" holds prices if "Run 2" does. */
function mayLabel(column: Column, prices: Column): boolean {
  const { name, cells, filled, share } = column;
  if (cells.every((cell) => cell === (cells.length > 1 ? cells[0] : ""))) return false;
  const isNumeric = share > 0 && filled.every(shapes.isValue);
  return !(isNumeric && repeats(column)) && !words.areNumbered(name, prices.name);
}

function holdsCommits({ name, cells, dated, share }: Column): boolean {
  const areHashes = share < 1 && cells.every((cell) => /^[\da-f]{4,}$/.test(cell));
  return !dated && cells.every(Boolean) && (areHashes || words.COMMIT.test(name));
}

// Step 3: choose the prices. Shape says what a column can be, and its name only breaks ties.

import { DATE } from "./dates.js";
import { Doubt } from "./doubt.js";
import type { Table } from "./layout.js";
import { type Column, choiceOf, titlesOf } from "./profile.js";
import { decide, type Rule } from "./rules.js";
import { isSorted } from "./series.js";
import { holdsNumber, isMeasure, toSeconds } from "./shapes.js";
import * as words from "./vocabulary.js";

/** A column's rank, from the best candidate for the prices to the worst. */
const [NAMED_NUMBERS, NAMED_DURATIONS, DURATIONS, NUMBERS, IDS, INDEX] = [1, 2, 3, 4, 5, 6];

interface Candidate extends Column {
  table: Table;
  /** The candidates to its right. */
  behind: Column[];
}

export const KIND_RULES: Rule<Candidate, number>[] = [
  { name: "date", apply: ({ dated, table }) => dated && table.columns.length > 1 && INDEX },
  {
    name: "time of day",
    apply: ({ clocked, cells, behind }) =>
      clocked && (behind.length > 0 && isSorted(cells, toSeconds) ? INDEX : IDS),
  },
  {
    name: "named price",
    apply: ({ says, timed }) => says.price && (timed ? NAMED_DURATIONS : NAMED_NUMBERS),
  },
  {
    // Labels such as 1h or 125m stand in front of numbers that cannot be ids.
    name: "duration",
    apply: ({ timed, behind }) =>
      timed && (behind.some((other) => !other.timed && other.ids === "no") ? IDS : DURATIONS),
  },
  { name: "named id", apply: ({ says }) => says.id && INDEX },
  {
    name: "measurement",
    apply: ({ whole, name, table: { columns } }) => {
      const isOfSeries = columns.some((other) => words.areNumbered(name, other.name));
      return (columns.length === 1 || !whole || isOfSeries) && NUMBERS;
    },
  },
  {
    name: "index",
    apply: ({ index, name, counting, table }) => {
      const isNamedSo = table.headed && /^(|index|unnamed: 0)$/i.test(name);
      return index === 0 && (counting || isNamedSo) && INDEX;
    },
  },
  {
    name: "id",
    apply: ({ index, ids, unique, table }) => {
      const keys = table.columns.filter((other) => other.unique && hasOneGapAtMost(other));
      return (ids === "surely" || (index === 0 && unique && keys.length === 1)) && IDS;
    },
  },
  { name: "number", apply: () => NUMBERS },
];

/** How the prices were chosen, for the checks. */
export interface Choice {
  column: Column;
  candidates: Column[];
  /** Whether nothing better was there than what may be ids, dates or an index. */
  isPoor: boolean;
  /** The columns that may have been meant instead. */
  rivals: Column[];
}

const isPriced = ({ says, dated }: Column): boolean => says.price && !dated;
const hasOneGapAtMost = ({ cells }: Column): boolean => cells.indexOf("") === cells.lastIndexOf("");

export function choosePrices(table: Table, columns: Column[]): Choice {
  const candidates = candidatesOf(columns);
  const ranks = candidates.map((column, i) => {
    return decide(KIND_RULES, { ...column, table, behind: candidates.slice(i + 1) }) ?? NUMBERS;
  });
  const ofRank = (...wanted: number[]) => candidates.filter((_, i) => wanted.includes(ranks[i]));
  const rank = Math.min(...ranks);
  // A name alone does not settle it: "min" stands beside "mean" and "max".
  const best = rank === NAMED_NUMBERS ? ofRank(rank, NUMBERS) : ofRank(rank);
  const tie = `more than one column is numeric (${titlesOf(best)})`;
  if (best.length > 1) throw new Doubt(tie, "column", best.map(choiceOf));

  const [column] = best;
  const close = rank === NAMED_DURATIONS ? [] : ofRank(rank + 1);
  const rivals = columns.filter((other) => close.includes(other) || mayBeMeant(other, column));
  return { column, candidates, isPoor: rank >= IDS, rivals };
}

/** The columns of values, and those that may be the real prices with a mistake in them. */
function candidatesOf(columns: Column[]): Column[] {
  const fullest = columns.filter(({ share }) => columns.every((other) => other.share <= share));
  const best = fullest.find((one) => isPriced(one) && !one.timed) ?? fullest[fullest.length - 1];
  return columns.filter((column) => {
    const { share, cells, filled, index, timed } = column;
    if (column === best || share === 1 || (isPriced(column) && share > 0)) return true;
    if (isPriced(best) || (!timed && cells.some((cell) => DATE.test(cell)))) return false;
    if (isPriced(column)) return filled.every(holdsNumber);
    // In front of the best, a column of mostly numbers may hold labels, such as short hashes.
    if (index < best.index) return share >= 0.5 && (timed || filled.length < cells.length);
    return share >= 0.5 || (filled.length > 0 && filled.every(isMeasure));
  });
}

/** A column that names a price never loses in silence, unless it plainly holds something else. */
function mayBeMeant(column: Column, chosen: Column): boolean {
  const { name, says, index, cells, dated, clocked } = column;
  if (column === chosen) return false;
  // 1200000000 nanoseconds look like a date in seconds.
  if (dated) return words.namesCost(name) || (words.namesTinyUnit(name) && cells[0].length === 10);
  if (says.price) return !isPriced(chosen) || (!clocked && cells.some(isMeasure));
  if (isPriced(chosen) || chosen.timed) return false;
  // Names come in any language, so 8:30 and "8 Std." speak for themselves, unless they are labels.
  const hasUnits = clocked || (cells.every(isMeasure) && cells.some(hasUnit));
  return hasUnits && (index > 0 || words.namesColumn(name));
}

function hasUnit(cell: string): boolean {
  return /\d \p{L}|\d[hm]:/u.test(cell) || words.currencyLength(cell) > 0;
}

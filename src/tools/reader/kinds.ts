// Step 3: choose the prices. Shape says what a column can be, and its name only breaks ties.

import { candidatesOf, isPriced } from "./candidates.js";
import { Doubt } from "./doubt.js";
import type { Table } from "./layout.js";
import { type Column, choiceOf, titlesOf } from "./profile.js";
import { decide, type Rule } from "./rules.js";
import { isSorted } from "./series.js";
import { isMeasure, toSeconds } from "./shapes.js";
import * as words from "./vocabulary.js";

/** A column's rank, from the best candidate for the prices to the worst. */
const [NAMED_NUMBERS, NAMED_DURATIONS, DURATIONS, NUMBERS, IDS, INDEX] = [1, 2, 3, 4, 5, 6];

type Columns = Pick<Table, "columns" | "headed">;

interface Candidate extends Column {
  table: Columns;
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

const hasOneGapAtMost = ({ cells }: Column): boolean => cells.indexOf("") === cells.lastIndexOf("");

/** `best` are the columns that tie for the prices, and `close` those of the next rank. */
export function rankColumns(table: Columns, columns: Column[]) {
  const candidates = candidatesOf(columns);
  const ranks = candidates.map((column, i) => {
    return decide(KIND_RULES, { ...column, table, behind: candidates.slice(i + 1) }) ?? NUMBERS;
  });
  const ofRank = (...wanted: number[]) => candidates.filter((_, i) => wanted.includes(ranks[i]));
  const rank = Math.min(...ranks);
  // A name alone does not settle it: "min" stands beside "mean" and "max".
  const best = rank === NAMED_NUMBERS ? ofRank(rank, NUMBERS) : ofRank(rank);
  const close = rank === NAMED_DURATIONS ? [] : ofRank(rank + 1);
  return { candidates, rank, best, close };
}

export function choosePrices(table: Table, columns: Column[]): Choice {
  const { candidates, rank, best, close } = rankColumns(table, columns);
  const tie = `more than one column is numeric (${titlesOf(best)})`;
  if (best.length > 1) throw new Doubt(tie, "column", best.map(choiceOf));

  const [column] = best;
  const rivals = columns.filter((other) => close.includes(other) || mayBeMeant(other, column));
  return { column, candidates, isPoor: rank >= IDS, rivals };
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

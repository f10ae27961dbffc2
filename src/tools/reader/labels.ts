// Step 3, continued: choose the labels. A label should name one row.

import type { Column } from "./profile.js";
import { decide, type Rule } from "./rules.js";
import { isUnique } from "./series.js";
import { areNumbered, COMMIT } from "./vocabulary.js";

/** The columns that may hold the labels. */
interface Field {
  texts: Column[];
  /** Those with a number in each row. None of them repeats. */
  numbers: Column[];
  /** Both, in the table's order. */
  all: Column[];
  prices: Column;
  /** Whether a setting gave the prices. */
  isGiven: boolean;
}

export const LABEL_RULES: Rule<Field, Column>[] = [
  {
    // Whoever chose between two columns of numbers knows the rows by the one in front.
    name: "numbers in front",
    apply: ({ numbers, prices, isGiven }) => isGiven && !prices.timed && numbers.find(isInFront),
  },
  { name: "distinct text", apply: ({ texts }) => texts.find(({ full, unique }) => full && unique) },
  {
    name: "distinct ids",
    apply: ({ numbers, prices }) =>
      numbers.find((column) => isInFront(column) || (prices.timed && column.ids === "surely")),
  },
  {
    name: "anything distinct",
    apply: ({ texts, all }) => {
      if (fullestOf(texts)?.unique !== false) return undefined;
      const distinct = all.filter((column) => column.unique && namesMostRows(column));
      return distinct.sort((a, b) => oddnessOf(a) - oddnessOf(b))[0];
    },
  },
  { name: "any text", apply: ({ texts }) => fullestOf(texts) },
];

export function chooseLabels(columns: Column[], prices: Column, isGiven: boolean) {
  const all = columns.filter((column) => column !== prices && mayLabel(column, prices));
  const texts = all.filter(({ share, timed }) => share < 1 || timed);
  const numbers = all.filter((column) => !texts.includes(column) && !column.says.price);
  const chosen = decide(LABEL_RULES, { texts, numbers, all, prices, isGiven });
  // A commit takes the place of a date.
  const isDate = chosen && ((chosen.dated && !/id$/i.test(chosen.name)) || chosen.clocked);
  return (isDate && all.find((column) => holdsCommits(column) && column.unique)) || chosen;
}

/** Labels vary, and are no further prices, as "test time" is, or "Run 1" beside "Run 2". */
function mayLabel(column: Column, prices: Column): boolean {
  const { name, says, cells, filled, share, worded, timed, dated, unique } = column;
  if (cells.every((cell) => cell === (cells.length > 1 ? cells[0] : ""))) return false;
  if (areNumbered(name, prices.name)) return false;
  if (share === 1 && (timed ? prices.timed : says.price && !dated)) return false;
  // Numbers that repeat are counts, not names.
  return unique || worded || share === 0 || isUnique(filled);
}

const isInFront = ({ index }: Column): boolean => index === 0;
const fullestOf = (texts: Column[]): Column | undefined =>
  texts.find(({ full }) => full) ?? texts[0];

/** A column of rare notes does not repeat, but names few rows. */
function namesMostRows({ says, cells, filled, share }: Column): boolean {
  if (says.price && share > 0 && share < 1) return false;
  return says.id || says.label || filled.length * 2 > cells.length;
}

/** Ids make the best labels, then dates, then text and whole numbers, and then fractions. */
function oddnessOf({ says, ids, counting, dated, share, whole }: Column): number {
  if (ids !== "no" || counting || says.label) return dated ? 1 : 0;
  return share < 1 || whole ? 2 : 3;
}

function holdsCommits({ name, cells, dated, share, full }: Column): boolean {
  const areHashes = share < 1 && cells.every((cell) => /^[\da-f]{4,}$/.test(cell));
  return !dated && full && (areHashes || COMMIT.test(name));
}

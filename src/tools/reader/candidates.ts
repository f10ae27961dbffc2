// Step 3, first part: the columns that get a rank. They hold values, or may be the real prices with
// a mistake in them, so that one bad price is an error and does not hand the choice to the ids.

import { DATE } from "./dates.js";
import type { Column } from "./profile.js";
import { decide, type Rule } from "./rules.js";
import { holdsNumber, isMeasure } from "./shapes.js";

interface Entry {
  column: Column;
  /** Of the columns with the most values, the first with numbers under a price's name, or the last. */
  fullest: Column;
}

export const isPriced = ({ says, dated }: Column): boolean => says.price && !dated;

const CANDIDATE_RULES: Rule<Entry, "in" | "out">[] = [
  {
    name: "most values",
    apply: ({ column, fullest }) => (column === fullest || column.share === 1) && "in",
  },
  {
    name: "named, with a value",
    apply: ({ column }) => isPriced(column) && column.share > 0 && "in",
  },
  { name: "beside a named price", apply: ({ fullest }) => isPriced(fullest) && "out" },
  {
    name: "holds a date",
    apply: ({ column: { timed, cells } }) =>
      !timed && cells.some((cell) => DATE.test(cell)) && "out",
  },
  {
    name: "named, with no value",
    apply: ({ column }) => isPriced(column) && (column.filled.every(holdsNumber) ? "in" : "out"),
  },
  {
    // A full column of mostly numbers may hold labels there, such as short hashes.
    name: "labels in front",
    apply: ({ column: { index, timed, filled, cells }, fullest }) =>
      index < fullest.index && !timed && filled.length === cells.length && "out",
  },
  { name: "half values", apply: ({ column }) => column.share >= 0.5 && "in" },
  {
    // Such as "8 credits".
    name: "unknown unit behind",
    apply: ({ column: { index, filled }, fullest }) =>
      index > fullest.index && filled.length > 0 && filled.every(isMeasure) && "in",
  },
];

export function candidatesOf(columns: Column[]): Column[] {
  const most = columns.filter(({ share }) => columns.every((other) => other.share <= share));
  const fullest = most.find((one) => isPriced(one) && !one.timed) ?? most[most.length - 1];
  return columns.filter((column) => decide(CANDIDATE_RULES, { column, fullest }) === "in");
}

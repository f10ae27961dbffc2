// One profile of each column. The rules that choose columns read this, and not the cells.

import { quote } from "../errors.js";
import { areDates, TIME_OF_DAY } from "./dates.js";
import type { Doubt } from "./doubt.js";
import { areCrowded, countsRows, isSerial, isSorted, isUnique } from "./series.js";
import { isWhole, type Shape, shapeOf } from "./shapes.js";
import * as words from "./vocabulary.js";

export interface Column {
  index: number;
  name: string;
  /** Its name in quotes, or else its number, for a message. */
  title: string;
  /** What its name says that it holds. */
  says: Record<"price" | "id" | "label", boolean>;

  cells: string[];
  /** The cells, less those such as "" or "n/a". */
  filled: string[];
  /** Whether its values are durations, rather than numbers. */
  timed: boolean;
  /** The share of its cells that are values of that kind. */
  share: number;
  /** Whether some cell is text, which is neither a value nor missing. */
  worded: boolean;
  dated: boolean;
  /** Whether it holds times of day. Under a name such as "elapsed" or "minutes", 8:30 is none. */
  clocked: boolean;
  whole: boolean;

  /** Whether no cell is empty. */
  full: boolean;
  /** Whether no two cells, but for empty ones, are the same. */
  unique: boolean;
  /** Whether it counts the rows, from 0 or from 1. */
  counting: boolean;
  /** Whether it holds ids. */
  ids: "surely" | "perhaps" | "no";
}

export function profileOf(index: number, name: string, cells: string[], isJson: boolean): Column {
  const shapes = cells.map(shapeOf);
  const count: Record<Shape, number> = {
    zero: 0,
    whole: 0,
    number: 0,
    duration: 0,
    missing: 0,
    text: 0,
  };
  for (const shape of shapes) count[shape]++;
  const numbers = count.whole + count.number;
  const timed = count.duration > 0 && count.duration + count.zero >= numbers;
  const filled = count.missing ? cells.filter((_, row) => shapes[row] !== "missing") : cells;
  // JSON may spell a whole number as 101.0.
  const digits = isJson ? cells.map((cell) => cell.replace(/\.0+$/, "")) : cells;
  const isLength = words.namesCost(name) || words.unitIn(name) !== undefined;

  const column = {
    index,
    name,
    title: name ? quote(name) : `column ${index + 1}`,
    says: { price: words.namesPrice(name), id: words.namesId(name), label: words.namesLabel(name) },
    cells,
    filled,
    timed,
    share: (count.zero + (timed ? count.duration : numbers)) / cells.length,
    worded: count.text > 0,
    dated: !timed && filled.length > 0 && areDates(filled),
    clocked: !isLength && cells.every((cell) => TIME_OF_DAY.test(cell)),
    whole: digits.every(isWhole),
    full: !cells.includes(""),
    unique: isSorted(cells) || isUnique(cells), // the first needs no memory
    counting: countsRows(digits),
  };
  return { ...column, ids: idsIn(column, digits) };
}

/** The one test for ids: by the name, or else by how the numbers lie. */
function idsIn(column: Omit<Column, "ids">, digits: string[]): Column["ids"] {
  const { says, whole, unique, dated } = column;
  if (says.id || (says.label ? whole && unique : areCrowded(digits))) return "surely";
  return dated || isSerial(digits) ? "perhaps" : "no";
}

export function titlesOf(columns: Column[]): string {
  const titles = columns.map(({ title }) => title);
  return titles.slice(0, 12).join(", ");
}

export function choiceOf({ name, title, index }: Column): Doubt["choices"][number] {
  return { name: name || title, value: String(index + 1) };
}

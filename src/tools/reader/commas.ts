// A comma may part cells, or lie inside a value: in "8,5", "a1f3|1,200" and "1,200, 1,500".

import { quote } from "../errors.js";
import { DATE } from "./dates.js";
import { ambiguous, SECOND_COLUMN, type Settings } from "./doubt.js";
import type { Grid } from "./grid.js";
import { decide, type Rule } from "./rules.js";
import { areCrowded, countsRows, isSorted, isUnique } from "./series.js";
import { isDuration, isNumber, isValue } from "./shapes.js";
import { lineOf, NO_SEPARATOR, splitCsv } from "./split.js";
import { isPriceWord } from "./vocabulary.js";

/** A comma that cannot end a cell, as in $2,400, 0m8,250s and PT8,5S. */
const SURE = /\p{Sc}\d{1,3}(,\d{3})+(?!\d)|\d[hm] ?\d+,\d+ ?[ms]\b|\bP\w{0,20}T\w{0,20},\d+[HMS]/gu;
/** A duration that could as well be two cells, as 101,8m or 0:08:00,101 could. */
const PAIR = /^([\d.]+,\d+\D+|0+:[\d:]+,\d{3}|[^,]*)$/;

/** Lines such as 8,5 and 8,5s, which may be one price each, or two cells. */
interface Pairs {
  /** The lines that hold a value. */
  lines: string[];
  /** What stands before each line's comma. */
  fronts: string[];
  /** The digits after it, if it has one. */
  backs: string[];
  /** The cells of the row or the comment above them. */
  names: string[];
  /** Whether no row stands above them. */
  isTop: boolean;
  /** Whether they are durations, with no row right above them. */
  areBareDurations: boolean;
  column: Settings["column"];
}

interface Verdict {
  reading: "two cells" | "one price" | "neither";
  isUnsure?: boolean;
}

const TWO_CELLS: Verdict = { reading: "two cells" };
const ONE_PRICE: Verdict = { reading: "one price" };

export const COMMA_RULES: Rule<Pairs, Verdict>[] = [
  {
    name: "two columns",
    apply: ({ lines, names, column }) => {
      const isHeaded = names.length > 1 || lines[0] === ",0"; // a data frame's header
      return (isHeaded || column === "2" || (names.length === 0 && Boolean(column))) && TWO_CELLS;
    },
  },
  {
    name: "lone line",
    apply: ({ lines, names }) => names.length === 0 && lines.length === 1 && TWO_CELLS,
  },
  {
    name: "id and duration",
    apply: ({ lines, fronts, backs, areBareDurations }) => {
      if (!areBareDurations) return false;
      const isNumbered = countsRows(fronts) && lines.length > 3;
      const hasIds = isNumbered || areCrowded(fronts) || areCrowded(backs);
      return (hasIds || !lines.every((line) => PAIR.test(line))) && TWO_CELLS;
    },
  },
  {
    // A program writes as many decimals in each row.
    name: "ragged decimals",
    apply: ({ fronts, backs, areBareDurations }) => {
      if (!areBareDurations || backs.includes("")) return false;
      const isRagged = backs.some((digits) => digits.length !== backs[0].length);
      const areLong = isUnique(fronts) && fronts.some((front) => front.length > 2);
      return isRagged && (countsRows(fronts) || areLong) && { ...TWO_CELLS, isUnsure: true };
    },
  },
  {
    name: "sure decimals",
    apply: ({ lines, fronts, backs }) => {
      const lacksComma = lines.some((line) => !line.includes(","));
      const hasLeadingZero = backs.some((digits) => /^0\d/.test(digits));
      return (lacksComma || hasLeadingZero || fronts.every((front) => front === "0")) && ONE_PRICE;
    },
  },
  {
    name: "price above",
    apply: ({ names: [name = ""], column }) => (Boolean(column) || isPriceWord(name)) && ONE_PRICE,
  },
  {
    name: "no name",
    // A comment over numbered rows is as likely a title.
    apply: ({ names, fronts, isTop }) =>
      (names.length === 0 || (isTop && countsRows(fronts))) && { reading: "neither" },
  },
  {
    name: "one name",
    apply: ({ fronts }) => ({ ...ONE_PRICE, isUnsure: isSorted(fronts) }),
  },
];

/** The rows as commas part them, or one price a line, or nothing if something else parts them. */
export function readCommas(text: string, sample: Grid, settings: Settings): Grid | undefined {
  const start = sample.find(isValue);
  const body = sample.rows.slice(start).map((row) => row.join());
  const isHeaded = sample.rows[start - 1]?.length > 1;
  if (!isHeaded && body.every(hasOnlyMarks)) return undefined;

  const line = lineOf(text, sample, start).replace(/"[^"]*"/g, '""');
  const pairs = /\d, +\d/.test(line) ? undefined : pairsOf(sample, start, settings);
  const { reading, isUnsure } = (pairs && decide(COMMA_RULES, pairs)) ?? TWO_CELLS;
  const problem =
    `${quote(body[0])} is ambiguous: it may be more than one cell; ` +
    "for one price a line, use decimal points and no thousands separators";
  const doubt = sample.doubt(start, problem, "column", SECOND_COLUMN);
  if (reading === "neither") throw doubt;

  if (reading === "two cells" && body.length === 1 && mixesCommas(line)) throw ambiguous(line);
  // As in "a1f3,0m8,250s".
  if (!isHeaded && !settings.column && line.match(SURE)?.some(isDuration)) throw ambiguous(line);
  const grid = splitCsv(text, reading === "one price" ? NO_SEPARATOR : ",");
  if (isUnsure) grid.commaDoubt = doubt;
  return grid;
}

/** Nothing, unless each line with a value could be one value. */
function pairsOf(sample: Grid, start: number, { column }: Settings): Pairs | undefined {
  const rows = sample.rows.filter((row) => row.some(isValue));
  const lines = rows.map((row) => row.join());
  if (!lines.every(isValue) || !rows.some((row) => row[1])) return undefined;
  return {
    lines,
    fronts: rows.map(([front]) => front),
    backs: rows.map(([, back = ""]) => back.replace(/\D.*/, "")),
    names: sample.rows[start - 1] ?? sample.names,
    isTop: start === 0,
    areBareDurations: (start === 0 || sample.hasGapAbove(start)) && !lines.every(isNumber),
    column,
  };
}

/** Whether a line's commas are all inside values, or something else parts it into values. */
function hasOnlyMarks(line: string): boolean {
  const cells = line.split(/ ?\| *| {2,}/);
  const isParted = cells[1] && cells.some((cell) => isValue(cell) || hasInnerComma(cell));
  return Boolean(isParted) || !line.replace(SURE, "").includes(",");
}

/** Whether a line has commas both inside and between its prices, as "1,5, 2,5" and "1,000,2" do. */
function mixesCommas(line: string): boolean {
  if (DATE.test(line) && /:\d\d,/.test(line)) return false; // the space is before its time
  if (/\d,\d/.test(line) && /[\d,]\s+[\d\p{Sc}]/u.test(line)) return true;
  return /\d,0\d(?!:)|^\p{Sc}\d+,\d{3}\b/u.test(line);
}

/** Whether a cell has commas, and only inside numbers. */
export function hasInnerComma(cell: string): boolean {
  return cell.includes(",") && !cell.replace(/\b\d+(,\d+){1,110}/g, "").includes(",");
}

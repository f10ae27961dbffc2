// A comma may part cells, or lie inside a value: in "8,5", "a1f3|1,200" and "1,200, 1,500".

import { InputError, quote } from "../errors.js";
import { DATE } from "./dates.js";
import type { Settings } from "./doubt.js";
import { type Grid, NO_DELIMITER, splitCsv } from "./grid.js";
import {
  areIds,
  countsRows,
  isDuration,
  isNumber,
  isUnique,
  isValue,
  runOneWay,
} from "./shapes.js";
import { currencyLength, isPriceWord } from "./vocabulary.js";

/** A comma that cannot end a cell, as in $2,400, 0m8,250s and PT8,5S. */
const SURE = /\p{Sc}\d{1,3}(,\d{3})+(?!\d)|\d[hm] ?\d+,\d+ ?[ms]\b|\bP\w{0,20}T\w{0,20},\d+[HMS]/gu;
/** A duration that could as well be two cells, as 101,8m or 0:08:00,101 could. */
const PAIR = /^([\d.]+,\d+\D+|0+:[\d:]+,\d{3}|[^,]*)$/;

/** Whether a cell has commas, and only inside numbers. */
export function hasInnerComma(cell: string): boolean {
  return cell.includes(",") && !cell.replace(/\b\d+(,\d+){1,110}/g, "").includes(",");
}

/** The rows as commas part them, or one price a line, or nothing if something else parts them. */
export function readCommas(text: string, sample: Grid, settings: Settings): Grid | undefined {
  const start = sample.find(isValue);
  const body = sample.rows.slice(start).map((row) => row.join());
  const isHeaded = sample.rows[start - 1]?.length > 1;
  if (!isHeaded && body.every(hasOnlyMarks)) return undefined;

  const line = (text.split("\n", sample.lines[start]).at(-1) ?? "").replace(/"[^"]*"/g, '""');
  const isSingle = !/\d, +\d/.test(line) && hasDecimalCommas(sample, start, settings);
  const isMixed = /\d,\d/.test(line) && /[\d,]\s+[\d\p{Sc}]/u.test(line);
  const hasMarks = isMixed || /\d,0\d(?!:)|^\p{Sc}\d+,\d{3}\b/u.test(line);
  if (!isSingle && body.length === 1 && hasMarks) throw ambiguous(line);
  if (!isHeaded && !settings.column) {
    if (line.match(SURE)?.some(isDuration)) throw ambiguous(line); // as in "a1f3,0m8,250s"
    if (!isSingle) doubtSpaces(sample, start, body, line);
  }
  const grid = splitCsv(text, isSingle ? NO_DELIMITER : ",");
  return Object.assign(grid, { warnings: sample.warnings });
}

/** In "a1f3 8,5", unlike "run 1,200" above "run 2,50", the space may be what parts the cells. */
function doubtSpaces(sample: Grid, start: number, body: string[], line: string): void {
  const splits = body.map((row) => /^([^,]+) (([\d.:]+),[\d.]*\d)\D*$/.exec(row) ?? []);
  if (DATE.test(line) || !splits.every(([, , value = ""]) => isValue(value))) return;
  const [names, numbers] = [1, 3].map((part) => splits.map((split) => split[part]));
  const areThousands = body.every((row) => /^\S+ \d{1,3},\d{3}\D*$/.test(row));
  if (areThousands && isUnique(names)) throw ambiguous(line);
  const isSeries = new Set(names).size === 1 && runOneWay(numbers) && !currencyLength(line);
  const problem = `${quote(line)} is parted at its comma; if that lies in a price, write a plain number`;
  if (!isSeries) sample.warn(start, problem, "column", [{ name: "column 2", value: "2" }]);
}

function hasOnlyMarks(line: string): boolean {
  const cells = line.split(/ ?\| *| {2,}/);
  const isParted = cells[1] && cells.some((cell) => isValue(cell) || hasInnerComma(cell));
  return Boolean(isParted) || !line.replace(SURE, "").includes(",");
}

/** Whether lines such as 1,5 or 1,5s are one price each, and not two columns. */
function hasDecimalCommas(sample: Grid, start: number, { column }: Settings): boolean {
  const rows = sample.rows.filter((row) => row.some(isValue));
  const [lines, wholes] = [rows.map((row) => row.join()), rows.map(([whole]) => whole)];
  const above = sample.rows[start - 1] ?? sample.names;
  if (!lines.every(isValue) || !rows.some((row) => row[1]) || column === "2") return false;
  if (above.length > 1 || (above.length === 0 && (rows.length === 1 || column))) return false;
  if (lines[0] === ",0") return false; // a data frame's header

  const problem =
    `${quote(lines[0])} is ambiguous: it may be more than one cell; ` +
    "for one price a line, use decimal points and no thousands separators";
  const doubt = sample.doubt(start, problem, "column", [{ name: "column 2", value: "2" }]);
  if ((start === 0 || sample.gaps.includes(start)) && !lines.every(isNumber)) {
    const parts = rows.map(([, part = ""]) => part.replace(/\D.*/, ""));
    if (!lines.every((line) => PAIR.test(line)) || areIds(wholes) || areIds(parts)) return false;
    if (countsRows(wholes) && rows.length > 3) return false;
    // A program writes as many decimals in each row.
    const isRagged = parts.some((part) => part.length !== parts[0].length) && !parts.includes("");
    const mayBeIds = countsRows(wholes) || (isUnique(wholes) && wholes.some((id) => id.length > 2));
    if (isRagged && mayBeIds) {
      sample.warnings.push(doubt);
      return false;
    }
  }
  if (rows.some((row) => row.length === 1 || /^0\d/.test(row[1]))) return true;
  if (wholes.every((whole) => whole === "0")) return true;
  if (above.length === 0) throw doubt;
  // The line above is the name of one column, or else may be a title over numbered rows.
  if (column || isPriceWord(above[0])) return true;
  if (start === 0 && countsRows(wholes)) throw doubt;
  if (runOneWay(wholes)) sample.warnings.push(doubt);
  return true;
}

export function ambiguous(line: string): InputError {
  const cure = "separate the prices by semicolons, or write no comma or space inside a price";
  return new InputError(`${quote(line)} is ambiguous: ${cure}`);
}

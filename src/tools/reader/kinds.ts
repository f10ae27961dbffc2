// What each column holds, judged by its name and by cells from all along it.

import { quote } from "../errors.js";
import { areDates, CLOCK, TIME_OF_DAY } from "./dates.js";
import { isDuration, isValue, isWhole, isYear } from "./shapes.js";
import type { Way } from "./stop.js";
import { checkLimit, SAMPLE_ROWS } from "./text.js";
import { MEASURE, unitIn } from "./units.js";
import * as words from "./vocabulary.js";

/** A "clock" is such as 9:10, and may be a duration or a time of day. */
type Kind = "hash" | "date" | "clock" | "id" | "amount" | "text";

export interface Column {
  index: number;
  name: string;
  /** Its name in quotes, or else its number, for a message. */
  title: string;
  /** What a setting takes for it: its name, if that is its own and plain, or else its number. */
  key: string;
  cells: string[];
  kind: Kind;
  /** Whether its values are durations, rather than numbers. */
  timed: boolean;
}

/** Those that have a name or hold anything. */
export function columnsOf(rows: string[][], names: string[]): Column[] {
  const used = new Set<number>();
  for (const row of [names, ...rows]) {
    for (let index = 0; index < row.length; index++) if (row[index]) used.add(index);
    checkLimit("columns", used.size);
  }
  checkLimit("cells", used.size * rows.length);
  const step = Math.ceil(rows.length / SAMPLE_ROWS);
  const folded = names.map(words.fold);
  return Array.from(Uint32Array.from(used).sort(), (index, place): Column => {
    const name = names[index] ?? "";
    const title = name ? quote(name) : `column ${index + 1}`;
    const isOwn = folded.indexOf(folded[index]) === folded.lastIndexOf(folded[index]);
    const key = isOwn && /^\p{L}[\p{L}\w. ()-]*$/u.test(name) ? name : `${index + 1}`;
    const cells = rows.map((row) => row[index] ?? "");
    const sample = cells.filter((cell, row) => row % step === 0 && !words.MISSING.test(cell));
    const values = sample.filter((cell) => cell !== "0" && isValue(cell));
    const timed = values.length > 0 && values.filter(isDuration).length * 2 >= values.length;
    const kind = kindOf(name, sample, place === 0, place === 0 && isIndex(names[index], cells));
    return { index, name, title, key, cells, timed, kind };
  });
}

function kindOf(name: string, cells: string[], isFirst: boolean, isIndexed: boolean): Kind {
  const isNamed = words.namesPrice(name);
  if (cells.length === 0) return isNamed ? "amount" : "text";
  if (!isNamed && areHashes(cells)) return "hash";
  if (cells.every((cell) => /^#\d+$/.test(cell))) return "id";
  if (!words.namesLength(name)) {
    const areMoments = words.namesMoment(name) && cells.every((cell) => CLOCK.test(cell));
    if (areDates(cells) || areMoments) return "date";
    if (!unitIn(name) && cells.every((cell) => TIME_OF_DAY.test(cell))) return "clock";
  }
  // One bad price must be an error, and must not hand the choice to another column.
  const values = cells.filter(isValue);
  const measures = cells.filter((cell) => MEASURE.test(cell)).length;
  if (isNamed) return values.length + measures > 0 ? "amount" : "text";
  if (!isFirst && measures === cells.length) return "amount";
  if (values.length * 2 < cells.length + Number(isFirst)) return "text";
  const isId = words.namesId(name) || (isIndexed && values.every(isWhole));
  return isId || areSerial(name, values.map(Number), isFirst) ? "id" : "amount";
}

function areHashes(cells: string[]): boolean {
  const hashes = cells.filter((cell) => /^[\da-f]{4,64}$/i.test(cell));
  const isSure = hashes.some((cell) => /\d/.test(cell) && !isValue(cell));
  return isSure && hashes.length * 2 > cells.length;
}

/** It has no name in a header, or counts the rows from 0 or from 1. */
function isIndex(name: string | undefined, cells: string[]): boolean {
  const counts = (from: number): boolean => cells.every((cell, row) => cell === `${from + row}`);
  return /^(|index|unnamed: 0)$/i.test(name ?? "none") || (cells.length > 1 && [0, 1].some(counts));
}

/** Whether numbers are years, or lie as a counter's do. A name such as "build" needs fewer signs. */
function areSerial(name: string, numbers: number[], isFirst: boolean): boolean {
  const [first] = numbers;
  if (numbers.length < 2 || !numbers.every(Number.isInteger)) return false;
  const lieWithin = (share: number) => numbers.every((n) => Math.abs(n / first - 1) < share);
  if ((first >= 1e6 && lieWithin(0.01)) || numbers.map(String).every(isYear)) return true;
  const run = (sign: number) => numbers.slice(1).every((n, i) => (n - numbers[i]) * sign > 0);
  if (!run(1) && !run(-1)) return false;
  const isClose = first >= 100 && lieWithin(0.1);
  if (words.namesLabel(name)) return isFirst || isClose || first >= 1e6;
  return isClose && numbers.length > 2 && (isFirst || !name);
}

export function waysTo(columns: Column[], setting: Way["setting"] = "column"): Way[] {
  return columns.map(({ key, name, title }) => ({ setting, value: key, name: name || title }));
}

// Dates are never prices, and their order shows which end of a file is the newest.

import { areClose } from "./series.js";

const AGES = ["sec", "min", "hour", "day", "week", "month", "year"];
const AGO = RegExp(`(\\d+|an?) (${AGES.join("|")})\\w* ago\\)?$`);
const FORMS = [
  String.raw`\d{4}[-/.]\d\d?[-/.]\d`,
  String.raw`\d\d?[-/.]\d\d?[-/.]\d\d`,
  String.raw`(\p{L}{3,9},? )?(\d\d?\.?[- ]\p{L}{3,9}[- ]|\p{L}{3,9} +\d\d?,? )\d\d`,
  String.raw`(19|20)\d\d(0\d|1[0-2])[0-3]\d($|T\d{6})`,
  String.raw`[\p{L} (]{0,20}${AGO.source}`,
];
export const DATE = RegExp(`^(${FORMS.join("|")})`, "u");
export const TIME_OF_DAY = /^(0[1-9]|[6-9]|1\d|2[0-3]):\d\d(:\d\d)?$/;
/** Seconds since 1970, or thousandths or less of them, for the years 2001 to 2039. */
const STAMP = /^(1\d|2[01])\d{8}(\d{3}){0,3}(\.\d+)?$/;
/** 1.10.12, where the date would be 01.10.12. */
const VERSION = /^(?!.{8})\d+\.\d+\.\d\d$/;

const DAY_AND_MONTH = /^(\d\d?)[-/.](\d\d?)[-/.]/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)/;
/** What Date.parse cannot read: a zone such as CEST, ",123", "at", and the time in 2026-01-02_09-00. */
const UNPARSED = /(?<=:\d\d)( [A-Z]{3,4}(?!\S)|,\d+)| at(?= )|_.*/;

export function areDates(cells: string[]): boolean {
  if (cells.every((cell) => STAMP.test(cell))) return areClose(cells, 0.2);
  return cells.every((cell) => DATE.test(cell) && !VERSION.test(cell));
}

/** 1 if dates only rise, -1 if they only fall, and else 0. 01/02/2026 is tried both ways. */
export function trendOf(dates: string[]): number {
  const orders = DAY_AND_MONTH.test(dates[0]) ? ["$1/$2/", "$2/$1/"] : ["$&"];
  const [first, second = 0] = orders.map((order) => {
    const times = dates.map((date) => rankOf(date.replace(DAY_AND_MONTH, order)));
    const trend = Math.sign(times[times.length - 1] - times[0]);
    return times.slice(1).every((time, i) => (time - times[i]) * trend >= 0) ? trend : 0;
  });
  return Math.sign(first + second);
}

/** A number that rises with the date. */
function rankOf(date: string): number {
  const [, count, unit] = AGO.exec(date) ?? [];
  if (unit) return -AGES.indexOf(unit) * 1000 - (Number(count) || 1);
  return +date || Date.parse(date.replace(COMPACT, "$1-$2-$3T$4:$5:").replace(UNPARSED, ""));
}

// Dates are never prices, and their order shows which end of a file is the newest.

const AGES = ["sec", "min", "hour", "day", "week", "month", "year"];
const AGO = RegExp(`(\\d+|an?) (${AGES.join("|")})\\w* ago\\)?$`);
const FORMS = [
  String.raw`\d{4}([-/.年]|\. )\d\d?([-/.月]|\. )\d|\d{4}-[01]\d$`,
  String.raw`(\d\d?([-/.]|\. )){2}\d\d`,
  String.raw`(\p{L}{3,9},? )?(\d\d?\.?[- ]\p{L}{3,9}[- ]|\p{L}{3,9} +\d\d?,? )\d\d`,
  String.raw`(19|20)\d\d(0\d|1[0-2])[0-3]\d($|T\d{6})`,
  String.raw`[\p{L} (]{0,20}${AGO.source}`,
];
const DATE = RegExp(`^(${FORMS.join("|")})`, "u");
/** Seconds since 1970, or thousandths or less of them, for the years 2001 to 2039. */
const STAMP = /^(1\d|2[01])\d{8}(\d{3}){0,3}(\.\d+)?$/;
/** 1.10.12, where the date would be 01.10.12. */
const VERSION = /^(?!.{8})\d+\.\d+\.\d\d$/;

const DAY_AND_MONTH = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)/;
/** What Date.parse cannot read: a zone such as CEST, ",123", "at", 日, and the time in 2026-01-02_09-00. */
const UNPARSED = /(?<=:\d\d)( [A-Z]{3,4}(?!\S)|,\d+)| at(?= )|_.*|日/;

export const TIME_OF_DAY = /^([01]?\d|2[0-3]):\d\d(:\d\d)?$/;
export const CLOCK = /\d(:\d\d|\s?[ap]m)\b/i;

export function areDates(cells: string[]): boolean {
  const isStamp = (cell: string): boolean =>
    STAMP.test(cell) && Math.abs(+cell / +cells[0] - 1) < 0.2;
  const dates = cells.filter((cell) => isStamp(cell) || (DATE.test(cell) && !VERSION.test(cell)));
  return dates.length > cells.length * 0.7;
}

/** 01/02/2026 is tried both ways. What is no date does not count. */
export function onlyFall(cells: string[]): boolean {
  return ["$1/$2/", "$2/$1/"].some((order) => {
    let [first, last] = [Number.NaN, Infinity];
    for (const cell of cells) {
      const time = /\d|ago/.test(cell) ? rankOf(cell.replace(DAY_AND_MONTH, order)) : last;
      // 30/11/2025 shows that the month does not come first.
      if (time > last || (Number.isNaN(time) && DAY_AND_MONTH.test(cell))) return false;
      if (time < last) [first, last] = [first || time, time];
    }
    return last < first;
  });
}

/** A number that rises with the date. */
function rankOf(date: string): number {
  const [, count, unit] = AGO.exec(date) ?? [];
  if (unit) return -AGES.indexOf(unit) * 1000 - (Number(count) || 1);
  const spelt = date.replace(COMPACT, "$1-$2-$3T$4:$5:").replace(/[年月]/g, "/");
  return +date || Date.parse(spelt.replace(UNPARSED, ""));
}

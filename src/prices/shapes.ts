// What cells look like.

import { CURRENCIES } from "./units.js";

/** A number with this decimal mark, perhaps with its thousands grouped and with a currency sign. */
function numberPattern(mark: string, groupMark: string): RegExp {
  const whole = `(?:[1-9]\\d{0,2}(?:[${groupMark}_'’ \\u00a0\\u202f]\\d{3}){1,110}|\\d+)`;
  const number = `(?:${whole}(?:[${mark}]\\d*)?|[${mark}]\\d+)(?:e[-+]?\\d+)?`;
  return new RegExp(`^[-−+]?(?:\\p{Sc}\\s?[-−]?)?${number}(?:\\s?\\p{Sc})?$`, "iu");
}

export const PLAIN = /^\d+(\.\d+)?$/;
export const WITH_POINT = numberPattern(".", ",");
export const WITH_COMMA = numberPattern(",", ".");

export function isNumber(cell: string): boolean {
  return PLAIN.test(cell) || WITH_POINT.test(cell) || WITH_COMMA.test(cell);
}

// Each form of a duration captures a count for each unit, from days down.
const SECONDS = [86400, 3600, 60, 1, 1e-3, 1e-6, 1e-9];
const UNITS =
  "d|days? h|hrs?|hours? m|mins?|minutes? s|secs?|seconds? ms|msecs?|milliseconds? [uµμ]s ns";
const COUNT = String.raw`(\d+(?:\.\d+|,(?!\d{3}\D)\d+)?)`; // 1,200 ms could mean two things
const FORMS = [
  UNITS.split(" ").reduce((form, unit) => `${form}(?:${COUNT}\\s?(?:${unit}),?\\s?)?`, "(?=\\d)"),
  String.raw`P(?=T?\d)(?:${COUNT}D)?(?:T(?:${COUNT}H)?(?:${COUNT}M)?(?:${COUNT}S)?)?`,
  String.raw`(?:(\d+) days?,? )?(\d+):([0-5]\d):([0-5]\d(?:[.,]\d+)?)`,
  String.raw`()()(\d+):([0-5]\d(?:\.\d+)?)`,
];
const DURATIONS = FORMS.map((form) => RegExp(`^${form}$`, "i"));

/** 8M is no duration, as it may be millions, and nor is 417d, which may be a hash. */
export function isDuration(cell: string): boolean {
  if (!/^[\dP]/.test(cell) || /^([\d.]+M?|\d{3,}d|P\d+d)$/.test(cell)) return false;
  return DURATIONS.some((form) => form.test(cell));
}

export function toSeconds(cell: string): number {
  const counts = DURATIONS.flatMap((form) => form.exec(cell)?.slice(1) ?? []);
  const parts = counts.map((count = "", i) => Number(count.replace(",", ".")) * SECONDS[i]);
  return Number(parts.reduce((sum, part) => sum + part, 0).toPrecision(15));
}

export const isValue = (cell: string): boolean => isNumber(cell) || isDuration(cell);
export const isWhole = (cell: string): boolean => /^\d+$/.test(cell);
export const isYear = (cell: string): boolean => /^(199|20[0-4])\d$/.test(cell);
export const isUnique = (cells: string[]): boolean => new Set(cells).size === cells.length;

export function isSorted(cells: string[], toNumber: (cell: string) => number = Number): boolean {
  const steps = cells.slice(1).map((cell, i) => toNumber(cell) - toNumber(cells[i]));
  return steps.every((step) => step > 0) || steps.every((step) => step < 0);
}

export function countsRows(cells: string[]): boolean {
  const counts = (from: number): boolean => cells.every((cell, row) => cell === `${from + row}`);
  return cells.length > 1 && (counts(0) || counts(1));
}

/** Where single spaces part cells, these stay whole: quotes, durations, "8 €", a date and its time. */
const PHRASES = ['"[^"]*"', ...FORMS.toReversed(), "[\\d.,]+ \\p{Sc}", "[-/\\d]{8,10} \\d\\d:\\S+"];
export const WORD = RegExp(`(?:${PHRASES.join("|")})(?!\\S)|[^ ]+`, "giu");

export const holdsNumber = (cell: string): boolean => /(^|[^\p{L}\p{Nd}_])\p{Nd}/u.test(cell);

/** A number with a word that this reader does not know, as in "8 credits" or "USD 8". */
export function isAmount(cell: string): boolean {
  if (/^[A-Z]{3} ?\d/.test(cell)) return CURRENCIES.has(cell.slice(0, 3));
  return /^[-+~<>(]?[.,]?\d/.test(cell) && !/[a-z]\d|\.\d*\./i.test(cell); // not a hash or a version
}

const DATE =
  /^(\d{4}[-/.]\d\d?[-/.]\d|\d\d?[-/.]\d\d?[-/.]\d\d|\d\d?[- ]\p{L}{3,9}[- ]\d\d|(\p{L}{3},? )?\p{L}{3,9} \d\d?,? \d\d|(19|20)\d\d(0\d|1[0-2])[0-3]\d$)/u;
export const isDate = (cell: string): boolean => DATE.test(cell);
export const isTimeOfDay = (cell: string): boolean =>
  /^(0[1-9]|[6-9]|1\d|2[0-3]):\d\d(:\d\d)?$/.test(cell);

/** A label such as a1f3, v1.2, "run 9", "c" or HEAD, which no total or title would have. */
export const CODE = /^([^\s\d]*\d|\S+ [^\s\d]*\d\S*$|[a-f]{4,}\b|[a-zA-Z]$|HEAD$)/;

/** Labels are alike if both or neither are codes, phrases, single letters, or capitalized words. */
export function areAlike(a: string, b: string): boolean {
  const signs = [CODE, / /, /^\D$/, /^\p{Lu}\p{Ll}/u];
  return signs.every((sign) => sign.test(a) === sign.test(b));
}

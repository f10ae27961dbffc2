// Units and currencies, in a cell or in a column's name.

import { spaced } from "./vocabulary.js";

const CODES = Intl.supportedValuesOf("currency");
const UNIT = /^([kmgt]i?b|bytes?|[mnuµ]?s|secs?|mins?|hrs?|(second|minute|hour|day|week)s?)$/i;
/** A cell that holds a unit alone: of size, of time or of money. */
export const isUnit = (cell: string): boolean =>
  UNIT.test(cell) || /^[Bhm\p{Sc}]$/u.test(cell) || CODES.includes(cell);
/** A number with a unit that this reader does not know, as in "8 credits", "MXN 8" or "P1M". */
export const MEASURE = RegExp(
  String.raw`^(P\d+[YM]$|([~<>\ufffd]|${CODES.join("|")})\s?\d|\d[\d.,\s]{0,30}( \p{L}{1,9}\.?( [\w .]{1,12})?|[hm]:\w+|[kKMG]|\ufffd)$)`,
  "u",
);

/** A word that may mean something else, as in "second run" or "min cost", must end the name. */
const TIMES = Object.entries({
  days: /\bdays\b/,
  hours: /\b(hours|hrs)\b|. hr?$/,
  minutes: /\b(minutes|mins|min$)\b/,
  seconds: /\b(seconds|secs|sec$)\b|. s$/,
  milliseconds: /\b(milliseconds|millis|msecs?|ms)\b/,
  microseconds: /\bmicroseconds\b|(time u|[µμ])s$/,
  nanoseconds: /\bnanoseconds\b|. ns$/,
});

/** The one unit or currency that a name has. A rate, such as "cost per hour", has none. */
export function unitIn(name: string): string | undefined {
  const words: string[] = spaced(name).match(/\p{L}+|\p{Sc}|\//gu) ?? [];
  const phrase = words.join(" ").toLowerCase();
  const times = TIMES.filter(([, form]) => form.test(phrase)).map(([unit]) => unit);
  // A code may be a word too, as ALL and TRY are, so a rare one counts only beside small letters.
  const isCode = (word: string) => CODES.includes(word) && /[a-z]/.test(name);
  const money = words.filter((word) => /^(\p{Sc}|usd|eur|gbp)$/iu.test(word) || isCode(word));
  const [unit, other] = [...times, ...money.map((word) => word.toUpperCase())];
  return other || /\/|\bper\b/.test(phrase) ? undefined : unit;
}

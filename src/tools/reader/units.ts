// Units and currencies, in a cell or in a column's name.

import { isNumber, signOf } from "./shapes.js";
import { spaced } from "./vocabulary.js";

const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));
/** The length of the currency that a text starts with, such as "USD " or "R$", or else 0. */
function currencyLength(text: string): number {
  const [all = "", code] = /^(?:[A-Z]{0,3}\p{Sc}|([A-Z]{3})(?!\p{L}))\s?/u.exec(text) ?? [];
  return !code || CURRENCIES.has(code) ? all.length : 0;
}

/** A cell that holds a unit alone: of size, of time or of money. */
export const isUnit = (cell: string): boolean =>
  /^([kmgt]i?b|bytes?|[mnuµ]?s|secs?|mins?|hrs?|(second|minute|hour|day|week)s?|\p{Sc})$/iu.test(
    cell,
  ) ||
  /^[Bhm]$/.test(cell) ||
  CURRENCIES.has(cell);

/** A word that may mean something else, as in "second run" or "min cost", must end the name. */
const UNITS = Object.entries({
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
  const times = UNITS.filter(([, form]) => form.test(phrase)).map(([unit]) => unit);
  // A code may be a word too, as ALL and TRY are, so a rare one counts only beside small letters.
  const isCode = (word: string): boolean => CURRENCIES.has(word) && /[a-z]/.test(name);
  const money = words.filter((word) => /^(\p{Sc}|usd|eur|gbp)$/iu.test(word) || isCode(word));
  const [unit, other] = [...times, ...money.map((word) => word.toUpperCase())];
  return other || /\/|\bper\b/.test(phrase) ? undefined : unit;
}

/** A number with a unit that this reader does not know, as in "8 credits", "USD 8" or "P1M". */
export function isMeasure(cell: string): boolean {
  const rest = cell.slice(currencyLength(cell));
  if (rest !== cell) return isNumber(rest);
  return /^(P\d+[YM]$|[~<>]\s?\d|\d[\d.,\s]{0,30}( \p{L}{1,9}\.?( [\w .]{1,12})?|[hm]:\w+|[kKMG]i?B?|\ufffd)$|\ufffd\s?\d)/u.test(
    cell,
  );
}

/** The unit that a column's cells have, or else its name. "min" beside "max" is none. */
export function unitOf(name: string, cells: string[], names: string[]): string | undefined {
  const isMinimum = /min$/i.test(name) && names.some((other) => /(max|mean)$/i.test(other));
  return signOf(cells.join("")) ?? (isMinimum ? undefined : unitIn(name));
}

// The unit of a column, where its cells or its name say it plainly.

import type { Column } from "./table.js";

export const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));

/** A word that may mean something else, as in "second run" or "min cost", must end the name. */
const TIMES = Object.entries({
  days: /\bdays\b/,
  hours: /\b(hours|hrs)\b|. (h|hr)$/,
  minutes: /\b(minutes|mins)\b|\bmin$/,
  seconds: /\b(seconds|secs)\b|\bsec$|. s$/,
  milliseconds: /\b(milliseconds|millis|msecs?|ms)\b/,
  microseconds: /\bmicroseconds\b|[µμ]s$/,
  nanoseconds: /\bnanoseconds\b|. ns$/,
});

export function unitOf({ name, cells, timed }: Column, columns: Column[]): string | undefined {
  if (timed) return "seconds";
  const signs = new Set<string>();
  for (const cell of cells) signs.add(/\p{Sc}/u.exec(cell)?.[0] ?? "");
  signs.delete("");
  const units = signs.size > 0 ? [...signs] : unitsIn(name);
  const isMinimum = /min$/i.test(name) && columns.some((other) => /(max|mean)$/i.test(other.name));
  return units.length === 1 && !isMinimum ? units[0] : undefined;
}

function unitsIn(name: string): string[] {
  const words: string[] = name.replace(/([a-z])([A-Z])/g, "$1 $2").match(/\p{L}+|\p{Sc}/gu) ?? [];
  const phrase = words.join(" ").toLowerCase();
  if (name.includes("/") || /\bper\b/.test(phrase)) return []; // a rate
  // Many codes are words too, such as ALL and TRY, so a code must follow a word or be a common one.
  const isMoney = (word: string, at: number): boolean =>
    /^(\p{Sc}|usd|eur|gbp)$/iu.test(word) || (CURRENCIES.has(word) && at > 0 && /[a-z]/.test(name));
  const times = TIMES.filter(([, pattern]) => pattern.test(phrase)).map(([unit]) => unit);
  return [...times, ...words.filter(isMoney).map((word) => word.toUpperCase())];
}

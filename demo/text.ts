// Numbers and sentences, as the page writes them.

import type { Amount } from "../src/tools/internal.js";
import type { Style } from "../src/tools/words/words.js";

const MOST_DIGITS = 18;

/** With commas in its whole part. */
export function grouped(value: Amount): string {
  return String(value).replace(/^\d+/, (whole) => BigInt(whole).toLocaleString("en-US"));
}

/** Without its middle, if it is very long. */
export function brief(value: Amount): string {
  const text = grouped(value);
  const digits = String(value).length;
  if (typeof value !== "bigint" || digits <= MOST_DIGITS) return text;
  return `${text.split(",", 2).join(",")}…${text.slice(-7)} (${digits}\u00a0digits)`;
}

/** Money is written as $5, $1.20, 5 EUR, 5 minutes or 1 minute. */
export function styleOf(number: Style["number"], unit?: string): Style {
  const money = (value: Amount): string => {
    if (!unit) return number(value);
    const withCents = number(value).replace(/\.\d$/, "$&0");
    if (/^\p{Sc}$/u.test(unit)) return unit + withCents;
    if (/^[A-Z]{3}$/.test(unit)) return `${withCents} ${unit}`;
    return `${number(value)} ${value === 1 ? unit.replace(/s$/, "") : unit}`;
  };
  return { number, money };
}

export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

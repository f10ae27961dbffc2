// Whole numbers and ranges as people type them.

import { InputError, quote } from "../errors.js";

const GROUPED = /^\d{1,3}(,\d{3})+$|^\d+(_\d+)*$/;
const SCIENTIFIC = /^(\d+)(?:\.(\d+))?e\+?(\d+)$/i;
const POWER = /^(\d{1,16})(?:\^|\*\*)(\d+)$/;
const DECIMAL = /^\d*\.\d+$/;
const SIZE = /^(\d+(?:\.\d+)?) ?([kmgt])(i?)b?$/i;

export const LARGEST_GUESS = 10n ** 100n;

/** Longer text is refused unread, and so a larger exponent changes no verdict. */
const MOST_CHARACTERS = 1000;
const MOST_EXPONENT = 2 * MOST_CHARACTERS;

export function parseWhole(text: string, most = LARGEST_GUESS): bigint {
  const value = exactValue(text.trim());
  if (value === undefined) {
    throw new InputError(`${quote(text)} is not a whole number such as 1000, 1,000, 1e3 or 10^3`);
  }
  if (value > most) throw new InputError(`${quote(text)} is too large: no game goes past 10^100`);
  return value;
}

export function parseCount(text: string): number {
  return Number(parseWhole(text));
}

/** A price that stands alone, and so has no column to tell its unit or its decimal mark. */
export function parsePrice(text: string): number {
  const price = Number(DECIMAL.test(text.trim()) ? text : exactValue(text.trim()));
  if (Number.isFinite(price)) return price;
  const cure =
    "give a number such as 30 or 2.5, in the unit of the others (seconds, for durations)";
  throw new InputError(`${quote(text)} is not a price: ${cure}`);
}

/** `N` for 1..N, or `FROM..TO`. */
export function parseRange(text: string): { from: bigint; to: bigint } {
  const ends = text.split("..");
  if (ends.length > 2 || (ends.length === 2 && ends.some((end) => !end.trim()))) {
    throw new InputError(`${quote(text)} is not a range such as 10..20`);
  }
  const [from, to] = (ends.length === 2 ? ends : ["1", text]).map((end) => parseWhole(end));
  if (to < from) throw new InputError(`the range ${from}..${to} is empty`);
  return { from, to };
}

export function parseBytes(text: string): number {
  const [, amount, prefix, binary] = SIZE.exec(text) ?? [];
  if (amount) {
    const power = "kmgt".indexOf(prefix.toLowerCase()) + 1;
    return Math.floor(Number(amount) * (binary ? 1024 : 1000) ** power);
  }
  const bytes = exactValue(text.replace(/ ?b$/i, ""));
  if (bytes !== undefined) return Number(bytes);
  throw new InputError(`${quote(text)} is not an amount of memory such as 500MB, 4GiB or 1e9`);
}

/** In BigInt, so that no fraction or large number rounds its way to being acceptable. */
function exactValue(text: string): bigint | undefined {
  if (text.length > MOST_CHARACTERS) {
    throw new InputError(`${quote(text)} is too long: no game goes past 10^100`);
  }
  if (GROUPED.test(text)) return BigInt(text.replace(/[,_]/g, ""));
  const [, base, exponent] = POWER.exec(text) ?? [];
  if (base) return raise(BigInt(base), exponent);
  const [, whole, fraction = "", zeros] = SCIENTIFIC.exec(text) ?? [];
  if (!whole) return undefined;
  const scaled = BigInt(whole + fraction) * raise(10n, zeros);
  const unit = 10n ** BigInt(fraction.length);
  return scaled % unit === 0n ? scaled / unit : undefined;
}

function raise(base: bigint, exponent: string): bigint {
  return base ** BigInt(Math.min(Number(exponent), MOST_EXPONENT));
}

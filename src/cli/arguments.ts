// Numbers as people type them on a command line.

import { InputError, quote } from "../search/errors.js";

const GROUPED = /^\d{1,3}(,\d{3})+$|^\d+(_\d+)*$/;
const SCIENTIFIC = /^(\d+)(?:\.(\d+))?e\+?(\d{1,3})$/i;
const POWER = /^(\d{1,16})(?:\^|\*\*)(\d{1,3})$/;
const SIZE = /^(\d+(?:\.\d+)?) ?([kmgt])(i?)b?$/i;

export function parseInteger(text: string): number {
  const value = exactValue(text.trim());
  if (value === undefined) {
    throw new InputError(`${quote(text)} is not a whole number such as 1000, 1,000, 1e3 or 10^3`);
  }
  if (value > Number.MAX_SAFE_INTEGER) {
    throw new InputError(`${quote(text)} is too large: the largest game is 10^14`);
  }
  return Number(value);
}

/** `N` or `FROM..TO`. */
export function parseRange(text: string): { from: number; to: number } {
  const ends = text.split("..");
  if (ends.length > 2 || !ends.every((end) => /^\s*[-\d][^a-df-z]*$/i.test(end))) {
    throw new InputError(`${quote(text)} is not a game: give N, FROM..TO or --prices FILE`);
  }
  const [from, to] = ends.length === 2 ? ends.map(parseInteger) : [1, parseInteger(text)];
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
  if (GROUPED.test(text)) return BigInt(text.replace(/[,_]/g, ""));
  const [, base, exponent] = POWER.exec(text) ?? [];
  if (base) return BigInt(base) ** BigInt(exponent);
  const [, whole, fraction = "", zeros] = SCIENTIFIC.exec(text) ?? [];
  if (!whole) return undefined;
  const scaled = BigInt(whole + fraction) * 10n ** BigInt(zeros);
  const unit = 10n ** BigInt(fraction.length);
  return scaled % unit === 0n ? scaled / unit : undefined;
}

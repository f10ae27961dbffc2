// From a file's bytes to text, in whatever encoding it was saved, and the limits on its size.

import { InputError } from "../errors.js";

const LIMITS = { MiB: 128, prices: 1e7, cells: 3e7, columns: 1000 };

export function checkLimit(things: keyof typeof LIMITS, count: number): void {
  const most = LIMITS[things];
  if (count > most) throw new InputError(`a price file may have ${most} ${things} at most`);
}

export const checkSize = (bytes: number): void => checkLimit("MiB", bytes / 2 ** 20);

export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isLittle = (first === 0xff && second === 0xfe) || second === 0;
  const isBig = (first === 0xfe && second === 0xff) || first === 0;
  if (isLittle || isBig) return new TextDecoder(isLittle ? "utf-16le" : "utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // As a stream, because some releases of Node otherwise read this encoding as Latin-1.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** Text within the limits, with plain line feeds and no byte-order mark. */
export function normalize(text: string): string {
  checkSize(text.length);
  if (text.includes("\0")) throw new InputError("this is not text; save it as CSV");
  if (text.length > LIMITS.prices) {
    const hasLines = /["\r\n]/.test(text.trim());
    checkCount("prices", text, hasLines ? /^(?!# ).*?(?:\b|PT)\d.*/ : /\d[\d.]*/);
    checkCount("cells", text, /[\t;,|\n]/);
  }
  return text
    .replace(/^\ufeff/, "")
    .replace(/\r+\n?/g, (ends) => (ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length)));
}

/** Counts a thousand matches at a time and keeps none, so a refusal is quick and takes no memory. */
function checkCount(things: keyof typeof LIMITS, text: string, { source }: RegExp): void {
  // A lookahead is never matched a second way, which keeps the time linear.
  const anywhere = `(?:(?=([^]*?${source}))\\1){1000}`;
  const plainLines = things === "prices" ? "(?:\\r?\\n\\d.*$){1000}|" : ""; // twice as quick
  // The last lookahead asks for the one more that passes a limit.
  const thousand = RegExp(`(?:${plainLines}${anywhere})(?=[^]*?${source})`, "my");
  for (let count = 1001; thousand.test(text); count += 1000) checkLimit(things, count);
}

// From a file's bytes to text, in whatever encoding it was saved, and the limits on its size.

import { InputError } from "../errors.js";

export const LIMITS = { MiB: 128, prices: 1e7, cells: 3e7, columns: 1000 };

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

/** Refuses what is no text, or is past the limits. */
export function checkText(text: string): void {
  checkSize(text.length);
  if (text.includes("\0")) throw new InputError("this is not text; save it as CSV");
  if (text.length > LIMITS.prices) checkCounts(text);
}

/** Checked text, with plain line feeds and no byte-order marks. Joined files have several. */
export function normalize(text: string): string {
  checkText(text);
  return text
    .replace(/^\ufeff/, "")
    .replaceAll("\n\ufeff", "\n")
    .replace(/(?<!\r)\r+\n|\r/g, "\n");
}

/** Counts without splitting, so that a refusal is quick and takes no memory. */
function checkCounts(text: string): void {
  const lines = countOf("\n", text) || countOf("\r", text);
  const hasLines = /["\r\n]/.test(text.trim());
  if (!hasLines || lines + (text.endsWith("\n") ? 0 : 1) > LIMITS.prices) {
    const price = hasLines ? /^(?!# ).*?(?:\b|PT)\d.*/gm : /\d[\d.]*/g;
    let prices = 0;
    while (prices <= LIMITS.prices && price.test(text)) prices++;
    checkLimit("prices", prices);
  }
  const separators = [..."\t;,|"].reduce((sum, mark) => sum + countOf(mark, text), 0);
  checkLimit("cells", lines + separators);
}

/** Stops once it is past every limit. */
function countOf(mark: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0 && count <= LIMITS.cells; count++) {
    at = text.indexOf(mark, at + 1);
  }
  return count;
}

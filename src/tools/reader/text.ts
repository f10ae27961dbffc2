// The limits on a text's size, and its line ends.

import { InputError } from "../errors.js";
import { ENCODING, Stop } from "./stop.js";

/** A text's format and a column's kind are judged by this many rows. */
export const SAMPLE_ROWS = 200;
/** A line or an object with more values than this is no single record. */
export const WIDEST_RECORD = 10;

const LIMITS = { MiB: 128, prices: 1e7, cells: 3e7, columns: 1000 };

export function checkLimit(things: keyof typeof LIMITS, count: number): void {
  const most = LIMITS[things];
  if (count > most) throw new InputError(`a price file may have ${most} ${things} at most`);
}

export const checkSize = (bytes: number): void => checkLimit("MiB", bytes / 2 ** 20);

/** Checked text, with plain line feeds and no byte-order marks. Joined files have several. */
export function normalize(text: string): string {
  checkSize(text.length);
  if (text.includes("\0"))
    throw new Stop("this is not text, unless it is UTF-16; save it as CSV", ENCODING);
  if (text.length > LIMITS.prices) checkCounts(text);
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

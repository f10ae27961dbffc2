// From a file's bytes to text, in whatever encoding it was saved.

import { InputError } from "../text/errors.js";

const MOST_MIB = 128;

export function checkSize(bytes: number): void {
  if (bytes > MOST_MIB * 2 ** 20)
    throw new InputError(`a price file may be ${MOST_MIB} MiB at most`);
}

export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || first === 0) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // As a stream, because some releases of Node otherwise read this encoding as Latin-1.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** Text with plain line feeds and no byte-order mark. */
export function normalize(text: string): string {
  checkSize(text.length);
  if (text.includes("\0")) throw new InputError("this is not text; save it as CSV");
  return text
    .replace(/^\ufeff/, "")
    .replace(/\r+\n?/g, (ends) => (ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length)));
}

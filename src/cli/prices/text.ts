// From a file to text with plain line feeds, in whatever encoding it was saved.

import { createReadStream, fstatSync, statSync } from "node:fs";
import { InputError } from "../errors.js";

const MOST_MIB = 128;

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission to read it is denied",
};

export async function readText(path: string): Promise<string> {
  const bytes = await readBytes(path).catch((error: NodeJS.ErrnoException) => {
    const reason = REASONS[error.code ?? ""];
    throw reason ? new InputError(reason) : error;
  });
  const text = decode(bytes);
  if (text.includes("\0")) throw new InputError("this is not text; save it as CSV");
  return text.replace(/\r+\n?/g, (ends) => (ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length)));
}

async function readBytes(path: string): Promise<Buffer> {
  checkSize((path === "-" ? fstatSync(0) : statSync(path)).size);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    checkSize(size); // a pipe has no size to ask for
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function checkSize(bytes: number): void {
  if (bytes > MOST_MIB * 2 ** 20)
    throw new InputError(`a price file may be ${MOST_MIB} MiB at most`);
}

function decode(bytes: Buffer): string {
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

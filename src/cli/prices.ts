// The flags about a price file, and the way from them to a list of prices.

import { createReadStream, fstatSync, statSync } from "node:fs";
import type { Command } from "commander";
import { InputError } from "../search/errors.js";
import type { PriceList } from "../search/prices/index.js";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission to read it is denied",
};

export interface PriceFlags {
  prices?: string;
  column?: string;
  weights?: string;
}

export function withPriceOptions(command: Command): Command {
  return command
    .option("--prices <file>", "take the prices from a file, or - for standard input")
    .option("--column <name>", "the file's price column, by name or number");
}

export async function loadPrices(flags: PriceFlags): Promise<PriceList | undefined> {
  const { prices: path, column } = flags;
  if (path === undefined) {
    if (column !== undefined) throw new InputError("--column needs --prices");
    return undefined;
  }
  // The reader is imported only when needed, so that a range starts sooner.
  const { checkSize, decode, readPrices } = await import("../search/prices/index.js");
  try {
    return readPrices(decode(await readBytes(path, checkSize)), { column });
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    const reason = error instanceof InputError ? message : REASONS[code];
    if (!reason) throw error;
    throw new InputError(`${path === "-" ? "standard input" : path}: ${reason}`);
  }
}

async function readBytes(path: string, checkSize: (bytes: number) => void): Promise<Buffer> {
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

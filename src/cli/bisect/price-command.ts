// Prices commits by a command of the user's.

import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { closeSync, fstatSync, openSync, readSync, unlinkSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "../../tools/errors.js";
import { parseAmount } from "../../tools/reader/index.js";
import { withProgress } from "../terminal.js";

/** Such a command often waits for a server, so a few run at once even on one core. */
const AT_ONCE = Math.max(4, availableParallelism());

/** How much of the end of each of its outputs is read. */
const MOST_BYTES = 300;

/** Finds the prices of these commits, and gives a way to look them up. */
export type Pricer = (hashes: string[]) => Promise<(hash: string) => number>;

/** `text` is the one price of every commit, or else a command that prints the price of each. */
export function pricerOf(text: string, cwd: string): Pricer {
  try {
    const price = parseAmount(text);
    return async () => () => price;
  } catch (error) {
    if (/^[-\d.,\s]*$/.test(text)) throw error;
    return askingOnce(text, cwd);
  }
}

/** The command runs once for each commit, however often its price is wanted. */
function askingOnce(command: string, cwd: string): Pricer {
  const prices = new Map<string, number>();
  return async (hashes) => {
    const missing = hashes.filter((hash) => !prices.has(hash));
    const queue = [...missing];
    let done = 0;
    await withProgress((onProgress) => {
      const work = async (): Promise<void> => {
        for (let hash = queue.pop(); hash; hash = queue.pop()) {
          prices.set(hash, await ask(command, cwd, hash));
          onProgress(++done / missing.length);
        }
      };
      // After one failure, the others start nothing more.
      return Promise.all(Array.from({ length: AT_ONCE }, work)).finally(() => queue.splice(0));
    });
    return (hash) => prices.get(hash) as number;
  };
}

async function ask(command: string, cwd: string, hash: string): Promise<number> {
  const env = { ...process.env, HILO_GUESS: hash };
  const outputs = [namelessFile(), namelessFile()];
  const child = spawn(command.replaceAll("{}", hash), {
    shell: true,
    stdio: ["ignore", ...outputs],
    cwd,
    env,
  });
  const [status, signal] = await once(child, "exit");
  const [stdout, stderr] = outputs.map(takeEnd);
  if (status !== 0) {
    const said = stderr && ` (${stderr})`;
    throw refusal(hash, `it ended with ${signal ?? `status ${status}`}${said}`);
  }
  if (!stdout) throw refusal(hash, "it printed nothing");
  try {
    return parseAmount(stdout);
  } catch (error) {
    throw refusal(hash, (error as Error).message);
  }
}

/** Node's pipes are sockets, which a command cannot open again as /dev/stderr. A file it can. */
function namelessFile(): number {
  const path = join(tmpdir(), `hilo-${randomUUID()}`);
  const file = openSync(path, "ax+", 0o600);
  unlinkSync(path);
  return file;
}

/** Reads the end of a file, and closes it. */
function takeEnd(file: number): string {
  const end = Buffer.alloc(MOST_BYTES);
  const length = readSync(file, end, { position: Math.max(0, fstatSync(file).size - MOST_BYTES) });
  closeSync(file);
  return end.toString("utf8", 0, length).trim();
}

function refusal(hash: string, reason: string): InputError {
  const cure = "it must print one price, such as 30 or 90s, and exit with 0";
  return new InputError(`--price gave no price for ${hash}: ${reason}; ${cure}`);
}

// Prices commits by a command of the user's.

import { exec } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { InputError } from "../../tools/errors.js";
import { parseAmount } from "../../tools/reader/index.js";
import { withProgress } from "../terminal.js";

/** Such a command often waits for a server, so a few run at once even on one core. */
const AT_ONCE = Math.max(4, availableParallelism());

/** How much of the end of its standard error a message shows. */
const MOST_QUOTED = 300;

/** Finds the prices of these commits, and gives a way to look them up. */
export type Pricer = (hashes: string[]) => Promise<(hash: string) => number>;

/** The command runs once for each commit, however often its price is wanted. */
export function priceCommand(command: string, cwd: string): Pricer {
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
  const running = promisify(exec)(command.replaceAll("{}", hash), { cwd, env });
  running.child.stdin?.end();
  const { stdout } = await running.catch(({ code, signal, stderr }) => {
    const said = stderr?.trim() ? ` (${stderr.trim().slice(-MOST_QUOTED)})` : "";
    throw refusal(hash, `it ended with ${signal ?? `status ${code}`}${said}`);
  });
  if (!stdout.trim()) throw refusal(hash, "it printed nothing");
  try {
    return parseAmount(stdout);
  } catch (error) {
    throw refusal(hash, (error as Error).message);
  }
}

function refusal(hash: string, reason: string): InputError {
  const cure = "it must print one price, such as 30 or 90s, and exit with 0";
  return new InputError(`--price gave no price for ${hash}: ${reason}; ${cure}`);
}

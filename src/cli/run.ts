// hilo run: a search in which a program gives the answers, by its exit status.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { isatty } from "node:tty";
import type { Answer } from "../search/position.js";
import { quote } from "../text/errors.js";
import type { Search } from "./search.js";
import { note, printLine } from "./terminal.js";

const SKIP_STATUS = 125;
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** How long a test may take to clean up after a signal, before it is killed. */
const GRACE_MS = 5000;

const REASONS: Record<string, string> = {
  ENOENT: "there is no such program",
  EACCES: "permission to run it is denied",
};

export async function runSearch(search: Search, command: string[]): Promise<void> {
  for (let next = search.position.next; next; next = search.position.next) {
    const name = search.words.name(next.guess);
    await search.announce(next, "\n");
    const answer = await test(command, name).catch(({ message }: Error) => {
      throw new Error(`${message}. The search stops, with no answer for ${quote(name)}`);
    });
    // Together, so that the answer reaches the log even if standard output is blocked or closed.
    await Promise.all([search.answer(next.guess, answer), printLine(`${name}: ${answer}`)]);
  }
  await search.conclude();

  // A test that is broken, or that an interpreter cannot find, fails every guess.
  const { game, known } = search.position;
  if (known.first === game.from && known.last < game.to) {
    note("no guess passed; if the test itself is at fault, mend it and delete any log");
  }
}

async function test(command: string[], name: string): Promise<Answer> {
  const [program, ...args] = command.map((word) => word.split("{}").join(name));
  const [status, signal] = await execute(program, args, name).catch((error) => {
    throw new Error(`${quote(program)} cannot start: ${REASONS[error.code] ?? error.message}`);
  });
  if (status === null) throw new Error(`the test was ended by ${signal}`);
  if (status > SKIP_STATUS) throw new Error(`the test ended with status ${status}`);
  if (status === SKIP_STATUS) return "skip";
  return status === 0 ? "pass" : "fail";
}

/**
 * On a signal, this ends the test and then hilo. Whatever status the test gives is no answer, since
 * many programs exit with 0 or 1 when they are interrupted.
 */
async function execute(
  program: string,
  args: string[],
  name: string,
): Promise<[status: number | null, signal: string | null]> {
  let received: NodeJS.Signals | undefined;
  const stop = (signal: NodeJS.Signals): void => {
    received ??= signal;
    // A terminal sends Ctrl-C to the test itself, and a second one might cut its clean-up short.
    if (signal !== "SIGINT" || ![0, 1, 2].some(isatty)) child.kill(signal);
    setTimeout(() => child.kill("SIGKILL"), GRACE_MS);
  };
  let child: ReturnType<typeof spawn>;
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    child = spawn(program, args, { stdio: "inherit", env: { ...process.env, HILO_GUESS: name } });
    const [status, signal] = await once(child, "exit");
    await setImmediate(); // a signal sent to both may be seen after the exit that it caused
    return [status, signal];
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    if (received) {
      process.kill(process.pid, received); // so that a calling shell sees the signal, and stops too
      process.exit(1); // where the signal is ignored, as it is by process 1 of a container
    }
  }
}

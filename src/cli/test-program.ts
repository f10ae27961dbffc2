// Runs the user's test once, and takes its exit status for an answer.

import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { isatty } from "node:tty";
import spawn from "cross-spawn";
import { quote } from "../tools/errors.js";
import { Interrupted } from "./errors.js";
import { isBrokenPipe, note, printLine, STOP_SIGNALS } from "./terminal.js";

const SKIP_STATUS = 125;

/** How long a test may take to clean up after a signal, before it is killed. */
const GRACE_MS = 5000;

/** So many skips in a row, from the start, are more likely a broken test than a broken stretch. */
const SUSPICIOUS_SKIPS = 3;

/** The carriage return becomes part of the interpreter's name, or of a shell's option. */
const CRLF_SHEBANG = /^#! *(\S+|\S*(env|sh) +\S+)\r\n/;

export interface Test {
  /** The program and its arguments. */
  command: string[];
  /** What stands for the guess in the command. */
  mark: string;
  /** By default, hilo's own. */
  cwd?: string;
}

export type TestAnswer = "pass" | "fail" | "skip";

/**
 * Tests `guess`, which is the text for the mark and for HILO_GUESS, and prints the answer under
 * `name`. Where there is no answer, it throws why: an `Interrupted`, if hilo was told to stop.
 */
export async function runTest(test: Test, guess: string, name = guess): Promise<TestAnswer> {
  try {
    const answer = answerOf(await start(test, guess));
    // The test shares this output. If hilo cannot write to it, the test may have failed on that too.
    await printLine(`${name}: ${answer}`);
    return answer;
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    const reason = isBrokenPipe(error)
      ? "standard output is closed, which may have upset the test"
      : (error as Error).message;
    throw new Error(`${reason}. The search stops, with no answer for ${quote(name)}`);
  }
}

/** To be called after each test, with the answers so far. It warns once. */
export function doubtSkips(answers: readonly string[]): void {
  if (answers.length !== SUSPICIOUS_SKIPS || answers.some((answer) => answer !== "skip")) return;
  const cause = `timeout and env exit with ${SKIP_STATUS} too, on a slip in their own arguments`;
  note(`every guess so far was skipped; check the test, as ${cause}`);
}

interface Ending {
  status: number | null;
  signal: string | null;
}

function answerOf({ status, signal }: Ending): TestAnswer {
  if (status === null) throw new Error(`the test was ended by ${signal}`);
  if (status > SKIP_STATUS) throw new Error(`the test ended with status ${status}`);
  if (status === SKIP_STATUS) return "skip";
  return status === 0 ? "pass" : "fail";
}

async function start({ command, mark, cwd = "." }: Test, guess: string): Promise<Ending> {
  const [program, ...args] = command.map((word) => word.split(mark).join(guess));
  const head = process.platform === "win32" ? "" : headOf(program, cwd);
  const failure = (reason: string): Error => new Error(`${quote(program)} cannot start: ${reason}`);
  if (CRLF_SHEBANG.test(head)) throw failure("its lines end in CRLF; save it with LF line ends");
  return execute(program, args, guess, cwd).catch((error) => {
    if (error instanceof Interrupted) throw error;
    if (error.code === "EACCES") throw failure("permission to run it is denied");
    if (error.code !== "ENOENT") throw failure(error.message);
    const [, interpreter] = /^#! *(\S+)/.exec(head) ?? [];
    throw failure(interpreter ? `it needs ${quote(interpreter)}` : "there is no such program");
  });
}

async function execute(
  program: string,
  args: string[],
  guess: string,
  cwd: string,
): Promise<Ending> {
  let received: NodeJS.Signals | undefined;
  const stop = (signal: NodeJS.Signals): void => {
    received ??= signal;
    // A terminal sends Ctrl-C to the test itself, and a second one might cut its clean-up short.
    if (signal !== "SIGINT" || ![0, 1, 2].some(isatty)) child.kill(signal);
    setTimeout(() => child.kill("SIGKILL"), GRACE_MS);
  };
  let child: ChildProcess;
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    const env = { ...process.env, HILO_GUESS: guess };
    child = spawn(program, args, { stdio: "inherit", env, cwd });
    const [status, signal] = await once(child, "exit");
    await setImmediate(); // a signal sent to both may be seen after the exit that it caused
    // Then the status is no answer, since many programs exit with 0 or 1 when they are interrupted.
    if (received) throw new Interrupted(received);
    return { status, signal };
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}

/** The start of the program's file, or nothing if it cannot be read: starting it will say why. */
function headOf(program: string, cwd: string): string {
  const folders = program.includes("/") ? ["."] : (process.env.PATH?.split(delimiter) ?? []);
  const path = folders.map((folder) => resolve(cwd, folder, program)).find(existsSync);
  const head = Buffer.alloc(256);
  try {
    const file = openSync(path ?? "", "r");
    try {
      return head.toString("utf8", 0, readSync(file, head));
    } finally {
      closeSync(file);
    }
  } catch {
    return "";
  }
}

// Runs the user's test once, and takes its exit status for an answer.

import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { quote } from "../tools/errors.js";
import { Interrupted } from "./errors.js";
import { type Ending, supervise } from "./supervise.js";
import { isBrokenPipe, note, printLine } from "./terminal.js";

const SKIP_STATUS = 125;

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
  note(`the test has skipped every guess so far; check it, as ${cause}`);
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
  return supervise([program, ...args], cwd, { HILO_GUESS: guess }).catch((error) => {
    if (error instanceof Interrupted) throw error;
    if (error.code === "EACCES") throw failure("permission to run it is denied");
    if (error.code !== "ENOENT") throw failure(error.message);
    const [, interpreter] = /^#! *(\S+)/.exec(head) ?? [];
    if (interpreter) throw failure(`it needs ${quote(interpreter)}`);
    note(`the test runs in ${resolve(cwd)}, with no shell: write ./NAME, and each argument apart`);
    throw failure("there is no such program");
  });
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

// Runs the user's test once, and takes its exit status for an answer.

import { createReadStream, existsSync } from "node:fs";
import { constants } from "node:os";
import { delimiter, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { quote } from "../tools/errors.js";
import { Interrupted } from "./errors.js";
import { supervise } from "./supervise.js";
import { isBrokenPipe, printLine } from "./terminal.js";

const SKIP_STATUS = 125;

/** A shell reports a death by signal n as this status plus n. */
const SIGNALLED = 128;

/** The carriage return becomes part of the interpreter's name, or of a shell's option. */
const CRLF_SHEBANG = /^#! *(\S+|\S*(env|sh) +\S+)\r\n/;

export interface Test {
  /** The program and its arguments. */
  command: string[];
  /** What stands for the guess in the command, if anything does. */
  mark?: string;
  /** By default, hilo's own. */
  cwd?: string;
  /** Called when the test has ended. It throws if the status is no answer after all. */
  check?: () => void;
}

export type TestAnswer = "pass" | "fail" | "skip";

/**
 * Tests `guess`, which is the text for the mark and for HILO_GUESS, and prints the answer under
 * `name`. Where there is no answer, it throws why: an `Interrupted`, if hilo was told to stop.
 */
export async function runTest(test: Test, guess: string, name: string): Promise<TestAnswer> {
  const { command, mark, cwd = ".", check } = test;
  const words = mark ? command.map((word) => word.split(mark).join(guess)) : command;
  try {
    if (process.platform !== "win32") await checkProgram(words[0], cwd);
    const answer = answerOf(await supervise(words, cwd, { HILO_GUESS: guess }));
    check?.();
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

/** Throws the error again. Other commands end quietly when their reader leaves, but a search has failed. */
export function stopIfOutputClosed(error: unknown): never {
  throw isBrokenPipe(error) ? new Error("standard output is closed, so the search stops") : error;
}

function answerOf(status: number): TestAnswer {
  if (status < SKIP_STATUS) return status === 0 ? "pass" : "fail";
  if (status === SKIP_STATUS) return "skip";
  const signal = Object.entries(constants.signals).find(([, n]) => SIGNALLED + n === status)?.[0];
  throw new Error(`the test ended with status ${status}${signal ? `, as after ${signal}` : ""}`);
}

/** Names the causes that a shell would report obscurely, or even as a fail. */
async function checkProgram(program: string, cwd: string): Promise<void> {
  const failure = (reason: string): Error => new Error(`${quote(program)} cannot start: ${reason}`);
  const folders = program.includes("/")
    ? ["."]
    : (process.env.PATH?.split(delimiter) ?? ["/bin", "/usr/bin"]);
  const path = folders.map((folder) => resolve(cwd, folder, program)).find(existsSync);
  if (!path) {
    const hint = `it runs in ${resolve(cwd)}, so write ./NAME for a file there, and each argument apart`;
    throw failure(`there is no such program; ${hint}`);
  }
  // Of a file that cannot be read, the shell will say why.
  const head = await text(createReadStream(path, { end: 255 })).catch(() => "");
  if (CRLF_SHEBANG.test(head)) throw failure("its lines end in CRLF; save it with LF line ends");
  const [, interpreter] = /^#! *(\/\S+)/.exec(head) ?? [];
  if (interpreter && !existsSync(interpreter)) throw failure(`it needs ${quote(interpreter)}`);
}

// Runs the user's test once.

import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { isatty } from "node:tty";
import spawn from "cross-spawn";
import { quote } from "../tools/errors.js";
import { STOP_SIGNALS } from "./terminal.js";

/** How long a test may take to clean up after a signal, before it is killed. */
const GRACE_MS = 5000;

/** The carriage return becomes part of the interpreter's name, or of a shell's option. */
const CRLF_SHEBANG = /^#! *(\S+|\S*(env|sh) +\S+)\r\n/;

export interface Ending {
  status: number | null;
  signal: string | null;
  /** A signal that hilo got meanwhile, and passed on. */
  received?: NodeJS.Signals;
}

export async function runTest([program, ...args]: string[], guess: string): Promise<Ending> {
  const head = process.platform === "win32" ? "" : headOf(program);
  const failure = (reason: string): Error => new Error(`${quote(program)} cannot start: ${reason}`);
  if (CRLF_SHEBANG.test(head)) throw failure("its lines end in CRLF; save it with LF line ends");
  return execute(program, args, guess).catch(({ code, message }) => {
    if (code === "EACCES") throw failure("permission to run it is denied");
    if (code !== "ENOENT") throw failure(message);
    const [, interpreter] = /^#! *(\S+)/.exec(head) ?? [];
    throw failure(interpreter ? `it needs ${quote(interpreter)}` : "there is no such program");
  });
}

async function execute(program: string, args: string[], guess: string): Promise<Ending> {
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
    child = spawn(program, args, { stdio: "inherit", env: { ...process.env, HILO_GUESS: guess } });
    const [status, signal] = await once(child, "exit");
    await setImmediate(); // a signal sent to both may be seen after the exit that it caused
    return { status, signal, received };
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}

/** The start of the program's file, or nothing if it cannot be read: starting it will say why. */
function headOf(program: string): string {
  const folders = program.includes("/") ? [] : (process.env.PATH?.split(delimiter) ?? []);
  const path = folders.length ? folders.map((at) => join(at, program)).find(existsSync) : program;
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

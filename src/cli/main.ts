#!/usr/bin/env node
// The hilo command: how it starts, and how it ends.

import type { CommanderError } from "commander";
import { Interrupted, messageOf, statusOf } from "./errors.js";
import { runProgram } from "./program.js";
import { exitBy, isBrokenPipe, note } from "./terminal.js";

function fail(error: unknown): void {
  if (error instanceof Interrupted) exitBy(error.signal);
  if ((error as CommanderError).exitCode === 0) return; // --help or --version
  if (isBrokenPipe(error)) return; // the reader has all that it wants
  note(messageOf(error));
  process.exitCode = statusOf(error);
}

// `print` throws the same error, so this is for the help and the version alone.
process.stdout.on("error", (error) => {
  if (!isBrokenPipe(error)) process.exitCode ??= 1;
});

runProgram(process.argv.slice(2)).catch(fail);

#!/usr/bin/env node
// The hilo command: how it starts, and how it ends.

import { CommanderError } from "commander";
import type { Refusal } from "../tools/internal.js";
import { runProgram } from "./program.js";
import { isBrokenPipe, note } from "./terminal.js";

function fail(error: unknown): void {
  const usage = error instanceof CommanderError;
  if (usage && error.exitCode === 0) return; // --help or --version
  if (isBrokenPipe(error)) return; // the reader has all that it wants
  const message = error instanceof Error ? error.message : String(error);
  note(
    message
      .replace(/^error: /, "")
      .replace(
        /^too many arguments.*/,
        "give one command and one game, in that order (see hilo --help)",
      )
      .replaceAll("maxMemory", "--max-memory")
      .replace(/^unknown option '(-\d.*)'/, "a game starts at 0 or above; got $1"),
  );
  const { code, limit } = error as Refusal;
  const refused = code === "ERR_HILO_INPUT" || (code === "ERR_HILO_LIMIT" && limit !== "host");
  process.exitCode = usage || refused ? 2 : 1;
}

// `print` throws the same error, so this is for the help and the version alone.
process.stdout.on("error", (error) => {
  if (!isBrokenPipe(error)) process.exitCode ??= 1;
});

runProgram(process.argv.slice(2)).catch(fail);

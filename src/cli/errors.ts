// What the command says of an error, and the status that it then ends with.

import type { Refusal } from "../tools/internal.js";

/** hilo got this signal while a test ran. The test has ended, and so must hilo, by that signal. */
export class Interrupted extends Error {
  constructor(readonly signal: NodeJS.Signals) {
    super(`interrupted by ${signal}`);
  }
}

/** The library's messages name its options, and here those are flags. */
export function withFlagNames(message: string): string {
  return message.replaceAll("maxMemory", "--max-memory");
}

export function messageOf(error: unknown): string {
  const { code, message = String(error) } = error as NodeJS.ErrnoException;
  if (!isOfUsage(error)) return withFlagNames(message);
  if (code === "commander.excessArguments") {
    return "give one command and one game, in that order (see hilo --help)";
  }
  // Commander has no field for the option that it did not know.
  const [, negative] = (code === "commander.unknownOption" && /'(-\d.*)'/.exec(message)) || [];
  return negative
    ? `a game starts at 0 or above; got ${negative}`
    : message.replace(/^error: /, "");
}

/** 2 for what the user asked, and 1 for what went wrong. */
export function statusOf(error: unknown): number {
  const { code, limit } = error as Refusal;
  const refused = code === "ERR_HILO_INPUT" || (code === "ERR_HILO_LIMIT" && limit !== "host");
  return refused || isOfUsage(error) ? 2 : 1;
}

function isOfUsage(error: unknown): boolean {
  return String((error as NodeJS.ErrnoException).code).startsWith("commander.");
}

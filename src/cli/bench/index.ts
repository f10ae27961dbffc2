// hilo bench: races one game or a list of sizes, and prints that as text, Markdown or JSON.

import { InputError } from "../../tools/errors.js";
import { printLine, toJson } from "../terminal.js";
import { benchGame } from "./game.js";
import { asMarkdown, asText, type BenchFlags } from "./report.js";
import { benchSizes } from "./sizes.js";

const MOST_SECONDS = 86_400;

export async function runBench(range: string | undefined, flags: BenchFlags): Promise<void> {
  const { timeLimit, sizes } = flags;
  if (timeLimit < 1 || timeLimit > MOST_SECONDS) {
    throw new InputError(`--time-limit must be from 1 to ${MOST_SECONDS} seconds`);
  }
  if (sizes !== undefined && (range ?? flags.prices) !== undefined) {
    throw new InputError("--sizes races 1..n for each n, so give it no other game");
  }
  const report = await (sizes === undefined ? benchGame(range, flags) : benchSizes(sizes, flags));
  const lines = flags.json ? [toJson(report.json)] : (flags.markdown ? asMarkdown : asText)(report);
  for (const line of lines) await printLine(line);
}

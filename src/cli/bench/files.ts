// The files of --compare and --chart. Both are tried before the race, so that a slip costs no time.

import { accessSync, appendFileSync, constants, existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../tools/errors.js";
import { parseRun, type Run, timesOf } from "../../tools/race/runs.js";
import { decode } from "../../tools/reader/decode.js";

/** The run must have one of these games. */
export function readRun(file: string | undefined, games: string[]): Run | undefined {
  if (file === undefined) return undefined;
  const run = tryFile(`--compare ${file}`, () => parseRun(decode(readFileSync(file))));
  const held = [...new Set(timesOf(run).map(({ game }) => game))];
  if (games.some((game) => held.includes(game))) return run;
  const some = held.slice(0, 5).join("; ") + (held.length > 5 ? "; …" : "");
  throw new InputError(
    `--compare ${file} has no time for ${games.join("; ")}: race what that run did (${some})`,
  );
}

export function checkChartFile(file: string): void {
  tryFile(`--chart ${file}`, () => {
    if (!/\.svg$/i.test(file)) throw new Error("a chart is SVG, so its name must end in .svg");
    if (existsSync(file)) appendFileSync(file, "");
    else accessSync(`${dirname(file)}/`, constants.W_OK);
  });
}

function tryFile<T>(flag: string, use: () => T): T {
  try {
    return use();
  } catch (error) {
    throw new InputError(`cannot use ${flag}: ${(error as Error).message}`);
  }
}

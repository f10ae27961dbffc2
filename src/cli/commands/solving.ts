// The arguments of the commands that solve a game and print the result.

import { type Command, Option } from "commander";
import { InputError, quote } from "../../tools/errors.js";
import { solveGame } from "../../tools/model/game.js";
import { Figures } from "../../tools/words/figures.js";
import { parseCount } from "../../tools/words/parse.js";
import type { BenchFlags } from "../bench/index.js";
import { printComparison } from "../compare.js";
import { printCostTable, printExplanation } from "../explain.js";
import {
  type GameFlags,
  loadGame,
  optionsOf,
  withGameOptions,
  withKernelOptions,
} from "../flags.js";
import { GuidedSearch } from "../guided-search.js";
import { printSeries, printSum } from "../series.js";
import { printLine, toJson, withProgress } from "../terminal.js";
import { FORMATS, type Format, printTree } from "../tree.js";

const BENCH_HELP = `
With no game, it races 1..500. --method and --backend narrow the field.
--sizes races the cubic method, unless --method names another.`;

const MOST_SECONDS = 86_400;

function parseSeconds(text: string): number {
  const seconds = Number(text.replace(/ ?s$/, ""));
  if (seconds >= 1 && seconds <= MOST_SECONDS) return seconds;
  throw new InputError(
    `--time-limit must be from 1 to ${MOST_SECONDS} seconds; got ${quote(text)}`,
  );
}

function parseDepth(text: string): number {
  if (!(Number(text) < 1 || Number(text) % 1)) return parseCount(text);
  throw new InputError(`--depth must be a whole number, 1 or more; got ${quote(text)}`);
}

export function defineCost(command: Command): void {
  withGameOptions(command)
    .option("--json", "print all the solution's fields")
    .action(async (range: string | undefined, flags: GameFlags & { json?: true }) => {
      const { game } = await loadGame(range, flags);
      const solution = await withProgress((onProgress) =>
        solveGame(game, { ...optionsOf(flags), onProgress }),
      );
      const { from, to, rules, guess, method, backend } = solution;
      const objective = game.objective === "worst" ? undefined : game.objective;
      const cost = new Figures(game).cost(solution.cost);
      const fields = { from, to, rules, objective, cost, guess, method, backend };
      await printLine(flags.json ? toJson(fields) : String(cost));
    });
}

export function defineTree(command: Command): void {
  withGameOptions(command)
    .option("--depth <guesses>", "how many guesses deep to draw", parseDepth, 5)
    .addOption(new Option("--format <name>", "what to write").choices(FORMATS).default("text"))
    .action(
      async (range: string | undefined, flags: GameFlags & { depth: number; format: Format }) => {
        const search = await GuidedSearch.open(await loadGame(range, flags), flags);
        await printTree(search, flags.depth, flags.format);
      },
    );
}

export function defineExplain(command: Command): void {
  withGameOptions(command)
    .option("--table", "print cost(i, j) for every part of a small game")
    .action(async (range: string | undefined, flags: GameFlags & { table?: true }) => {
      const print = flags.table ? printCostTable : printExplanation;
      await print(await loadGame(range, flags), optionsOf(flags));
    });
}

export function defineCompare(command: Command): void {
  withGameOptions(command, (_, objective) => objective.hideHelp())
    .option("--json", "print the figures as JSON")
    .action(async (range: string | undefined, flags: GameFlags & { json?: true }) => {
      const objective = flags.weights === undefined ? "worst" : "average"; // the one that takes them
      const { game } = await loadGame(range, { ...flags, objective });
      await printComparison(game, optionsOf(flags), flags.json);
    });
}

export function defineBench(command: Command): void {
  withGameOptions(command)
    .option("--sizes <list>", "race 1..n for each n, as in 250,500,1000")
    .option("--time-limit <seconds>", "for each rival; a longer run is stopped", parseSeconds, 4)
    .option("--chart <file.svg>", "also draw the times")
    .option("--compare <file.json>", "also set them beside those of an earlier --json")
    .addOption(new Option("--markdown", "print the table as Markdown").conflicts("json"))
    .option("--json", "print the results as JSON")
    .addHelpText("after", BENCH_HELP)
    .action(async (range: string | undefined, flags: BenchFlags) => {
      const { runBench } = await import("../bench/index.js"); // late, as no other command needs it
      await runBench(range, flags);
    });
}

export function defineSeries(command: Command): void {
  withKernelOptions(command.option("--sum", "print only their exact sum"))
    .argument("<n>", "the last N", parseCount)
    .action((n: number, flags: GameFlags & { sum?: true }) =>
      (flags.sum ? printSum : printSeries)(n, optionsOf(flags)),
    );
}

#!/usr/bin/env node
// The hilo command: its arguments, and how it ends.

import { createRequire } from "node:module";
import { Command, CommanderError, Option } from "commander";
import { InputError } from "../search/errors.js";
import { parseBytes, parseInteger } from "./arguments.js";
import { exitStatus } from "./errors.js";
import { playAgainst, playWithUser } from "./play.js";
import { withPriceOptions } from "./prices.js";
import { type GameFlags, solveSearch } from "./search.js";
import { printSeries, printSum } from "./series.js";
import { print, printable } from "./terminal.js";
import { printTree } from "./tree.js";

const EXAMPLES = `
Examples:
  hilo 10                       the cost of 1..10, which is 16
  hilo 1e12 --json              the cost, the first guess and the method
  hilo 1,001..1,008             any range
  hilo tree 100 --depth 3       the first three guesses of the strategy
  hilo play 100 --secret 42     watch one game
  hilo series 200000 --sum      Project Euler 328
  hilo play --prices builds.csv --rules threshold
                                find the first bad commit, given each one's build time`;

function withKernelOptions(command: Command): Command {
  return command
    .addOption(new Option("--backend <name>", "where kernels run").choices(["auto", "wasm", "js"]))
    .option("--max-memory <size>", "working memory, such as 500MB (default: 2GiB)", parseBytes);
}

function withGameOptions(command: Command): Command {
  const rules =
    "guess (default): wrong guesses are paid; threshold: each passes or fails, and is paid";
  const methods = ["auto", "cubic", "quadratic", "budget"];
  withPriceOptions(command)
    .argument("[game]", "N or FROM..TO, where guess k has price k")
    .addOption(new Option("--rules <name>", rules).choices(["guess", "threshold"]))
    .addOption(new Option("--method <name>", "all are exact").choices(methods));
  return withKernelOptions(command);
}

function buildProgram(): Command {
  const program = new Command("hilo")
    .description("The least money that guarantees a win at higher-or-lower, and how to win.")
    .version(createRequire(import.meta.url)("../../package.json").version)
    .usage("[command] [game] [options]")
    .helpCommand(true)
    .enablePositionalOptions()
    .configureOutput({ outputError: () => {} })
    .exitOverride()
    .addHelpText("afterAll", EXAMPLES)
    .hook("preSubcommand", (root, command) => {
      if (Object.keys(root.opts()).length === 0) return;
      throw new InputError(`options go after the command: hilo ${command.name()} [options]`);
    });

  withGameOptions(program)
    .option("--json", "print all the solution's fields")
    .action(async (game: string | undefined, flags: GameFlags & { json?: true }) => {
      const search = await solveSearch(game, flags);
      const cost = search.round(search.solution.cost);
      await print(`${JSON.stringify(flags.json ? { ...search.solution, cost } : cost)}\n`);
    });

  withGameOptions(program.command("tree").description("draw the strategy"))
    .option("--depth <guesses>", "how many guesses deep to draw", parseInteger, 5)
    .action(async (game: string | undefined, flags: GameFlags & { depth: number }) => {
      if (flags.depth === 0) throw new InputError("--depth must be 1 or more");
      await printTree(await solveSearch(game, flags), flags.depth);
    });

  withGameOptions(program.command("play").description("guide a search; undo takes back an answer"))
    .option("--secret <secret>", "play alone, against this number or label")
    .action(async (game: string | undefined, flags: GameFlags & { secret?: string }) => {
      if (flags.prices === "-" && flags.secret === undefined) {
        throw new InputError("play reads answers from standard input: put the prices in a file");
      }
      const search = await solveSearch(game, flags);
      if (flags.secret === undefined) await playWithUser(search);
      else await playAgainst(search, search.secret(flags.secret));
    });

  withKernelOptions(program.command("series").description("list the costs of 1..1, 1..2, …, 1..N"))
    .argument("<n>", "the last N", parseInteger)
    .option("--sum", "print only their exact sum")
    .action((n: number, flags: GameFlags & { sum?: true }) =>
      flags.sum ? printSum(n, flags) : printSeries(n, flags),
    );

  return program;
}

function fail(error: unknown): void {
  const usage = error instanceof CommanderError;
  if (usage && error.exitCode === 0) return; // --help or --version
  const message = error instanceof Error ? error.message : String(error);
  const reworded = message
    .replace(/^error: /, "")
    .replace(
      /^too many arguments.*/,
      "give one command and one game, in that order (see hilo --help)",
    )
    .replaceAll("maxMemory", "--max-memory")
    .replace(/^unknown option '(-\d.*)'/, "a game starts at 0 or above; got $1");
  process.stderr.write(`hilo: ${printable(reworded)}\n`);
  process.exitCode = usage ? 2 : exitStatus(error);
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") fail(error); // a reader such as `head` may leave early
  process.exit();
});

await buildProgram().parseAsync().catch(fail);

// The commands and their arguments.

import { createRequire } from "node:module";
import { Command, Option } from "commander";
import { InputError } from "../tools/errors.js";
import { solveGame } from "../tools/model/game.js";
import { Figures } from "../tools/words/figures.js";
import { parseWhole } from "../tools/words/typed.js";
import { Words } from "../tools/words/words.js";
import type { BenchFlags } from "./bench.js";
import { printComparison } from "./compare.js";
import {
  type GameFlags,
  loadGame,
  optionsOf,
  withGameOptions,
  withKernelOptions,
} from "./flags.js";
import { Guide, type SearchFlags } from "./guide.js";
import { playAgainst, playWithUser } from "./play.js";
import { printSeries, printSum } from "./series.js";
import { printLine, toJson, withProgress } from "./terminal.js";
import { FORMATS, type Format, printTree } from "./tree.js";

const EXAMPLES = `
Write numbers as 1e6, 1000000, 1,000,000 or "10^6", up to 1e100.

Examples:
  hilo 10                       the cost of 1..10, which is 16
  hilo 1e18 --json              the cost, the first guess and the method
  hilo 1,001..1,008             any range
  hilo tree 100 --depth 3       the first three guesses of the strategy
  hilo play 100 --secret 42     watch one game
  hilo series 200000 --sum      Project Euler 328
  hilo bench                    how fast each method is on this machine
  hilo compare --prices builds.csv --rules threshold
                                what a search costs, given each commit's build time
  hilo run --prices builds.csv --log search.log -- ./test.sh {}
                                find the first bad commit`;

const PLAY_HELP = `
Answer lower, higher or right. Under the threshold rules, answer pass (or good),
fail (or bad), or skip for a guess that cannot be tested. undo takes back an
answer, and quit stops. A first letter is enough.`;

const RUN_HELP = `
The command runs once for each guess, with no shell. {} in an argument, and
HILO_GUESS in the environment, is the guess's label or else its number.
Status 0 passes, 1 to 124 fails, 125 skips, and anything else stops the search.`;

const BENCH_HELP = `
With no game, it races 1..500. --method and --backend narrow the field.`;

const LOG_FLAG = ["--log <file>", "record each answer, and resume from those recorded"] as const;

type RangeText = string | undefined;

export async function runProgram(args: string[]): Promise<void> {
  const program = new Command("hilo")
    .description("The least money that guarantees a win at higher-or-lower, and how to win.")
    .version(createRequire(import.meta.url)("../../package.json").version)
    .usage("[command] [game] [options]")
    .helpCommand(true)
    .enablePositionalOptions()
    .configureOutput({ outputError: () => {} })
    .exitOverride()
    .addHelpText("after", EXAMPLES)
    .hook("preSubcommand", (root, command) => {
      if (Object.keys(root.opts()).every((key) => root.getOptionValueSource(key) !== "cli")) return;
      throw new InputError(`options go after the command: hilo ${command.name()} [options]`);
    });

  // Commander forgets where "--" stood, and would take the test's first word for the game.
  const end = args[0] === "run" && args.includes("--") ? args.indexOf("--") : args.length;
  defineCost(program);
  defineTree(program.command("tree").description("draw the strategy"));
  definePlay(program.command("play").description("guide a search, one answer at a time"));
  defineRun(program.command("run").description("search by running a test"), args.slice(end + 1));
  defineCompare(program.command("compare").description("weigh the best strategies and bisection"));
  defineBench(program.command("bench").description("race the methods and the textbook solution"));
  defineSeries(program.command("series").description("list the costs of 1..1, 1..2, …, 1..N"));
  await program.parseAsync(args.slice(0, end), { from: "user" });
}

function defineCost(command: Command): void {
  withGameOptions(command)
    .option("--json", "print all the solution's fields")
    .action(async (range: RangeText, flags: GameFlags & { json?: true }) => {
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

function defineTree(command: Command): void {
  withGameOptions(command)
    .option("--depth <guesses>", "how many guesses deep to draw", parseCount, 5)
    .addOption(new Option("--format <name>", "what to write").choices(FORMATS).default("text"))
    .action(async (range: RangeText, flags: GameFlags & { depth: number; format: Format }) => {
      if (flags.depth === 0) throw new InputError("--depth must be 1 or more");
      const guide = await Guide.open(await loadGame(range, flags), flags);
      await printTree(guide, flags.depth, flags.format);
    });
}

function definePlay(command: Command): void {
  withGameOptions(command)
    .option("--secret <secret>", "play alone, against this number or label")
    .addOption(findFixOption())
    .addOption(new Option(...LOG_FLAG).conflicts("secret"))
    .addHelpText("after", PLAY_HELP)
    .action(async (range: RangeText, flags: SearchFlags & { secret?: string }) => {
      if (flags.prices === "-" && flags.secret === undefined) {
        throw new InputError("play reads answers from standard input: put the prices in a file");
      }
      const game = await loadGame(range, flags);
      const secret = flags.secret === undefined ? undefined : new Words(game).secret(flags.secret);
      const guide = await Guide.open(game, flags);
      await (secret === undefined ? playWithUser(guide) : playAgainst(guide, secret));
    });
}

function defineRun(command: Command, test: string[]): void {
  withGameOptions(command, (rules) => rules.hideHelp())
    .usage("[game] [options] -- <command...>")
    .addOption(findFixOption())
    .option("--replace <text>", "what stands for the guess in the command", "{}")
    .option(...LOG_FLAG)
    .allowExcessArguments()
    .allowUnknownOption(test.length === 0) // without "--", they are likely the test's
    .addHelpText("after", RUN_HELP)
    .action(async (range: RangeText, flags: SearchFlags & { replace: string }) => {
      if (!test[0] || command.args.length > 1) {
        throw new InputError("give one game, then -- and the test: hilo run 100 -- ./test.sh {}");
      }
      if (flags.rules === "guess") {
        throw new InputError("a test passes or fails, so run takes only the threshold rules");
      }
      if (!flags.replace) throw new InputError("--replace needs some text, such as @GUESS@");
      const game = await loadGame(range, { ...flags, rules: "threshold" });
      const { runSearch } = await import("./run.js"); // so that the other commands start sooner
      await runSearch(await Guide.open(game, flags), test, flags.replace);
    });
}

function defineCompare(command: Command): void {
  withGameOptions(command, (_, objective) => objective.hideHelp())
    .option("--json", "print the figures as JSON")
    .action(async (range: RangeText, flags: GameFlags & { json?: true }) => {
      const objective = flags.weights === undefined ? "worst" : "average"; // the one that takes them
      const { game } = await loadGame(range, { ...flags, objective });
      await printComparison(game, optionsOf(flags), flags.json);
    });
}

function defineBench(command: Command): void {
  withGameOptions(command)
    .option("--time-limit <seconds>", "for each rival; a longer run is stopped", parseCount, 4)
    .option("--json", "print the results as JSON")
    .addHelpText("after", BENCH_HELP)
    .action(async (range: RangeText, flags: BenchFlags) => {
      const { runBench } = await import("./bench.js"); // late, as no other command needs it
      await runBench(range, flags);
    });
}

function defineSeries(command: Command): void {
  withKernelOptions(command)
    .argument("<n>", "the last N", parseCount)
    .option("--sum", "print only their exact sum")
    .action((n: number, flags: GameFlags & { sum?: true }) =>
      (flags.sum ? printSum : printSeries)(n, optionsOf(flags)),
    );
}

function findFixOption(): Option {
  const about = "the guesses fail up to a point: find the first to pass";
  return new Option("--find-fix", about).conflicts("lastFails");
}

function parseCount(text: string): number {
  return Number(parseWhole(text));
}

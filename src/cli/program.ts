// The list of commands.

import { Command } from "commander";
import { InputError, quote } from "../tools/errors.js";
import { defineBisect } from "./commands/bisect.js";
import { definePlay, defineRun } from "./commands/searching.js";
import {
  defineBench,
  defineCompare,
  defineCost,
  defineExplain,
  defineSeries,
  defineTree,
} from "./commands/solving.js";
import { VERSION } from "./version.js";

type Definition = (command: Command, test: string[]) => void;

const EXAMPLES = `
Write numbers as 1e6, 1000000, 1,000,000 or "10^6", up to 1e100.

Examples:
  hilo 10                       the cost of 1..10, which is 16
  hilo 1e18 --json              the cost, the first guess and the method
  hilo 1,001..1,008             any range
  hilo explain 10               why 7 is the best first guess
  hilo tree 100 --depth 3       the first three guesses of the strategy
  hilo play 100 --secret 42     watch one game
  hilo series 200000 --sum      Project Euler 328
  hilo bench                    how fast each method is on this machine
  hilo compare --prices builds.csv --rules threshold
                                what a search costs, given each commit's build time
  hilo run 1024 -- ./test.sh {} find the first size that fails
  hilo bisect --prices builds.csv -- ./test.sh
                                find the first bad commit, after git bisect start`;

const FLAG = /^(--[a-z][-\w]*(=|$)|--$|-[hV]$)/i;

export async function runProgram(args: string[]): Promise<void> {
  const program = new Command("hilo")
    .description("The least money that guarantees a win at higher-or-lower, and how to win.")
    .version(VERSION)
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
  const hasTest = ["run", "bisect"].includes(args[0]) && args.includes("--");
  const end = hasTest ? args.indexOf("--") : args.length;
  const test = args.slice(end + 1);
  defineCost(program);

  // Only the help needs every command's options, which take as long to define as a first solve.
  const wantsHelp = args.some((arg) => /^(help|-h|--help)/.test(arg));
  const add = (name: string, about: string, define: Definition): void => {
    const command = program.command(name).description(about);
    if (wantsHelp || args.includes(name)) define(command, test);
  };
  add("tree", "draw the strategy", defineTree);
  add("explain", "show why the cost is what it is", defineExplain);
  add("play", "guide a search, one answer at a time", definePlay);
  add("run", "search by running a test", defineRun);
  add("bisect", "find a bad commit, with git bisect", defineBisect);
  add("compare", "weigh the best strategies and bisection", defineCompare);
  add("bench", "race the methods and the textbook solution", defineBench);
  add("series", "list the costs of 1..1, 1..2, …, 1..N", defineSeries);
  checkArguments(program, args.slice(0, end));
  await program.parseAsync(args.slice(0, end), { from: "user" });
}

/** Refuses what Commander would misread, or would refuse with no reason. */
function checkArguments(program: Command, args: string[]): void {
  const commandNamed = (name: string): Command | undefined =>
    program.commands.find((command) => command.name() === name);
  if (args[0] === "help" && /^[^-]/.test(args[1] ?? "") && !commandNamed(args[1])) {
    throw new InputError(`there is no help on ${quote(args[1])}; hilo --help lists the commands`);
  }
  const { options } = commandNamed(args[0]) ?? program;
  for (const [at, flag] of args.entries()) {
    const next = args[at + 1] ?? "";
    if (FLAG.test(next) && options.some(({ long, required }) => required && long === flag)) {
      const cure = `if that is the value, write ${flag}=${next}`;
      throw new InputError(`${flag} needs a value, but the flag ${next} follows it; ${cure}`);
    }
  }
}

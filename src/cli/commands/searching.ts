// The arguments of play and run.

import { type Command, Option } from "commander";
import { InputError } from "../../tools/errors.js";
import { loadGame, withGameOptions } from "../flags.js";
import { GuidedSearch, type SearchFlags } from "../guided-search.js";
import { playAgainst, playWithUser } from "../play.js";
import { parseSecret } from "../secret.js";

const PLAY_HELP = `
Answer lower, higher or right. Under the threshold rules, answer pass (or good),
fail (or bad), or skip for a guess that cannot be tested. undo takes back an
answer, and quit stops. A first letter is enough.`;

const RUN_HELP = `
The command runs once for each guess, with no shell. {} in an argument, and
HILO_GUESS in the environment, is the guess's label or else its number.
Status 0 passes, 1 to 124 fails, 125 skips, and anything else stops the search.
A verdict that rests on the log or on --last-fails is first confirmed by a test.`;

const LOG_FLAG = ["--log <file>", "record each answer, and resume from those recorded"] as const;

export function definePlay(command: Command): void {
  withGameOptions(command)
    .option("--secret <secret>", "play alone, against this number or label")
    .addOption(findFixOption())
    .addOption(new Option(...LOG_FLAG).conflicts("secret"))
    .addHelpText("after", PLAY_HELP)
    .action(async (range: string | undefined, flags: SearchFlags & { secret?: string }) => {
      if (flags.prices === "-" && flags.secret === undefined) {
        throw new InputError("play reads answers from standard input: put the prices in a file");
      }
      const game = await loadGame(range, flags);
      const secret = flags.secret === undefined ? undefined : parseSecret(flags.secret, game);
      const search = await GuidedSearch.open(game, flags);
      await (secret === undefined ? playWithUser(search) : playAgainst(search, secret));
    });
}

export function defineRun(command: Command, test: string[]): void {
  withGameOptions(command, (rules) => rules.hideHelp())
    .usage("[game] [options] -- <command...>")
    .addOption(findFixOption())
    .addOption(replaceOption().default("{}"))
    .option(...LOG_FLAG)
    .allowExcessArguments()
    .allowUnknownOption(test.length === 0) // without "--", they are likely the test's
    .addHelpText("after", RUN_HELP)
    .action(async (range: string | undefined, flags: SearchFlags & { replace: string }) => {
      if (!test[0] || command.args.length > 1) {
        throw new InputError("give one game, then -- and the test: hilo run 100 -- ./test.sh {}");
      }
      if (flags.rules === "guess") {
        throw new InputError("a test passes or fails, so run takes only the threshold rules");
      }
      const game = await loadGame(range, { ...flags, rules: "threshold" });
      const { runSearch } = await import("../run.js"); // so that the other commands start sooner
      await runSearch(game, flags, { command: test, mark: flags.replace });
    });
}

export function replaceOption(): Option {
  return new Option("--replace <mark>", "what stands for the guess in the test").argParser(
    (mark) => {
      if (mark) return mark;
      throw new InputError("--replace needs some text, such as @GUESS@");
    },
  );
}

export function findFixOption(): Option {
  const about = "the guesses fail up to a point: find the first to pass";
  return new Option("--find-fix", about).conflicts("lastFails");
}

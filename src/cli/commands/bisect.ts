// The arguments of bisect.

import { type Command, Option } from "commander";
import { InputError } from "../../tools/errors.js";
import type { BisectFlags } from "../bisect/index.js";
import { failPriceOption, parsePriceOrDuration } from "../flags.js";
import { withFileOptions } from "../prices.js";
import { findFixOption, replaceOption } from "./searching.js";

const HELP = `
It takes the place of git bisect run:

  git bisect start main v1.0
  hilo bisect --price 'test -e ../cache/{} && echo 1 || echo 30' -- ./test.sh
  git bisect reset

The test runs at the top of the work tree, with its words as they stand, and the
commit's full hash in HILO_GUESS. Status 0 passes, 1 to 124 fails, 125 skips, and
anything else stops the search. A verdict is given only once tests confirm it.
With no test, hilo checks out the next commit for you. With no prices, each is 1.`;

export function defineBisect(command: Command, test: string[]): void {
  command
    .usage("[options] [-- <test...>]")
    .addOption(
      new Option(
        "--price <price>",
        "every commit's price, or a shell command that prints that of commit {}",
      ).conflicts("prices"),
    )
    .option("--prices <file>", "take the prices from a file whose labels are commits")
    .addOption(failPriceOption())
    .addOption(
      new Option(
        "--objective <name>",
        "minimise the average payment, or on a straight history the worst",
      )
        .choices(["average", "worst"])
        .default("average"),
    )
    .addOption(findFixOption())
    .addOption(replaceOption());
  withFileOptions(command)
    .option(
      "--other-price <price>",
      "for commits that it lacks (default: its dearest)",
      parsePriceOrDuration,
    )
    .allowExcessArguments()
    .addHelpText("after", HELP)
    .action(async (flags: BisectFlags) => {
      if (command.args.length > 0 || test[0] === "") {
        const cure = "the test goes after --, as in hilo bisect -- ./test.sh";
        throw new InputError(`${cure}; to start, answer or reset a search, use git bisect`);
      }
      if (flags.replace === undefined && test.includes("{}")) {
        const cure = "add --replace {} for the commit's hash, or --replace @ to keep the braces";
        throw new InputError(`bisect hands the test its words as they stand; ${cure}`);
      }
      const { bisect } = await import("../bisect/index.js"); // so that the other commands start sooner
      await bisect(flags, test);
    });
}

// The flags that every command with a game takes, and the way from them to that game.

import { type Command, Option } from "commander";
import type { Objective, Options, Rules } from "../index.js";
import { InputError, quote } from "../tools/errors.js";
import { METHOD_NAMES } from "../tools/internal.js";
import { type Direction, type Labelled, listGame, rangeGame } from "../tools/model/labelled.js";
import { parseAmount } from "../tools/reader/amounts.js";
import type { PriceList } from "../tools/reader/index.js";
import { isDuration } from "../tools/reader/shapes.js";
import { parseBytes, parsePrice, parseRange } from "../tools/words/parse.js";
import { flagOf, loadPrices, type PriceFlags, withListOptions } from "./prices.js";

const RANGE_END = /^\s*[-\d][^a-df-z]*$/i;

/** The headings of the help. A command's own flags join the main ones. */
const MAIN = "Options:";
const METHODS = "Methods:";

const OF_THRESHOLD = ["failColumn", "failPrice", "lastFails", "findFix"] as const;

export interface Loaded extends Labelled {
  /** What a list was read from. */
  readonly file?: PriceList;
}

export interface GameFlags extends Options, PriceFlags, Direction {
  rules?: Rules;
  objective?: Objective;
  failPrice?: number;
}

export function withKernelOptions(command: Command): Command {
  return command
    .optionsGroup(METHODS)
    .addOption(new Option("--backend <name>", "where kernels run").choices(["auto", "wasm", "js"]))
    .option("--max-memory <size>", "working memory, such as 500MB (default: 2GiB)", parseBytes)
    .optionsGroup(MAIN);
}

/** A duration counts in seconds, as it does in a price file. */
export function parsePriceOrDuration(text: string): number {
  return isDuration(text) ? parseAmount(text) : parsePrice(text);
}

export function failPriceOption(): Option {
  return new Option("--fail-price <price>", "what any fail costs, in the unit of the other prices")
    .argParser(parsePriceOrDuration)
    .conflicts("failColumn");
}

/** `adjust` may change or hide the options for the rules and for the objective. */
export function withGameOptions(
  command: Command,
  adjust?: (rules: Option, objective: Option) => void,
): Command {
  const rules = new Option(
    "--rules <name>",
    "guess (default): wrong guesses are paid; threshold: each passes or fails, and is paid",
  ).choices(["guess", "threshold"]);
  const objective = new Option(
    "--objective <name>",
    "minimise the worst payment (default), or the average",
  ).choices(["worst", "average"]);
  adjust?.(rules, objective);
  command
    .argument("[game]", "N or FROM..TO, where guess k has price k")
    .option("--prices <file>", "take the prices from a file, or - for standard input")
    .addOption(rules)
    .addOption(objective)
    .addOption(failPriceOption())
    .option("--last-fails", "the last guess is known to fail, so no strategy tries it");
  withListOptions(command)
    .optionsGroup(METHODS)
    .addOption(new Option("--method <name>", "all are exact").choices(METHOD_NAMES));
  return withKernelOptions(command);
}

export async function loadGame(range: string | undefined, flags: GameFlags): Promise<Loaded> {
  const { rules = "guess", objective = "worst" } = flags;
  if ((range === undefined) === (flags.prices === undefined)) {
    throw new InputError("give one game: N, FROM..TO or --prices FILE (see hilo --help)");
  }
  if (range !== undefined && !range.split("..").every((end) => RANGE_END.test(end))) {
    throw new InputError(`${quote(range)} is not a game: give N, FROM..TO or --prices FILE`);
  }
  if (flags.weights !== undefined && objective !== "average") {
    throw new InputError("--weights needs --objective average: the worst case has no use for them");
  }
  const stray = rules !== "threshold" && OF_THRESHOLD.find((key) => flags[key] !== undefined);
  if (stray) {
    const reason = "under which a guess passes or fails";
    throw new InputError(`${flagOf(stray)} needs --rules threshold, ${reason}`);
  }

  const { lastFails, findFix, failPrice } = flags;
  const terms = { rules, objective, lastFails, findFix, failPrice };
  const file = await loadPrices(flags);
  return file ? { ...listGame(file, terms), file } : rangeGame(parseRange(range ?? ""), terms);
}

/** The library's share of the flags. */
export function optionsOf({ method, backend, maxMemory }: GameFlags): Options {
  return { method, backend, maxMemory };
}

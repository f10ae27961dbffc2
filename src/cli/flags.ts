// The flags that every command with a game takes, and the way from them to that game.

import { type Command, Option } from "commander";
import type { Options, Rules } from "../index.js";
import { METHOD_NAMES } from "../internal.js";
import type { Game, Objective } from "../search/game.js";
import { Position } from "../search/position.js";
import { InputError, quote } from "../text/errors.js";
import { parseBytes, parseRange } from "../text/typed.js";
import { loadPrices, type PriceFlags, withPriceOptions } from "./prices.js";
import { withProgress } from "./terminal.js";

const RANGE_END = /^\s*[-\d][^a-df-z]*$/i;

export interface GameFlags extends Options, PriceFlags {
  rules?: Rules;
  objective?: Objective;
}

export function withKernelOptions(command: Command): Command {
  return command
    .addOption(new Option("--backend <name>", "where kernels run").choices(["auto", "wasm", "js"]))
    .option("--max-memory <size>", "working memory, such as 500MB (default: 2GiB)", parseBytes);
}

export function withGameOptions(
  command: Command,
  rules = "guess (default): wrong guesses are paid; threshold: each passes or fails, and is paid",
  objective = "minimise the worst payment (default), or the average",
): Command {
  withPriceOptions(command)
    .argument("[game]", "N or FROM..TO, where guess k has price k")
    .addOption(new Option("--rules <name>", rules).choices(["guess", "threshold"]))
    .addOption(new Option("--objective <name>", objective).choices(["worst", "average"]))
    .addOption(new Option("--method <name>", "all are exact").choices(METHOD_NAMES));
  return withKernelOptions(command);
}

export async function loadGame(range: string | undefined, flags: GameFlags): Promise<Game> {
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

  const list = await loadPrices(flags);
  if (!list) return { ...parseRange(range ?? ""), rules, objective };
  const { prices, labels, weights } = list;
  return { from: 1n, to: BigInt(prices.length), rules, objective, prices, labels, weights };
}

/** The library's share of the flags. */
export function optionsOf({ method, backend, maxMemory }: GameFlags): Options {
  return { method, backend, maxMemory };
}

export function startSearch(game: Game, flags: GameFlags): Promise<Position> {
  return withProgress((onProgress) => Position.start(game, { ...optionsOf(flags), onProgress }));
}

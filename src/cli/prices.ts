// The flags about a price file, and the way from them to a list of prices.

import { createReadStream, fstatSync, statSync } from "node:fs";
import { type Command, Option } from "commander";
import { InputError } from "../tools/errors.js";
import type { PriceList, Settings, Stop, Way } from "../tools/reader/index.js";
import { isDuration } from "../tools/reader/shapes.js";
import { note } from "./terminal.js";

/** The heading of these flags in the help. */
const FILES = "Reading a price file:";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission to read it is denied",
};

export interface PriceFlags extends Settings {
  prices?: string;
  log?: string;
  /** A flag that gave a price as a duration, and so in seconds. */
  inSeconds?: string;
}

/** The flags that any price file may need. The caller's next flags join their group. */
export function withFileOptions(command: Command): Command {
  for (const name of ["fail-price", "other-price"]) {
    command.on(`option:${name}`, (text) => {
      if (isDuration(text)) command.setOptionValue("inSeconds", `--${name} ${text}`);
    });
  }
  return command
    .hook("preAction", checkHasFile)
    .optionsGroup(FILES)
    .option("--column <column>", "the file's prices, by name or number", once("--column"))
    .option("--label <column>", "the file's labels", once("--label"))
    .option("--header", "the table's first row is a header")
    .option("--no-header", "the file's first row is a guess")
    .option("--all-rows", "take every row, even a total or a repeat")
    .option("--separator <text>", "what parts the cells: one character, tab, space or none")
    .option("--encoding <name>", "such as windows-1250 or gbk (default: utf-8)");
}

/** With those for a file whose rows are the guesses, in order. */
export function withListOptions(command: Command): Command {
  return withFileOptions(command)
    .option("--fail-column <column>", "a fail's prices, if not a pass's", once("--fail-column"))
    .addOption(new Option("--no-labels", "guesses go by their numbers").conflicts("label"))
    .option("--weights <column>", "how likely each row is the secret", once("--weights"))
    .option("--reverse", "the file is newest first")
    .option("--no-reverse", "the rows are in order, whatever their dates say");
}

function checkHasFile(command: Command): void {
  const flags = command.opts();
  if (flags.prices !== undefined) return;
  for (const option of command.options) {
    const key = option.attributeName();
    if (option.helpGroupHeading !== FILES || command.getOptionValueSource(key) !== "cli") continue;
    throw new InputError(`${flagOf(key, flags[key])} needs --prices`);
  }
}

function once(flag: string): (value: string, previous: string | undefined) => string {
  return (value, previous) => {
    if (previous === undefined) return value;
    throw new InputError(`${flag} is given twice; it takes one column`);
  };
}

export async function loadPrices(flags: PriceFlags): Promise<PriceList | undefined> {
  const path = flags.prices;
  if (path === undefined) return undefined;
  // The reader is imported only when needed, so that a range starts sooner.
  const { checkSize, decode, readPrices } = await import("../tools/reader/index.js");
  const file = path === "-" ? "standard input" : path;
  try {
    const bytes = await readBytes(path, checkSize);
    const logged =
      flags.log && (await import("./log/reading.js")).readAsLogged(flags.log, bytes, flags);
    const list = logged || readPrices(decode(bytes, flags.encoding), flags);
    if (flags.inSeconds && list.unit && list.unit !== "seconds") {
      const clash = `its prices are in ${list.unit}, but ${flags.inSeconds} counts in seconds`;
      throw new InputError(`${clash}; give a plain number, in ${list.unit}`);
    }
    if (process.stderr.isTTY) note(`${file}: read ${list.summary}`);
    return list;
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    const reason = code === "ERR_HILO_INPUT" ? withFlags(error as Stop) : REASONS[code];
    throw reason ? new InputError(`${file}: ${reason}`) : error;
  }
}

export function flagOf(setting: string, value?: unknown): string {
  const name = setting.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
  return `--${value === false ? "no-" : ""}${name}`;
}

/** As a user would type it. */
function typed({ setting, value }: Way): string {
  if (typeof value !== "string") return flagOf(setting, value);
  return `${flagOf(setting)} ${/^[\p{L}\w.-]+$/u.test(value) ? value : `"${value}"`}`;
}

/** When to give a flag whose name does not say. */
const WHEN: Record<string, string> = {
  "--all-rows": " if the rows are right as they stand",
  "--header": " if it is a header",
  "--no-header": " if it is a guess",
  "--encoding": " NAME, such as windows-1252, windows-1250, gbk or utf-16le",
};

/** A message, with the flags that settle it. */
function withFlags({ message, ways = [] }: Stop): string {
  const cures = ways.slice(0, 8).map((way) => {
    const flag = typed(way);
    if (flag in WHEN) return flag + WHEN[flag];
    if (way.value === undefined) return `no ${flag}`;
    return ways.length === 1 && way.setting === "column"
      ? `${flag} if that holds the prices`
      : flag;
  });
  return cures.length > 0 ? `${message}. Give ${cures.join(", or ")}` : message;
}

async function readBytes(path: string, checkSize: (bytes: number) => void): Promise<Buffer> {
  checkSize((path === "-" ? fstatSync(0) : statSync(path)).size);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    checkSize(size); // a pipe has no size to ask for
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

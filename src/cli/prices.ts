// The flags about a price file, and the way from them to a list of prices.

import { createReadStream, fstatSync, statSync } from "node:fs";
import { type Command, Option } from "commander";
import { InputError } from "../tools/errors.js";
import type { Column, Doubt, PriceList, Settings } from "../tools/reader/index.js";
import { note } from "./terminal.js";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission to read it is denied",
};

const SETTINGS = ["column", "failColumn", "label", "weights", "header", "reverse"] as const;

export interface PriceFlags extends Settings {
  prices?: string;
}

interface LabelChoice {
  /** As a user would type it. */
  flag: string;
  labels?: string[];
  /** With JSON's numbers spelt as floats, as some logs have them: 3.1 for 3.10. */
  asFloats?: string[];
}

export interface PriceFile extends PriceList {
  /** The file's labels under each choice of them. */
  labelChoices(): LabelChoice[];
}

export function withPriceOptions(command: Command): Command {
  return command
    .option("--column <column>", "the file's prices, by name or number", once("--column"))
    .option("--fail-column <column>", "a fail's prices, if not a pass's", once("--fail-column"))
    .option("--label <column>", "the file's labels", once("--label"))
    .addOption(new Option("--no-labels", "guesses go by their numbers").conflicts("label"))
    .option("--weights <column>", "how likely each row is the secret", once("--weights"))
    .option("--header", "the table's first row is a header")
    .option("--no-header", "the file's first row is a guess")
    .option("--reverse", "the file is newest first");
}

function once(flag: string): (value: string, previous: string | undefined) => string {
  return (value, previous) => {
    if (previous === undefined) return value;
    throw new InputError(`${flag} is given twice; it takes one column`);
  };
}

export async function loadPrices(flags: PriceFlags): Promise<PriceFile | undefined> {
  const path = flags.prices;
  if (path === undefined) {
    const stray = SETTINGS.find((setting) => flags[setting] !== undefined);
    if (stray) throw new InputError(`${flagOf(stray, flags[stray])} needs --prices`);
    if (flags.labels === false) throw new InputError("--no-labels needs --prices");
    return undefined;
  }
  // The reader is imported only when needed, so that a range starts sooner.
  const { checkSize, decode, readColumns, readPrices } = await import("../tools/reader/index.js");
  const file = path === "-" ? "standard input" : path;
  try {
    const text = decode(await readBytes(path, checkSize));
    const list = readPrices(text, flags);
    if (process.stderr.isTTY) note(`${file}: read ${list.summary}`);
    for (const warning of list.warnings) note(`${file}: warning: ${withFlag(warning, flags)}`);
    const labelChoices = (): LabelChoice[] =>
      choicesOf(readColumns(text, flags), readColumns(text, flags, true), flags.reverse);
    return { ...list, labelChoices };
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    const reason = code === "ERR_HILO_INPUT" ? withFlag(error as InputError, flags) : REASONS[code];
    throw reason ? new InputError(`${file}: ${reason}`) : error;
  }
}

function choicesOf(columns: Column[], asFloats: Column[], reverse = false): LabelChoice[] {
  const inOrder = ({ cells }: Column): string[] => (reverse ? cells.toReversed() : cells);
  const choices = columns.map((column, at) => {
    const { name, index } = column;
    // A name serves if no other column has it and any shell passes it on. A number always does.
    const namesakes = columns.filter((other) => other.name.toLowerCase() === name.toLowerCase());
    const isPlain = namesakes.length === 1 && /^\p{L}[\p{L}\w. ()-]*$/u.test(name);
    const typed = /[ ()]/.test(name) ? `"${name}"` : name;
    const flag = `--label ${isPlain ? typed : index + 1}`;
    return { flag, labels: inOrder(column), asFloats: inOrder(asFloats[at] ?? column) };
  });
  return [...choices, { flag: "--no-labels" }];
}

function flagOf(setting: keyof Settings, value?: unknown): string {
  return `--${value === false ? "no-" : ""}${setting.replace("Column", "-column")}`;
}

/** A message, with the flag that settles it. */
function withFlag(
  { message, setting, choices }: InputError & Partial<Doubt>,
  { reverse }: Settings,
): string {
  if (setting === "header") return `${message}; say which with --header or --no-header`;
  if (setting === "reverse") return `${message}; ${reverse ? "leave out" : "give"} --reverse`;
  if (!setting) return message;
  return `${message}; choose with ${flagOf(setting)}${choices?.length === 1 ? ` ${choices[0].value}` : ""}`;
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

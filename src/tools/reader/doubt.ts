import { InputError, quote } from "../errors.js";

/** What the reader would otherwise infer. A column is given by name, or by number from 1. */
export interface Settings {
  column?: string;
  /** The prices of a fail. `column` then has those of a pass. */
  failColumn?: string;
  label?: string;
  /** For a caller that knows its labels, and looks rows up by them: those may repeat, in any order. */
  findLabels?: <T extends { cells: string[] }>(columns: T[]) => T | undefined;
  /** If false, guesses go by their numbers. */
  labels?: boolean;
  weights?: string;
  header?: boolean;
  reverse?: boolean;
}

export const COLUMN_SETTINGS = ["column", "failColumn", "label", "weights"] as const;

/** A doubt about a file. It is thrown where no reading is safe, and is a warning otherwise. */
export class Doubt extends InputError {
  /** The name of the check that gave a warning, such as "repeated label". */
  rule?: string;

  constructor(
    /** It names no flag, so that a page can show it. */
    message: string,
    /** The setting that settles it, if one does. */
    readonly setting?: Exclude<keyof Settings, "labels" | "findLabels">,
    /** The columns to choose from. `value` is what the setting takes. */
    readonly choices: { name: string; value: string }[] = [],
  ) {
    super(message);
  }
}

export const SECOND_COLUMN = [{ name: "column 2", value: "2" }];

export function ambiguous(line: string): InputError {
  const cure = "separate the prices by semicolons, or write no comma or space inside a price";
  return new InputError(`${quote(line)} is ambiguous: ${cure}`);
}

export function listLines(lines: number[], noun = "line"): string {
  const more = lines.length > 8 ? ` and ${lines.length - 8} more` : "";
  return `${noun}${lines.length > 1 ? "s" : ""} ${lines.slice(0, 8).join(", ")}${more}`;
}

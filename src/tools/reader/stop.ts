// How the reader stops, and the settings that let it go on.

import { InputError } from "../errors.js";

/** What the reader would otherwise infer. A column is given by name, or by number from 1. */
export interface Settings {
  column?: string;
  /** The prices of a fail. `column` then has those of a pass. */
  failColumn?: string;
  label?: string;
  weights?: string;
  /** If false, guesses go by their numbers. */
  labels?: boolean;
  /** One character, "tab", "space" or "none". */
  separator?: string;
  /** For `decode`, which turns the bytes into the text. */
  encoding?: string;
  header?: boolean;
  allRows?: boolean;
  reverse?: boolean;
  /**
   * For a caller that looks rows up by labels that it knows. Rows may then repeat and stand in any
   * order, and those with no usable price are left out.
   */
  findLabels?: <T extends { cells: string[] }>(columns: T[]) => T | undefined;
}

export const COLUMN_SETTINGS = ["column", "failColumn", "label", "weights"] as const;

/** A setting that settles a stop. With no value, it is to be left out, but an encoding is to be named. */
export interface Way {
  setting: Exclude<keyof Settings, "findLabels">;
  value?: string | boolean;
  /** What a person calls the column that `value` gives. */
  name?: string;
}

export const waysOf = (setting: Way["setting"], ...values: Way["value"][]): Way[] =>
  values.map((value) => ({ setting, value }));

export const ENCODING = waysOf("encoding", undefined);
export const ALL_ROWS = waysOf("allRows", true);

/** Its message names no flag, so that a page can show it. With no ways, the text must be mended. */
export class Stop extends InputError {
  constructor(
    message: string,
    readonly ways: Way[] = [],
  ) {
    super(message);
  }
}

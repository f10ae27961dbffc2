// From the form's text to a game, by the command's own readers.

import type { Objective, Rules } from "../../src/index.js";
import { InputError } from "../../src/tools/errors.js";
import {
  type Labelled,
  listGame,
  type Rows,
  rangeGame,
  type Terms,
} from "../../src/tools/model/labelled.js";
import { readPrices } from "../../src/tools/reader/index.js";
import { parseRange, parseWhole } from "../../src/tools/words/parse.js";
import type { Setup } from "../state.js";
import { type Remark, remarkOf } from "./choices.js";
import { settingsOf } from "./settings.js";

export interface PageGame extends Labelled {
  /** The list as it was read. A range has none. */
  rows?: Rows;
  unit?: string;
  /** Whether the list was read from its last row up. */
  reversed?: boolean;
}

/** With no game, the `remark` says what stands in its way. */
interface Read {
  game?: PageGame;
  summary?: string;
  remark?: Remark;
}

export function readGame(setup: Setup): Read {
  const terms = {
    rules: setup.rules as Rules,
    objective: setup.objective as Objective,
    lastFails: setup.rules === "threshold" && setup.lastFails === "yes",
  };
  try {
    return setup.kind === "list" ? readList(setup, terms) : readRange(setup, terms);
  } catch (error) {
    if ((error as InputError).code !== "ERR_HILO_INPUT") throw error;
    return { remark: remarkOf(error as InputError, setup) };
  }
}

function readRange({ n }: Setup, terms: Terms): Read {
  const text = n.trim().replace(/(?<=\d) (?=\d{3}\b)/g, ","); // as in 1 000
  if (/^($|[-−–])/.test(text) || (!text.includes("..") && parseWhole(text) === 0n)) {
    throw new InputError("enter a whole number from 1 up");
  }
  return { game: rangeGame(parseRange(text), terms) };
}

function readList(setup: Setup, terms: Terms): Read {
  if (!setup.prices.trim()) throw new InputError("type or paste some prices, or open a file");
  const { summary, unit, ...rows } = readPrices(setup.prices, settingsOf(setup));
  if (rows.failPrices && terms.rules !== "threshold") {
    const choices = [
      { title: "Use “Pass or fail”", changes: { rules: "threshold" } },
      { title: "Use one price", changes: { failColumn: "" } },
    ];
    return { remark: { message: "a fail price needs the rules “Pass or fail”", choices } };
  }
  if (rows.weights?.every((weight) => weight === 0)) {
    throw new InputError("the likelihoods are all 0");
  }
  const reversed = setup.reverse === "yes";
  return { game: { ...listGame(rows, terms), rows, unit, reversed }, summary };
}

// From the form's text to a game, by the command's own readers.

import type { Objective, Rules } from "../../src/index.js";
import { type Doubt, readPrices } from "../../src/prices/index.js";
import { InputError } from "../../src/text/errors.js";
import { type AnyGame, type Labelled, listGame, rangeGame } from "../../src/text/labelled.js";
import { parseRange } from "../../src/text/typed.js";
import type { Setup } from "../state.js";

export interface Remark {
  message: string;
  /** Ways to settle it. */
  choices: { title: string; changes: Partial<Setup> }[];
}

export interface Reading {
  summary?: string;
  /** The warnings, or else the one reason for a refusal. */
  remarks: Remark[];
  refused?: true;
}

interface Read {
  game?: Labelled;
  unit?: string;
  reading: Reading;
}

const USES: Record<string, string> = { column: "prices", label: "labels", weights: "likelihoods" };

export function readGame(setup: Setup): Read {
  const kind = { rules: setup.rules as Rules, objective: setup.objective as Objective };
  try {
    if (setup.kind === "list") return readList(setup, kind);
    const range = parseRange(setup.n.replace(/(?<=\d) (?=\d{3}\b)/g, ",")); // as in 1 000
    return { game: rangeGame(range, kind), reading: { remarks: [] } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { reading: { remarks: [remarkOf(error)], refused: true } };
  }
}

function readList(setup: Setup, kind: Pick<AnyGame, "rules" | "objective">): Read {
  if (!setup.prices.trim()) throw new InputError("type or paste some prices, or open a file");
  const { summary, warnings, unit, ...list } = readPrices(setup.prices, {
    column: setup.column.trim() || undefined,
    label: setup.label.trim() || undefined,
    weights: setup.weights.trim() || undefined,
    header: setup.header ? setup.header === "yes" : undefined,
    reverse: setup.reverse === "yes",
  });
  if (list.weights?.every((weight) => weight === 0))
    throw new InputError("the likelihoods are all 0");
  const game = listGame(list, kind);
  return { game, unit, reading: { summary, remarks: warnings.map(remarkOf) } };
}

function remarkOf({ message, setting, choices = [] }: InputError & Partial<Doubt>): Remark {
  if (!setting) return { message, choices: [] };
  if (setting === "header") {
    const yes = { title: "It is a header", changes: { header: "yes" } };
    return { message, choices: [yes, { title: "It is a guess", changes: { header: "no" } }] };
  }
  return {
    message,
    choices: choices.map(({ name, value }) => ({
      title: `Take the ${USES[setting]} from ${name}`,
      changes: { [setting]: value },
    })),
  };
}

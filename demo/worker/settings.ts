// Between the form's fields and the reader's settings: the fields as settings, and a doubt about a
// setting as changes to the fields.

import type { InputError } from "../../src/tools/errors.js";
import { type Doubt, readColumns, type Settings } from "../../src/tools/reader/index.js";
import type { Setup } from "../state.js";

export interface Remark {
  message: string;
  /** Ways to settle it. */
  choices: { title: string; changes: Partial<Setup> }[];
}

const USES = {
  column: "prices",
  failColumn: "prices of a fail",
  label: "labels",
  weights: "likelihoods",
};

export function settingsOf(setup: Setup): Settings {
  return {
    column: setup.column.trim() || undefined,
    failColumn: setup.failColumn.trim() || undefined,
    label: setup.label.trim() || undefined,
    weights: setup.weights.trim() || undefined,
    labels: setup.labels !== "no",
    header: setup.header ? setup.header === "yes" : undefined,
    reverse: setup.reverse === "yes",
  };
}

export function remarkOf(doubt: InputError & Partial<Doubt>, setup: Setup): Remark {
  return { message: doubt.message, choices: choicesOf(doubt, setup) };
}

function choicesOf({ setting, choices = [] }: Partial<Doubt>, setup: Setup): Remark["choices"] {
  if (!setting) return [];
  if (setting === "header") {
    return [
      { title: "It is a header", changes: { header: "yes" } },
      { title: "It is a guess", changes: { header: "no" } },
    ];
  }
  if (setting === "reverse") {
    const [reverse, first] = setup.reverse ? ["", "oldest"] : ["yes", "newest"];
    return [{ title: `Read it as ${first} first`, changes: { reverse } }];
  }
  const offered = choices.map(({ value }) => value);
  const labels = setting === "column" && !setup.label ? labelsBeside(offered, setup) : {};
  return choices.map(({ name, value }, index) => ({
    title: `Take the ${USES[setting]} from ${name}`,
    changes: { [setting]: value, ...(index > 0 && labels) },
  }));
}

/**
 * Given a column of prices, the reader names the rows by any numbers in the first column. Where
 * those were offered as prices too, they are no names: another column has the names, or none does.
 */
function labelsBeside(offered: string[], setup: Setup): Partial<Setup> {
  if (offered.length < 2) return {};
  const columns = readColumns(setup.prices, settingsOf(setup));
  if (offered[0] !== "1" || columns[0].share < 1) return {};
  const names = columns.find(({ share }) => share < 0.5);
  return names ? { label: String(names.index + 1) } : { labels: "no" };
}

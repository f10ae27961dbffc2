// The buttons that settle a stop of the reader's, and how long what they chose lasts.

import type { InputError } from "../../src/tools/errors.js";
import { onlyFall } from "../../src/tools/reader/dates.js";
import type { Stop, Way } from "../../src/tools/reader/index.js";
import { choose, chosenIn, endsLost } from "../chosen.js";
import type { Setup } from "../state.js";
import { changeOf, columnsIn } from "./settings.js";

export interface Remark {
  message: string;
  /** Ways to settle it. */
  choices: Choice[];
}

interface Choice {
  title: string;
  changes: Partial<Setup>;
}

const USES: Partial<Record<Way["setting"], string>> = {
  column: "prices",
  failColumn: "prices of a fail",
  label: "labels",
  weights: "likelihoods",
};

const TITLES: Record<string, string> = {
  "header true": "It is a header",
  "header false": "It is a guess",
  "reverse true": "Read it as newest first",
  "reverse false": "Keep this order",
  "allRows true": "Take the rows as they stand",
  "labels false": "Name the guesses by their numbers",
  "separator none": "Read one price a line",
  "separator space": "Part the cells at spaces",
  "separator tab": "Part the cells at tabs",
};

/** The form has a field for the encoding, since only it holds the file. */
export function remarkOf({ message, ways = [] }: InputError & Partial<Stop>, setup: Setup): Remark {
  const each = ways
    .filter(({ setting }) => setting !== "encoding")
    .map((way) => ({ title: titleOf(way), changes: changeOf(way) }));
  const choices = [...(setup.failColumn ? [] : bothPrices(ways)), ...each];
  return {
    message,
    choices: choices.map(({ title, changes }) => ({ title, changes: choose(setup, changes) })),
  };
}

/**
 * For a table with another first and last line, all that was chosen lapses, but for the columns that
 * it has by name. One new end is enough to look at its rows again: that may be a total, and a new
 * table under the old header may have its oldest row first.
 */
export function lapsedIn(setup: Setup): Partial<Setup> | undefined {
  const lost = endsLost(setup);
  if (lost === 0) return undefined;
  const { settings } = chosenIn(setup);
  if (lost === 1) {
    const isTurned = settings.reverse === "yes" && hasRisingDates(setup);
    return choose(setup, {
      ...(settings.allRows && { allRows: "" }),
      ...(isTurned && { reverse: "" }),
    });
  }
  const chosen = Object.entries(settings);
  const bare = { ...setup, ...Object.fromEntries(chosen.map(([key]) => [key, ""])) };
  const names = columnsIn(bare).map(({ name }) => name.toLowerCase());
  const lapsed = chosen.filter(
    ([key, value]) => !(key in USES && names.includes(value.toLowerCase())),
  );
  return choose(setup, Object.fromEntries(lapsed.map(([key]) => [key, ""])));
}

function hasRisingDates(setup: Setup): boolean {
  return columnsIn(setup).some(
    ({ kind, cells }) => kind === "date" && onlyFall(cells.toReversed()),
  );
}

function titleOf({ setting, value, name }: Way): string {
  if (value === undefined) return "Drop that setting";
  if (setting in USES) return `Take the ${USES[setting]} from ${name ?? `column ${value}`}`;
  return TITLES[`${setting} ${value}`] ?? `Part the cells at “${value}”`;
}

/** Where one column is named for a fail, and one other is left, or is named for a pass. */
function bothPrices(ways: Way[]): Choice[] {
  const columns = ways.filter(({ setting, value }) => setting === "column" && value);
  const fails = columns.filter(({ name = "" }) => /fail|\bbad/i.test(name));
  const others = columns.filter((column) => !fails.includes(column));
  const passes = others.filter(
    ({ name = "" }) => others.length < 2 || /pass|succe|\bgood/i.test(name),
  );
  if (fails.length !== 1 || passes.length !== 1) return [];
  const [[pass], [fail]] = [passes, fails];
  const changes = { column: `${pass.value}`, failColumn: `${fail.value}`, rules: "threshold" };
  return [{ title: `Take both: ${pass.name} for a pass, ${fail.name} for a fail`, changes }];
}

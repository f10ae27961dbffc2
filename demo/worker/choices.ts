// The buttons that settle a doubt about a table, and how long what they chose lasts: while the
// table has that column by that name, or else while its top row stays the same.

import type { InputError } from "../../src/tools/errors.js";
import { type Doubt, readColumns } from "../../src/tools/reader/index.js";
import type { Setup } from "../state.js";
import { settingsOf } from "./settings.js";

export interface Remark {
  message: string;
  /** Ways to settle it. */
  choices: Choice[];
}

interface Choice {
  title: string;
  changes: Partial<Setup>;
}

type Setting = NonNullable<Doubt["setting"]>;

/** What `Setup.chosen` holds a list of. */
interface Chosen {
  setting: Setting;
  value: string;
  /** Of the table for which it was chosen, unless `value` names a column. */
  topRow?: string[];
}

const USES = {
  column: "prices",
  failColumn: "prices of a fail",
  label: "labels",
  weights: "likelihoods",
};

const SETTINGS = [...Object.keys(USES), "header", "reverse"] as Setting[];

const POSITION = /^\d+$/;

/** Among these a table may have its titles. */
const TOP_LINES = 20;

export function remarkOf(doubt: InputError & Partial<Doubt>, setup: Setup): Remark {
  const { message, setting, choices: columns = [] } = doubt;
  if (!setting) return { message, choices: [] };
  const topRow = topRowOf(setup) ?? [];
  const named = columns.map(({ name, value }) => ({
    name,
    value: canName(name, topRow, setup.prices) ? name : value,
  }));
  const choices = choicesOf(setting, named, setup).map(({ title, changes }) => ({
    title,
    changes: { ...changes, chosen: record(changes, setup, topRow) },
  }));
  return { message, choices };
}

/** The changes that take back what was chosen for another table, if anything was. */
export function lapsedIn(setup: Setup): Partial<Setup> | undefined {
  const chosen = chosenIn(setup);
  const topRow = setup.kind === "list" && chosen.length > 0 && topRowOf(setup);
  if (!topRow) return undefined;
  const lasts = (one: Chosen): boolean =>
    one.topRow ? one.topRow.join() === topRow.join() : topRow.includes(one.value);
  if (chosen.every(lasts)) return undefined;
  const lapsed = chosen.filter((one) => !lasts(one));
  return { ...cleared(lapsed), chosen: JSON.stringify(chosen.filter(lasts)) };
}

function choicesOf(setting: Setting, columns: Doubt["choices"], setup: Setup): Choice[] {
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
  const each = columns.map(({ name, value }) => ({
    title: `Take the ${USES[setting]} from ${name}`,
    changes: { [setting]: value },
  }));
  return setting === "column" && !setup.failColumn ? [...bothPrices(columns), ...each] : each;
}

/** Where one column is named for a fail, and one other is left, or is named for a pass. */
function bothPrices(columns: Doubt["choices"]): Choice[] {
  const fails = columns.filter(({ name }) => /fail|\bbad/i.test(name));
  const others = columns.filter((column) => !fails.includes(column));
  const passes = others.filter(({ name }) => others.length < 2 || /pass|succe|\bgood/i.test(name));
  if (fails.length !== 1 || passes.length !== 1) return [];
  const [[pass], [fail]] = [passes, fails];
  const title = `Take both: ${pass.name} for a pass, ${fail.name} for a fail`;
  return [{ title, changes: { column: pass.value, failColumn: fail.value, rules: "threshold" } }];
}

/** Whether a field can hold this name, and no position, other column or title answers to it. */
function canName(name: string, topRow: string[], text: string): boolean {
  const fold = (cell: string): string => cell.replace(/[#",;\s]/g, "").toLowerCase();
  const alike = [...topRow, ...text.split("\n", TOP_LINES)].filter(
    (one) => fold(one) === fold(name),
  );
  return (
    topRow.includes(name) && alike.length === 1 && !POSITION.test(name) && !name.includes("\n")
  );
}

/** `Setup.chosen`, once a button has made these changes. */
function record(changes: Partial<Setup>, setup: Setup, topRow: string[]): string {
  const made = SETTINGS.flatMap((setting): Chosen[] => {
    const value = changes[setting];
    if (!value) return [];
    const isName = setting in USES && !POSITION.test(value);
    return [isName ? { setting, value } : { setting, value, topRow }];
  });
  const standing = chosenIn(setup).filter(({ setting }) => !(setting in changes));
  return JSON.stringify([...standing, ...made]);
}

/** Less those that the user has since typed over. */
function chosenIn(setup: Setup): Chosen[] {
  const chosen: Chosen[] = JSON.parse(setup.chosen || "[]");
  return chosen.filter(({ setting, value }) => setup[setting] === value);
}

function cleared(chosen: Chosen[]): Partial<Setup> {
  return Object.fromEntries(chosen.map(({ setting }) => [setting, ""]));
}

/** As it is read with nothing chosen. A text with no table in it, as after a slip, has none. */
function topRowOf(setup: Setup): string[] | undefined {
  const settings = settingsOf({ ...setup, ...cleared(chosenIn(setup)) });
  try {
    return readColumns(setup.prices, settings).map(({ name, cells }) => name || cells[0]);
  } catch (error) {
    if ((error as InputError).code !== "ERR_HILO_INPUT") throw error;
    return undefined;
  }
}

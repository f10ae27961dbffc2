// Step 5: say every doubt. Each check looks at the finished table, and changes nothing in it. It
// gives warnings, or throws where no reading is safe.

import { quote } from "../errors.js";
import { areDates, DATE, trendOf } from "./dates.js";
import { ambiguous, Doubt, listLines, SECOND_COLUMN } from "./doubt.js";
import { doubtFirstRow, doubtFooters, doubtHeader, doubtTitle, doubtTotals } from "./ends.js";
import { type Column, choiceOf, titlesOf } from "./profile.js";
import type { Reading } from "./reading.js";
import type { Rule } from "./rules.js";
import { firstRepeat, isSorted, isUnique } from "./series.js";
import { isValue } from "./shapes.js";
import { SAMPLE_ROWS, WIDEST_ROW } from "./split.js";
import * as words from "./vocabulary.js";

export const CHECKS: Rule<Reading, Doubt | Doubt[]>[] = [
  { name: "unsure comma", apply: ({ grid }) => grid.commaDoubt },
  { name: "comma or space", apply: doubtSpaces },
  { name: "unit as label", apply: doubtUnits },
  { name: "ids as prices", apply: doubtIds },
  { name: "rival column", apply: doubtRivals },
  { name: "start and end", apply: doubtSpan },
  { name: "single row", apply: (reading) => doubtLine(reading) ?? reading.grid.objectDoubt },
  { name: "title or guess", apply: doubtTitle },
  { name: "header or guess", apply: doubtHeader },
  { name: "short clock", apply: doubtClock },
  { name: "odd first row", apply: doubtFirstRow },
  { name: "total", apply: doubtTotals },
  { name: "footer", apply: doubtFooters },
  { name: "priced comment", apply: doubtComments },
  { name: "comment as label", apply: doubtHashes },
  { name: "blank line", apply: doubtBlanks },
  { name: "repeated label", apply: doubtRepeats },
  { name: "newest first", apply: doubtOrder },
];

export function doubtsAbout(reading: Reading): Doubt[] {
  return CHECKS.flatMap(({ name, apply }) => {
    const doubts = [apply(reading) || []].flat();
    for (const doubt of doubts) doubt.rule = name;
    return doubts;
  });
}

const sampleOf = ({ grid, start }: Reading) => grid.rows.slice(start, start + SAMPLE_ROWS);

/** In "a1f3 8,5", unlike "run 1,200" above "run 2,50", the space may be what parts the cells. */
function doubtSpaces(reading: Reading): Doubt | undefined {
  const { grid, start, headed, settings } = reading;
  if (grid.separator !== "," || headed || settings.column) return undefined;
  const lines = sampleOf(reading).map((row) => row.join());
  const splits = lines.map((line) => /^([^,]+) (([\d.:]+),[\d.]*\d)\D*$/.exec(line) ?? []);
  if (DATE.test(lines[0]) || !splits.every(([, , value = ""]) => isValue(value))) return undefined;

  const [names, numbers] = [1, 3].map((part) => splits.map((split) => split[part]));
  const areThousands = lines.every((line) => /^\S+ \d{1,3},\d{3}\D*$/.test(line));
  if (areThousands && isUnique(names)) throw ambiguous(lines[0]);
  const isSeries = new Set(names).size === 1 && isSorted(numbers);
  if (isSeries && !words.currencyLength(lines[0])) return undefined;
  const problem = "is parted at its comma; if that lies in a price, write a plain number";
  return grid.doubt(start, `${quote(lines[0])} ${problem}`, "column", SECOND_COLUMN);
}

/** "8 MB" above "2 GB" reads as two prices with their labels. */
function doubtUnits(reading: Reading): Doubt | undefined {
  const { grid, start, settings } = reading;
  if (grid.separator !== " " || settings.column) return undefined;
  const lines = sampleOf(reading).map((row) => row.join(" "));
  const units = new Set(lines.map((line) => /^[\d.,]+ (\p{L}+)$/u.exec(line)?.[1]));
  if (units.size < 2 || units.has(undefined)) return undefined;
  return grid.doubt(start, `the word in ${quote(lines[0])} is read as a label, but may be a unit`);
}

function doubtChoice({ grid, start, price, choice }: Reading, but: string): Doubt {
  const problem = `the prices are taken from ${price.title}, but ${but}`;
  return grid.doubt(start, problem, "column", choice?.candidates.map(choiceOf));
}

function doubtIds(reading: Reading): Doubt | undefined {
  if (!reading.choice?.isPoor) return undefined;
  const first = quote(reading.price.cells[0]);
  return doubtChoice(reading, `${first} and the rest may be ids, labels, dates or an index`);
}

function doubtRivals(reading: Reading): Doubt | undefined {
  const { choice } = reading;
  if (!choice || choice.isPoor || choice.rivals.length === 0) return undefined;
  return doubtChoice(reading, `may be in ${titlesOf(choice.rivals)}`);
}

/** Beside a start and an end, a number with no telling name may be anything but the price. */
function doubtSpan({ grid, start, columns, price, choice }: Reading): Doubt | undefined {
  if (!choice || price.timed || price.says.price) return undefined;
  const others = columns.filter((column) => column !== price);
  const named = [words.namesStart, words.namesEnd].flatMap(
    (names) => others.find(({ name }) => names(name)) ?? [],
  );
  const dates = others.filter(({ dated }) => dated);
  const formOf = ({ filled }: Column): string => filled[0].replace(/[\p{L}\d]+/gu, "x");
  const alike = dates.filter((a) => dates.some((b) => a !== b && formOf(a) === formOf(b)));
  const [from, to] = new Set(named).size === 2 ? named : alike;
  if (!to) return undefined;
  const problem =
    `the prices are taken from ${price.title}, not from the time between ${from.title} and ` +
    `${to.title}; if that is the price, add a column for it`;
  return grid.doubt(start, problem, "column", [choiceOf(price)]);
}

/** A log with one row, such as "1767225600,0.25", looks like one line of prices. */
function doubtLine({ grid, price: { cells }, prices }: Reading): Doubt | undefined {
  if (!grid.isList || !grid.separator || prices.length > WIDEST_ROW) return undefined;
  const [date, other] = cells.filter((cell) => areDates([cell]));
  if (!date || other) return undefined;
  const places = cells.flatMap((cell, index) => (cell === date ? [] : `${index + 1}`));
  const choices = places.map((value) => ({ name: `column ${value}`, value }));
  const problem = `${quote(date)} is read as a price, but may be the date in a table of one row`;
  return grid.doubt(0, problem, "column", choices);
}

function doubtClock({ grid, start, price, fail, weight }: Reading): Doubt[] {
  return [price, fail, weight].flatMap((column) => {
    if (!column?.cells.every((cell) => /^\d+:\d\d$/.test(cell))) return [];
    const problem = 'is read as minutes and seconds; for hours, add ":00"';
    return grid.doubt(start, `${quote(column.cells[0])} ${problem}`);
  });
}

/** A comment under the header may be a guess whose label starts with "# ". */
function doubtComments({ grid, start, headed, columns, price }: Reading): Doubt | undefined {
  const width = Math.max(grid.rows[start].length, columns[columns.length - 1].index + 1);
  const top = grid.lines[headed ? start - 1 : start];
  const priced = grid.remarks.filter(({ line, cells }) => {
    if (line < top) return !headed && cells.length === width && isValue(cells[price.index]);
    // Where single spaces part the cells, each further word of a label is one more.
    const extra = Math.max(cells.length - width, 0);
    const fits = extra === 0 || (grid.separator === " " && price.index > 0);
    return fits && isValue(cells[price.index + extra] ?? "");
  });
  if (priced.length === 0) return undefined;
  const lines = listLines(priced.map(({ line }) => line));
  const cure = "if it is a guess, put its label in quotes";
  return new Doubt(`${lines}: skipped as a comment, though it has a price; ${cure}`);
}

function doubtHashes({ grid, start, labels }: Reading): Doubt | undefined {
  const row = labels.findIndex((label) => /^#\p{L}/u.test(label));
  if (grid.isList || row < 0 || labels.every((label) => label.startsWith("#"))) return undefined;
  const problem = "is read as a label; if this is a comment, put a space after the #";
  return grid.doubt(start + row, `${quote(labels[row])} ${problem}`);
}

/** In a single column, a blank line may be an empty cell. */
function doubtBlanks({ grid, start, headed, columns, price, prices }: Reading): Doubt | undefined {
  if (columns.length > 1) return undefined;
  const top = headed && words.isPriceWord(price.name) ? start - 1 : start;
  const blanks = [...grid.gaps].filter((line) => line > grid.lines[top]).map((line) => line - 1);
  const isDoubleSpaced = blanks.length > 2 && blanks.length === start + prices.length - top - 1;
  if (blanks.length === 0 || isDoubleSpaced) return undefined;
  const cure = "if a price is missing there, fill it in";
  return new Doubt(`${listLines(blanks)}: blank, and skipped; ${cure}`);
}

function doubtRepeats({ grid, start, settings, label, labels }: Reading): Doubt | undefined {
  if (!label || label.unique || settings.label || settings.labels === false) return undefined;
  if (settings.findLabels) return undefined;
  const row = firstRepeat(labels);
  const first = grid.placeOf(start + labels.indexOf(labels[row]));
  const number = `its row's number${settings.reverse ? ", counted from the last row," : ""}`;
  const problem = `is also on ${first}, so ${number} is shown beside it`;
  return grid.doubt(start + row, `the label ${quote(labels[row])} ${problem}`);
}

/** A search takes guess 1 for the oldest, so dates should rise with the guesses. */
function doubtOrder(reading: Reading): Doubt | undefined {
  const { grid, start, columns, settings, price, fail, weight } = reading;
  if (settings.findLabels) return undefined;
  const dates = columns.filter((column) => column.dated && ![price, fail, weight].includes(column));
  const wrong = dates.find(({ filled }) => trendOf(filled) === (settings.reverse ? 1 : -1));
  const [trend, first] = settings.reverse ? ["rise", "oldest"] : ["fall", "newest"];
  const problem = `only ${trend}, so the file seems ${first} first`;
  return wrong && grid.doubt(start, `the dates in ${wrong.title} ${problem}`, "reverse");
}

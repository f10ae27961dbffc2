// Finds what parts the cells of plain text, by trying each separator on the first rows.

import { quote } from "../errors.js";
import type { Grid } from "./grid.js";
import { isDuration, isValue, signOf, WORD } from "./shapes.js";
import { type Cut, splitCsv, splitLines } from "./split.js";
import { type Settings, type Stop, waysOf } from "./stop.js";
import { SAMPLE_ROWS } from "./text.js";
import { MEASURE } from "./units.js";
import { isPriceWord } from "./vocabulary.js";

/** A comment, or else a cell in quotes, whatever separates it from the others. */
const QUOTED = /(?<=^|\n) *#+ .*|(?<=^|[\n\t;,|]) *((?:"[^"]*"){1,9999})(?= *(?:$|[\n\t;,|]))/g;
/** A comma that can only lie inside an amount: $2,400, 0m8,250s, PT8,5S or 8,05. */
const INNER_COMMA = /\p{Sc}\s?\d{1,3},\d{3}\b|(\d[hm] ?|PT)\d+,\d+[sS]|\b\d+,0\d+(?![\w:/.-])/u;
/** A hash and the start of a subject. */
const LOG = /^[\da-f]{7,40} [^\s\d]/;

/** The first rows, as one separator parts them. */
type Trial = ReturnType<typeof trialOf>;

const unquoted = (cell: string): string => cell.trim().replace(/^"(.*)"$/, "$1");
const isParted = (cells: string[]): boolean => cells.length > 1;

const byLine: Cut = (line) => [unquoted(line)];
const byGap: Cut = (line) => line.trim().split(/\s{2,}/);
const byWord: Cut = (line) => (line.match(WORD) ?? []).map(unquoted);
/** Beside a value, a run of words is one cell. */
const byPhrase: Cut = (line) => {
  const words = byWord(line);
  if (!words.some(isValue)) return words;
  const gapAfter = (i: number): string => (isValue(words[i]) || isValue(words[i + 1]) ? "\n" : " ");
  return words.reduce((cells, word, i) => cells + gapAfter(i - 1) + word).split("\n");
};
/** A line of `git log`, whose subject may hold numbers, and then a price that stands out. */
const byLog: Cut = (line) => {
  const words = byWord(line);
  const [before = "", last = ""] = words.slice(-2);
  const standsOut = isDuration(last) ? !isDuration(before) : !isValue(before);
  return LOG.test(line) && standsOut ? [words.slice(0, -1).join(" "), last] : words;
};

export function readSeparated(text: string, settings: Settings): Grid {
  const sample = text.slice(0, 2 ** 17);
  // What is in quotes is hidden from every separator, but for whether it is a value.
  const masked = (all: string, cell?: string) =>
    cell ? (isValue(unquoted(cell)) ? "$0" : "x") : all;
  const separator = settings.separator ?? choose(sample.replace(QUOTED, masked), settings).name;
  if (separator === "none") return splitLines(text, "\n", byLine);
  if (/^(space| )$/.test(separator)) return splitLines(text, " ", trySpaces(sample).cut);
  return splitCsv(text, separator === "tab" ? "\t" : separator);
}

function choose(text: string, settings: Settings): Trial {
  const marked = tryMarks(text);
  if (marked?.isHeaded) return marked;
  const [lines, spaces] = [trialOf(text, "none", byLine), trySpaces(text)];
  if (!marked) return linesOrSpaces(lines, spaces);
  const covering = [lines, spaces].filter(({ body }) => body.length >= marked.body.length);
  if (marked.name === "," && covering.some(holdsEveryComma)) {
    return cellsOrDecimals(marked, linesOrSpaces(lines, spaces), settings);
  }
  // With no header to count the cells, a comma cannot both part them and lie inside one.
  const isMixed = ([line]: string[]) => INNER_COMMA.test(line) || /^\d+,\d+, \d/.test(line);
  const mixed = marked.name === "," ? lines.grid.rows.findIndex(isMixed) : -1;
  const cure = "part the cells by semicolons, or write no comma inside a price";
  if (mixed >= 0) throw lines.grid.stop(mixed, `a comma may lie inside a price; ${cure}`);
  const isLog = marked.body.length === 0 && lines.grid.rows.every(([line]) => LOG.test(line));
  const isRival = (spaces.isHeaded || isLog) && spaces.isEven && spaces.parts;
  if (!isRival || !covering.includes(spaces)) return marked;
  if (marked.body.length === 0) return spaces;
  throw undecided(marked, spaces);
}

/** Of tab, ";", "|" and ",", the one that fits best, if any parts most rows. */
function tryMarks(text: string): Trial | undefined {
  let trials = [..."\t;|,"]
    .map((mark) => trialOf(text, mark === "\t" ? "tab" : mark, (line) => line.split(mark)))
    .filter(({ parts }) => parts);
  if (trials.some(holdsEveryComma)) trials = trials.filter(({ name }) => name !== ",");
  const scores: ((trial: Trial) => number | boolean)[] = [
    ({ body, name }) => body.length > 0 || name === "tab",
    ({ grid }) => grid.rows.filter(isParted).length,
    ({ name }) => name === "tab",
    ({ isHeaded }) => isHeaded,
    ({ isEven }) => isEven,
  ];
  for (const score of scores) {
    const best = Math.max(...trials.map(score).map(Number));
    trials = trials.filter((trial) => Number(score(trial)) === best);
  }
  if (trials.length > 1 && trials[0].body.length > 0) throw undecided(...trials);
  return trials[0];
}

/** One line of prices has its gaps as they come. */
function trySpaces(text: string): Trial {
  const trials = [byGap, byWord, byPhrase, byLog].map((cut) => trialOf(text, "space", cut));
  const [, words] = trials;
  if (words.body.length === 1 && words.body[0].every(isValue)) return words;
  const even = trials.filter(({ isEven, body }) => isEven && body.some(isParted));
  return even.find(({ isHeaded }) => isHeaded) ?? even[0] ?? words;
}

/** "1 120" above "2 340" may be thousands, or two columns. */
function linesOrSpaces(lines: Trial, spaces: Trial): Trial {
  const { body } = lines;
  const isGrouped = ([line]: string[]): boolean => isValue(line) && /\d \d{3}\b/.test(line);
  if (body.length > 1 && body.slice(0, -1).every(isGrouped)) throw undecided(lines, spaces);
  const areValues = body.length > 1 && body.filter(([line]) => isValue(line)).length > 1;
  return spaces.parts && spaces.body.length > 0 && !areValues ? spaces : lines;
}

/** Where every comma may be a decimal mark, as in "8,5" or "a1f3 8,5", and no header has one. */
function cellsOrDecimals(commas: Trial, plain: Trial, { column }: Settings): Trial {
  const isBare = plain.name === "none" && !signOf(plain.body[0]?.[0]);
  if (isBare && (column === "2" || (column && !plain.isHeaded))) return commas;
  const isSure = (cells: string[]) =>
    !isParted(cells) || cells[0].includes("  ") || INNER_COMMA.test(cells.join());
  if (commas.body.some(isSure) || plain.names.some(isPriceWord)) return plain;
  if (commas.grid.rows.length === 1) return isBare ? commas : plain;
  // Numbers that only rise in front of the commas may be ids, and in "run 1,8" they surely are.
  const fronts = commas.body.map(([cell]) => Number(/\d{0,15}$/.exec(cell)));
  const rise = fronts.every((front, row) => row === 0 || front > fronts[row - 1]);
  if (plain.isHeaded && !rise) return plain;
  const [word, other] = new Set(plain.body.map(([cell]) => cell));
  if (rise && !other && /^\p{L}\p{Ll}+$/u.test(word)) return commas;
  throw undecided(commas, plain);
}

function trialOf(text: string, name: string, cut: Cut) {
  const grid = splitLines(text, name, cut, SAMPLE_ROWS);
  const { first, rows } = grid;
  const body = first < 0 ? [] : rows.slice(first);
  const width = body[0]?.length;
  const isEven = body.every((cells) => cells.length === width || !cells.some(isValue));
  const isHeaded = rows[first - 1]?.length === (width ?? 0) && !grid.hasGapAbove(first);
  const names = isHeaded ? rows[first - 1] : grid.names.length === width ? grid.names : [];
  // Titles seldom have a digit, and one line of prices may stand under their count.
  const counted = rows.filter(
    (cells) => /\d/.test(cells.join()) && cells.join() !== `${rows[1]?.length}`,
  );
  const parts = counted.filter(isParted).length * 2 > counted.length;
  return { name, cut, grid, body, isEven, isHeaded, names, parts };
}

/** In "7,8m30s" it lies in no amount, as only a last unit has decimals. */
function holdsEveryComma({ body, grid }: Trial): boolean {
  const cells = (body.length > 0 ? body : grid.rows).flat().filter((cell) => cell.includes(","));
  const isAmount = (cell: string) => isValue(cell) || (body.length === 0 && MEASURE.test(cell));
  return (
    cells.length > 0 &&
    cells.every((cell) => /\d,\d+(?!\d|[a-z]+ ?\d)/.test(cell) && isAmount(cell))
  );
}

function undecided(...trials: Trial[]): Stop {
  const readings = trials.map(({ body }) => body[0].slice(0, 4).map(quote).join(" and "));
  const ways = waysOf("separator", ...trials.map(({ name }) => name));
  const { grid } = trials[0];
  return grid.stop(grid.first, `this may be ${readings.join(", or else ")}`, ways);
}

// Step 3: choose the columns of the prices and of the labels.

import { quote } from "../errors.js";
import { type Column, waysTo } from "./kinds.js";
import { isValue, isWhole } from "./shapes.js";
import { COLUMN_SETTINGS, type Settings, Stop, type Way } from "./stop.js";
import type { Table } from "./table.js";
import { isUnit } from "./units.js";
import * as words from "./vocabulary.js";

export interface Reading extends Table {
  price: Column;
  fail?: Column;
  weight?: Column;
  /** Chosen even where the settings want no labels, since it shows a total or a footer. */
  label?: Column;
}

const isAmount = ({ kind }: Column): boolean => kind === "amount" || kind === "clock";
const isDistinct = ({ cells }: Column): boolean => new Set(cells).add("").size > cells.length;
const isRun = (name: string): boolean => words.namesId(name) || words.namesLabel(name);
const titlesOf = (all: Column[]): string =>
  all.flatMap((one, i) => (i < 12 ? one.title : [])).join(", ");

export function chooseColumns(table: Table, settings: Settings): Reading {
  const { columns } = table;
  const find = (key: (typeof COLUMN_SETTINGS)[number]) => findColumn(columns, key, settings[key]);
  const [given, fail, named, weight] = COLUMN_SETTINGS.map(find);
  const known = named ?? settings.findLabels?.(columns);
  const free = columns.filter((column) => ![fail, weight, known].includes(column));
  const rivals = rivalsIn(free);
  const price = given ?? (columns.length === 1 ? columns[0] : choosePrices(table, free, rivals));
  const label = known ?? chooseLabels(free.filter((one) => one !== price && !rivals.includes(one)));
  if (!named) checkUnitsBeside(table, price);
  return { ...table, price, fail, weight, label };
}

/** The column that a setting gives, by its number or its name. */
function findColumn(columns: Column[], setting: Way["setting"], text?: string): Column | undefined {
  if (text === undefined) return undefined;
  const named = columns.filter(({ name }) => words.fold(name) === words.fold(text));
  const placed = columns.find(({ index }) => `${index + 1}` === text.trim());
  if (placed || named.length === 1) return placed ?? named[0];
  if (named[1]) throw new Stop(`two columns are named ${quote(text)}`, waysTo(named, setting));
  const fitting = columns.filter((one) => columns[1] && isAmount(one) !== (setting === "label"));
  const problem = `there is no column ${quote(text)}, only ${titlesOf(columns)}`;
  throw new Stop(problem, [...waysTo(fitting, setting), { setting }]);
}

/** The columns that may be the prices. Of several, one may stand out by its name or its durations. */
function rivalsIn(columns: Column[]): Column[] {
  const all = columns.filter(isAmount);
  // Right behind a date, a clock that is named "time" yields. So does a wait beside a duration.
  const ends = columns.flatMap(({ kind, index }) => (kind === "date" ? index + 1 : []));
  const hasLength = all.some(({ name }) => words.namesLength(name) && !words.namesLimit(name));
  const yields = ({ kind, name, index }: Column) =>
    (kind === "clock" && /^time$/i.test(name) && ends.includes(index)) ||
    (hasLength && words.namesLimit(name));
  const [best, other] = all.filter(
    (one) => (one.timed || words.namesFigure(one.name)) && !yields(one),
  );
  if (!best || other || best.kind === "clock" || words.namesLimit(best.name)) return all;
  // Labels such as 1h and 2h stand in front, with no name.
  return (best.timed ? best.index > 0 || best.name : words.namesPrice(best.name)) ? [best] : all;
}

function choosePrices({ grid }: Table, free: Column[], rivals: Column[]): Column {
  const stop = (problem: string, choices = rivals) => grid.stop(0, problem, waysTo(choices));
  if (rivals[1]) throw stop(`more than one column may hold the prices: ${titlesOf(rivals)}`);
  const [start, end] = free.filter(({ kind }) => kind === "date");
  const span = end && `, such as the time from ${start.title} to ${end.title}`;
  const cure = `if the prices are missing, add a column of them${span ?? ""}`;
  // A column with few good cells gets a better message from step 4.
  const price = rivals[0] ?? free.findLast((one) => one.kind === "text" && one.cells.some(isValue));
  if (!price) {
    // Numbers may lie close by chance, unless their name or their length gives them away.
    const mayBePrices = ({ kind, name, index, cells }: Column) =>
      kind === "id" && index > 0 && !end && (name ? !isRun(name) : cells[0].length < 7);
    throw stop(
      `no column holds a price, only ids, dates or text; ${cure}`,
      free.filter(mayBePrices),
    );
  }
  const { title, name, kind, timed, index, cells } = price;
  const mayBeTimes = kind === "clock" && start && !cells.every((cell) => /^0+:/.test(cell));
  if (mayBeTimes) throw stop(`${title} may hold durations, or times of day`);
  if (timed || words.namesPrice(name)) return price;
  // In "412,passed" above "87,passed", only the numbers tell the rows apart.
  const others = free.filter((one) => one !== price && !isUnit(one.cells[0]));
  const isKey = index === 0 && others[0] && cells.every(isWhole) && !others.some(isDistinct);
  const ways = end && (!name || isRun(name)) ? [] : rivals;
  if (end || isKey) throw stop(`nothing shows that ${title} is the price; ${cure}`, ways);
  return price;
}

/** Commits, wherever they stand; else distinct text, ids, or numbers in front; else any text. */
function chooseLabels(columns: Column[]): Column | undefined {
  const varied = columns.filter(({ cells }) => cells.some((cell) => cell !== (cells[1] ?? "")));
  const named = (is: (name: string) => boolean) => varied.filter(({ name }) => is(name));
  const commits = named(words.namesCommit);
  const ranked = [...commits, ...named(words.namesLabel), ...varied];
  const ofKind = (kind: Column["kind"]): Column[] => ranked.filter((one) => one.kind === kind);
  const hash = ofKind("hash").find(({ name }) => !words.namesKin(name));
  const texts = ofKind("text");
  if (hash || (varied.length === 1 && texts[0])) return hash ?? texts[0];
  const front = varied.filter((one) => !one.index && !one.timed && !words.namesFigure(one.name));
  const distinct = [commits, texts, ofKind("id"), ofKind("date"), front].flat().find(isDistinct);
  return distinct ?? texts.find(({ cells }) => !cells.includes("")) ?? texts[0];
}

/** "900 MB" above "2 GB" must not pass for two prices with their labels. */
function checkUnitsBeside({ grid, columns, headerLine }: Table, price: Column): void {
  for (const column of columns.filter(({ index }) => Math.abs(index - price.index) === 1)) {
    const { cells, index } = column;
    const row = cells.findIndex((cell) => cell !== cells[0]);
    const isBehind = grid.separator === " " && !headerLine && index > price.index;
    const isShort = (cell: string) => isBehind && /^\p{L}{1,7}\.?$/u.test(cell);
    if (row < 0 || price.timed || !cells.every((cell) => isUnit(cell) || isShort(cell))) continue;
    const problem = `${quote(cells[row])} may be another unit than ${quote(cells[0])}; use one for all`;
    throw grid.stop(row, problem, cells.some(isUnit) ? [] : waysTo([column], "label"));
  }
}

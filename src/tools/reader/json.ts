// JSON and JSON Lines: prices, records, or names with their prices, alone or under one key.

import { quote } from "../errors.js";
import { Grid } from "./grid.js";
import { isValue } from "./shapes.js";
import { COLUMN_SETTINGS, type Settings, Stop, type Way } from "./stop.js";
import { checkLimit, WIDEST_RECORD } from "./text.js";
import { namesId, namesLabel, namesPrice } from "./vocabulary.js";

/** A bracket opens JSON, unless it opens a title or a label, as in "[draft]" or "[1.0] a,8". */
const OPENING = /^(?![[{][^[\]{}"\n]*[\]}],? *[^\s,])(\{|\[(?!\p{L})|\[(null|true|false|NaN|Inf))/u;

const isObject = (value: unknown): value is object => value instanceof Object;
const cellOf = (value: unknown): string => (isObject(value) ? "" : String(value ?? "").trim());

export function readJson(source: string, settings: Settings): Grid | number[] | undefined {
  if (!OPENING.test(/^ *(?!#|\/\/|```)(\S.*)/m.exec(source)?.[1] ?? "")) return undefined;
  const text = source.replace(/^ *(#|\/\/|```).*/gm, "");
  // JSON Lines become an array: only there does a line break alone part two brackets.
  const joined = text.replace(/[\]}](?=[ \t]*\n\s*[[{])/g, "$&,");
  const json = joined === text ? text : `[${joined}]`;
  const root = parse(json);
  if (json !== text && (root as unknown[]).length === 1) parse(text); // it only lacks a comma
  if (!Array.isArray(root)) return fromObject(spelt(json), settings);
  const isPrice = (item: number): boolean => Number.isFinite(item) && item >= 0;
  const wantsColumn = COLUMN_SETTINGS.some((setting) => settings[setting] !== undefined);
  const isPlain = !wantsColumn && root.length > 0 && root.every(isPrice);
  return isPlain ? root : toGrid(JSON.parse(spelt(json)));
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    const [reason, position] = (error as Error).message.split(/(?: in JSON)? at position /);
    const line = position && json.slice(0, Number.parseInt(position, 10)).split("\n").length;
    throw new Stop(`${line ? `line ${line}: ` : ""}this is not valid JSON (${reason})`);
  }
}

/** The same JSON with its numbers as strings, as they are spelt, since the label 3.10 is not 3.1. */
function spelt(json: string): string {
  const text = json.replaceAll("\\\\", "\\u005c").replaceAll('\\"', "\\u0022");
  return text.replace(/"[^"]*"|(-?\d[-+.\deE]*)/g, (all, number) => (number ? `"${all}"` : all));
}

/** An object holds one list of records, a list for each column, names with prices, or one record. */
function fromObject(json: string, settings: Settings): Grid {
  const root: object = JSON.parse(json);
  const lists = fieldsOf(root).filter(([, value]) => Array.isArray(value)) as [string, unknown[]][];
  const tables = lists.filter(([, list]) => list.some(isObject));
  if (tables.length === 1) return toGrid(tables[0][1]);
  const names = lists.map(([key]) => key);
  if (tables.length === 0 && new Set(lists.map(([, list]) => list.length)).size === 1) {
    const rows = lists[0][1].map((_, row) => lists.map(([, list]) => list[row]));
    return Object.assign(toGrid(rows), { names, header: false, isList: true });
  }

  // Keys are numbered, or an object would move "104" to the front, and drop a key that comes again.
  let count = 0;
  const numbered = (all: string, colon?: string) => (colon ? `"${count++}:${all.slice(1)}` : all);
  const outer: object = JSON.parse(json.replace(/"[^"]*"(\s*:)?/g, numbered));
  const nameOf = (key: string): string => key.replace(/\d+:/, "").trim();
  const valuesIn = (one: object): number => Object.values(one).map(cellOf).filter(isValue).length;
  const inner = Object.entries(outer).filter(([, one]) => isObject(one) && valuesIn(one) > 0);
  const [key, object] = inner[0] ?? ["", outer];
  const isClear = inner.length < 2 && (!key || valuesIn(object) > valuesIn(outer));
  if (lists.length > 0 || !isClear || Object.values(object).some(isObject)) {
    const found = names.slice(0, 12).map(quote).join(", ") || "none";
    throw new Stop(`JSON must hold one array of prices or records; this has ${found}`);
  }
  const rows = Object.entries(object).map(([name, value]) => [nameOf(name), cellOf(value)]);
  if (!key && isRecord(rows, settings)) return toGrid([root]);
  return Object.assign(toGrid(rows), { names: ["id", nameOf(key) || "price"], header: false });
}

/** {"pr": 400, "took": 71} is one record, and {"lint": 5, "test": 7} is two guesses. */
function isRecord(fields: string[][], settings: Settings): boolean {
  const given = COLUMN_SETTINGS.map((setting) => settings[setting]?.toLowerCase());
  if (fields.some(([key]) => /\D/.test(key) && given.includes(key.toLowerCase()))) return true;
  const keys = fields.filter(([, cell]) => isValue(cell)).map(([key]) => key);
  const hasSigns = keys.filter(namesPrice).length === 1 || keys.some(namesId);
  if (!hasSigns || keys.length > WIDEST_RECORD || settings.label === "1") return false;
  const others = keys.filter((key) => namesPrice(key) || !(namesId(key) || namesLabel(key)));
  if (settings.column || (others.length === 1 && namesPrice(others[0]))) return true;
  const ways = others.map((key): Way => ({ setting: "column", value: key, name: key }));
  const problem = "each key may be a guess, or a field of one record";
  throw new Stop(problem, [{ setting: "label", value: "1", name: "the keys" }, ...ways]);
}

function toGrid(items: unknown[]): Grid {
  const grid = new Grid("", "item");
  const columns = new Map<string, number>();
  grid.rows = items.map((item) => {
    checkLimit("cells", columns.size * items.length);
    const row = Array<string>(columns.size).fill("");
    for (const [key, value] of isObject(item) ? fieldsOf(item) : [["0", item] as const]) {
      if (isObject(value)) continue;
      if (!columns.has(key)) columns.set(key, columns.size);
      row[columns.get(key) ?? 0] = cellOf(value);
    }
    return row;
  });
  grid.lines = items.map((_, index) => index + 1);
  grid.isList = !items.some(isObject);
  // Arrays are rows, of which the first may be a header.
  if (!items.every(Array.isArray)) grid.header = false;
  if (grid.header === false && !grid.isList) grid.names = [...columns.keys()];
  return grid;
}

/** A record's fields. Those of an object inside it have names such as "commit.sha". */
function fieldsOf(record: object): [string, unknown][] {
  return Object.entries(record).flatMap(([key, value]): [string, unknown][] =>
    isObject(value) && !Array.isArray(value)
      ? Object.entries(value).map(([inner, item]) => [`${key}.${inner}`, item])
      : [[key, value]],
  );
}

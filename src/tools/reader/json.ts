// JSON and JSON Lines: prices, records, or names with their prices, alone or under one key.

import { InputError, quote } from "../errors.js";
import type { Settings } from "./doubt.js";
import { Grid } from "./grid.js";
import { cellOf, isObject, namedPrices } from "./json-names.js";
import { judgeObject } from "./json-record.js";
import { checkLimit } from "./text.js";

/** A bracket opens JSON, unless it opens a title or a label, as in "[draft]" or "[1.0] a,8". */
const OPENING = /^(?![[{][^[\]{}"\n]*[\]}],? *[^\s,])(\{|\[(?!\p{L})|\[(null|true|false|NaN|Inf))/u;

/** `asFloats` reads a record's 3.10 as 3.1. */
export function readJson(
  source: string,
  settings: Settings,
  asFloats = false,
): Grid | number[] | undefined {
  if (!OPENING.test(/^ *(?!#|\/\/|```)(\S.*)/m.exec(source)?.[1] ?? "")) return undefined;
  const text = source.replace(/^ *(#|\/\/|```).*/gm, "");
  // Valid JSON has a comma between brackets, so where a line break alone parts them, a value ends.
  const parts = text.split(/(?=[[{])(?<=[\]}][ \t]*\n\s*)/);
  const lines = [1];
  for (const part of parts) lines.push(lines[lines.length - 1] + breaksIn(part));
  const values = parts.map((part, i) => parse(part, lines[i]));
  const [root] = values;
  const isPrice = (item: number): boolean => Number.isFinite(item) && item >= 0;
  if (values.length === 1 && Array.isArray(root) && root.length && root.every(isPrice)) return root;

  const items = asFloats ? values : parts.map((part) => JSON.parse(withNumbersQuoted(part)));
  lines[0] += breaksIn(text.slice(0, text.search(/\S/)));
  if (items.length > 1) return toGrid(items, lines);
  if (Array.isArray(root)) return toGrid(items[0]);
  const named = namedPrices(withNumbersQuoted(text));
  if (!named) return fromObject(items[0]);
  const { isRecord, doubt } = judgeObject(named.rows, settings, named.heading !== "");
  if (isRecord) return Object.assign(fromObject(items[0]), { objectDoubt: doubt });
  const facts = { names: ["", named.heading], header: false, column: "2", objectDoubt: doubt };
  return Object.assign(toGrid(named.rows), facts);
}

/** Valid JSON whose numbers are strings, as they are spelt, since the label 3.10 is not 3.1. */
function withNumbersQuoted(json: string): string {
  const text = json.replaceAll("\\\\", "\\u005c").replaceAll('\\"', "\\u0022");
  return text.replace(/"[^"]*"|(-?\d[-+.\deE]*)/g, (all, number) => (number ? `"${all}"` : all));
}

function parse(text: string, line: number): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const [reason, position] = (error as Error).message.split(/(?: in JSON)? at position /);
    const end = position ? Number.parseInt(position, 10) : text.search(/\S/);
    const isPlaced = position || !text.trim().includes("\n");
    const place = isPlaced ? `line ${line + breaksIn(text.slice(0, end))}: ` : "";
    throw new InputError(`${place}this is not valid JSON (${reason})`);
  }
}

/** An object holds one list of records, or a list for each column, or else is one record itself. */
function fromObject(root: object): Grid {
  if (!Object.values(root).some(isObject)) return toGrid([root]);
  const lists = fieldsOf(root).filter(([, value]) => Array.isArray(value)) as [string, unknown[]][];
  const tables = lists.filter(([, list]) => list.some(isObject));
  if (tables.length === 1) return toGrid(tables[0][1]);
  const names = lists.map(([key]) => key);
  if (tables.length > 0 || new Set(lists.map(([, list]) => list.length)).size !== 1) {
    const found = names.slice(0, 12).map(quote).join(", ") || "none";
    throw new InputError(`JSON must hold one array of prices or records; this has ${found}`);
  }
  const rows = lists[0][1].map((_, row) => lists.map(([, list]) => list[row]));
  return Object.assign(toGrid(rows), { names, header: false, isList: true });
}

function toGrid(items: unknown[], lines?: number[]): Grid {
  const grid = new Grid();
  const columns = new Map<string, number>();
  grid.rows = items.map((item) => {
    checkLimit("cells", columns.size * items.length);
    const row = Array<string>(columns.size).fill("");
    for (const [key, value] of isObject(item) ? fieldsOf(item) : [["0", item] as const]) {
      if (!columns.has(key)) columns.set(key, columns.size);
      row[columns.get(key) ?? 0] = cellOf(value);
    }
    return row;
  });
  grid.lines = lines ?? items.map((_, index) => index + 1);
  grid.noun = lines ? "line" : "item";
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

const breaksIn = (text: string): number => text.split("\n").length - 1;

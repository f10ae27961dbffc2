// JSON and JSON Lines: a list of prices, or records, alone or under one key.

import { InputError, quote } from "../errors.js";
import { Grid } from "./grid.js";
import { REMARK } from "./shapes.js";

/** A bracket opens JSON, unless it opens a title or a label, as in "[draft]" or "[1.0] a,8". */
const OPENING = /^(?![[{][^[\]{}"\n]*[\]}],? *[^\s,])(\{|\[(?!\p{L})|\[(null|true|false|NaN|Inf))/u;

/** A list of plain numbers needs no further rule, so it comes back as it is. */
export function readJson(source: string): Grid | number[] | undefined {
  if (!OPENING.test(/^ *(?!#|\/\/|```)(\S.*)/m.exec(source)?.[1] ?? "")) return undefined;
  const text = source.replace(/^ *(#|\/\/|```).*/gm, (line, mark) =>
    mark === "//" || REMARK.test(line.trim()) ? "" : line,
  );
  const { values, lines } = parse(text);
  if (values.length > 1) return toGrid(values, lines);

  const [root] = values;
  if (!Array.isArray(root)) return fromObject(root as object);
  if (root.every(isObject) || root.every((item) => typeof item === "string")) return toGrid(root);
  const bad = root.findIndex((item) => !Number.isFinite(item) || item < 0);
  if (bad < 0) return root;
  // Every earlier item is a number, so every earlier comma ends an item.
  const before = text.split(",", bad + 1);
  const line = countLines([...before.slice(0, bad), /^[\s[]*/.exec(before[bad])].join());
  throw new InputError(`line ${line}: price ${bad + 1} ${faultOf(root[bad])}`);
}

function faultOf(item: unknown): string {
  if (typeof item === "number") return item < 0 ? `is negative: ${item}` : "is too large";
  if (typeof item === "string") return `is the string ${quote(item)}, not a number`;
  return `is ${isObject(item) ? "an array or object" : item}, not a number`;
}

/** Valid JSON has a comma between brackets, so where a line break alone parts them, a value ends. */
function parse(text: string): { values: unknown[]; lines: number[] } {
  const lines: number[] = [];
  let line = 1;
  const values = text.split(/(?<=[\]}])(?=[ \t]*\n\s*[[{])/).map((part) => {
    const lineAt = (position: number): number => line + countLines(part.slice(0, position)) - 1;
    lines.push(lineAt(part.search(/\S/)));
    try {
      const value: unknown = JSON.parse(part);
      line = lineAt(part.length);
      return value;
    } catch (error) {
      const { message } = error as Error;
      const position = /position (\d+)/.exec(message)?.[1] ?? (line > 1 && part.search(/\S/));
      const place = position === false ? "" : `line ${lineAt(Number(position))}: `;
      throw new InputError(
        `${place}this is not valid JSON (${message.replace(/ at position.*/, "")})`,
      );
    }
  });
  return { values, lines };
}

/** An object holds one list of records, or a list for each column, or else is one record itself. */
function fromObject(root: object): Grid {
  const lists = Object.entries(root).filter(([, value]) => Array.isArray(value));
  if (lists.length === 0) return toGrid([root]);
  const tables = lists.filter(([, list]) => list.some(isObject));
  if (tables.length === 1) return toGrid(tables[0][1]);
  const [[, first]] = lists;
  if (tables.length > 0 || lists.some(([, list]) => list.length !== first.length)) {
    const keys = lists.slice(0, 12).map(([key]) => quote(key));
    throw new InputError(`more than one key holds a list (${keys.join(", ")}); keep only one`);
  }
  const rows = first.map((_: unknown, i: number) => lists.map(([, list]) => list[i]));
  const names = lists.map(([key]) => key);
  return Object.assign(toGrid(rows), { names, header: false, isList: true });
}

function toGrid(items: unknown[], lines?: number[]): Grid {
  const grid = new Grid();
  const columns = new Map<string, number>();
  items.forEach((item, index) => {
    const row: string[] = [];
    for (const [key, value] of isObject(item) ? fieldsOf(item) : [["0", item] as const]) {
      if (!columns.has(key)) columns.set(key, columns.size);
      row[columns.get(key) ?? 0] = isObject(value) ? "" : String(value ?? "").trim();
    }
    grid.add(
      Array.from(row, (cell) => cell ?? ""),
      lines?.[index] ?? index + 1,
    );
  });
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

function isObject(value: unknown): value is object {
  return value instanceof Object;
}

function countLines(text: string): number {
  return text.split("\n").length;
}

// JSON and JSON Lines: a list of prices, or records, alone or under one key.

import { InputError, quote } from "../errors.js";
import { Grid } from "./grid.js";
import { REMARK } from "./shapes.js";

/** A bracket opens JSON, unless it opens a title or a label, as in "[draft]" or "[1.0] a,8". */
const OPENING = /^(?![[{][^[\]{}"\n]*[\]}],? *[^\s,])(\{|\[(?!\p{L})|\[(null|true|false|NaN|Inf))/u;

export function readJson(source: string): Grid | number[] | undefined {
  if (!OPENING.test(/^ *(?!#|\/\/|```)(\S.*)/m.exec(source)?.[1] ?? "")) return undefined;
  const text = source.replace(/^ *(#|\/\/|```).*/gm, (line, mark) =>
    mark === "//" || REMARK.test(line.trim()) ? "" : line,
  );
  const { values, lines } = parse(text);
  if (values.length > 1) return toGrid(values, lines);

  const [root] = values;
  if (!Array.isArray(root)) return fromObject(root as object);
  if (root.length === 0) throw new InputError("there are no prices");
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
  const parts = text.split(/(?<=[\]}])(?=[ \t]*\n\s*[[{])/);
  const lines: number[] = [];
  let line = 1;
  const values = parts.map((part): unknown => {
    const first = line;
    const lineAt = (position: number): number => first + countLines(part.slice(0, position)) - 1;
    lines.push(lineAt(part.search(/\S/)));
    line = lineAt(part.length);
    try {
      return JSON.parse(part);
    } catch (error) {
      const [reason, position] = (error as Error).message.split(
        / in JSON at position | at position /,
      );
      const only = part.trim().includes("\n") ? undefined : lines.at(-1);
      const at = position ? lineAt(Number.parseInt(position, 10)) : only;
      throw new InputError(`${at ? `line ${at}: ` : ""}this is not valid JSON (${reason})`);
    }
  });
  return { values, lines };
}

/** An object holds one list of records, or a list for each column, or else is one record itself. */
function fromObject(root: object): Grid {
  if (!Object.values(root).some(isObject)) return toGrid([root]);
  const lists = fieldsOf(root).filter((field): field is [string, unknown[]] =>
    Array.isArray(field[1]),
  );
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

// A JSON object from names to prices, alone or under one key.

import { areDates } from "./dates.js";
import { COLUMN_SETTINGS, type Settings } from "./doubt.js";
import { isDuration, isValue, shapeOf } from "./shapes.js";
import { CORNER, namesId, namesPrice } from "./vocabulary.js";

export const isObject = (value: unknown): value is object => value instanceof Object;
export const cellOf = (value: unknown): string =>
  isObject(value) ? "" : String(value ?? "").trim();

/**
 * Each name with its price, in the file's order, and the key that they stand under. In `json`, no
 * quotation mark may be escaped by a backslash.
 */
export function namedPrices(json: string, settings: Settings) {
  // Keys are numbered, or an object would move "104" to the front, and drop a key that comes again.
  let count = 0;
  const numbered = (all: string, colon?: string) => (colon ? `"${count++}:${all.slice(1)}` : all);
  const nameOf = (key: string): string => key.slice(key.indexOf(":") + 1).trim();
  let object: object = JSON.parse(json.replace(/"[^"]*"(\s*:)?/g, numbered));

  let heading = "";
  while (nests(object)) {
    const inner = onlyInnerObject(object);
    if (!inner) return undefined;
    [heading, object] = [nameOf(inner[0]), inner[1]];
  }
  const rows = Object.entries(object).map(([key, value]) => [nameOf(key), cellOf(value)]);
  return isRecord(rows, settings) ? undefined : { heading, rows };
}

const nests = (object: object): boolean => Object.values(object).some(isObject);
const amountsIn = (object: object): number =>
  Object.values(object).map(cellOf).filter(isValue).length;

/** The one object inside another that holds amounts, if it has more than stand beside it. */
function onlyInnerObject(object: object): [string, object] | undefined {
  const [inner, other] = Object.entries(object).filter(
    ([, item]) => isObject(item) && (nests(item) || amountsIn(item) > 0),
  );
  if (!inner || other || Array.isArray(inner[1])) return undefined;
  return nests(inner[1]) || amountsIn(inner[1]) > amountsIn(object) ? inner : undefined;
}

/**
 * Whether an object is one guess, as {"id": 101, "minutes": 8} is. It is if a setting names a key, or
 * if half of its fields stand out: as text, as an id, or as the only price or date.
 */
function isRecord(fields: string[][], settings: Settings): boolean {
  const given = COLUMN_SETTINGS.map((setting) => settings[setting]?.toLowerCase());
  if (fields.some(([key]) => /\D/.test(key) && given.includes(key.toLowerCase()))) return true;
  // Names such as test_time and test_id are of one family, whatever their words.
  const stems = new Set(fields.map(([key]) => key.slice(0, 4)));
  const isFamily = fields.length > 1 && stems.size === 1;
  if (isFamily && fields.every(([, cell]) => isValue(cell))) return false;

  const priced = fields.filter(([key, cell]) => namesPrice(key) || isDuration(cell));
  const dated = fields.filter(([, cell]) => areDates([cell]));
  const standsOut = (field: string[]): boolean => {
    const [key, cell] = field;
    if ([priced, dated].some((kind) => kind.length === 1 && kind[0] === field)) return true;
    return shapeOf(cell) === "text" || namesId(key) || CORNER.test(key);
  };
  return fields.filter(standsOut).length * 2 >= fields.length;
}

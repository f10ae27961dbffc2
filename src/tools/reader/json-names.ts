// A JSON object from names to prices, alone or under one key.

import { isValue } from "./shapes.js";

export const isObject = (value: unknown): value is object => value instanceof Object;
export const cellOf = (value: unknown): string =>
  isObject(value) ? "" : String(value ?? "").trim();

/**
 * Each name with its price, in the file's order, and the key that they stand under. In `json`, no
 * quotation mark may be escaped by a backslash.
 */
export function namedPrices(json: string) {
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
  return { heading, rows };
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

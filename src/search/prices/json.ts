import { InputError, quote } from "../errors.js";

export function parseJsonPrices(text: string): number[] {
  let items: unknown;
  try {
    items = JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    const place = position ? `line ${lineAt(text, Number(position))}: ` : "";
    throw new InputError(`${place}this is not valid JSON (${(error as Error).message})`);
  }
  if (!Array.isArray(items))
    throw new InputError("JSON prices must be one array, as in [8, 24, 12]");

  const bad = items.findIndex((item) => !Number.isFinite(item) || item < 0);
  if (bad < 0) return items;
  throw new InputError(`line ${lineOfItem(text, bad)}: price ${bad + 1} ${faultOf(items[bad])}`);
}

function faultOf(item: unknown): string {
  if (typeof item === "number") return item < 0 ? `is negative: ${item}` : "is too large";
  if (typeof item === "string") return `is the string ${quote(item)}, not a number`;
  return `is ${item instanceof Object ? "an array or object" : item}, not a number`;
}

/** Every earlier item is a number, so every earlier comma ends an item. */
function lineOfItem(text: string, index: number): number {
  let position = text.indexOf("[") + 1;
  for (let item = 0; item < index; item++) position = text.indexOf(",", position) + 1;
  return lineAt(text, position + text.slice(position).search(/\S/));
}

function lineAt(text: string, position: number): number {
  return text.slice(0, position).split("\n").length;
}

// A list with a price for each answer.

import { isRecord, wrongType } from "./check.js";
import type { Rules } from "./game.js";
import type { Prices, Side } from "./payment.js";
import { copyOf, isArrayLike, oneOrTwo } from "./prices.js";
import { refusal } from "./refusal.js";

/** The answers that lead to the lower side and to the higher one. */
export const SIDES = { guess: ["lower", "higher"], threshold: ["fail", "pass"] } as const;

export function checkPrices(input: unknown, rules: Rules): Prices<Float64Array> {
  if (isArrayLike(input)) return copyOf("prices", input);
  const keys = SIDES[rules];
  const form = `{ ${keys.join(", ")} }`;
  const other = rules === "guess" ? "threshold" : "guess";
  const stray = isRecord(input) && SIDES[other].find((key) => input[key] !== undefined);
  if (stray) {
    const cure = `give prices as ${form}, or rules: "${other}"`;
    throw refusal(TypeError, `"${stray}" is no answer under the ${rules} rules: ${cure}`);
  }
  if (!isRecord(input) || keys.every((key) => input[key] === undefined)) {
    throw wrongType("prices", `an array of numbers, or ${form}`, input);
  }

  const [lower, higher] = keys.map((key) => copyOf(`prices.${key}`, input[key]));
  if (lower.length !== higher.length) {
    const lengths = `${lower.length} and ${higher.length}`;
    const names = keys.map((key) => `prices.${key}`).join(" and ");
    throw refusal(RangeError, `${names} must have the same length; got ${lengths}`);
  }
  return oneOrTwo(lower, higher);
}

/** The inverse of `listFor`, under the keys of the rules. */
export function pricesBySide<List>(rules: Rules, listOn: (side: Side) => List): Prices<List> {
  const [lower, higher] = [listOn("lower"), listOn("higher")];
  return rules === "guess" ? { lower, higher } : { fail: lower, pass: higher };
}

// Checks on single values.

import { limitMet, refusal } from "./refusal.js";

export type Fields = Record<PropertyKey, unknown>;

export function checkNumber(name: string, value: unknown): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  return value + 0; // turns -0 into 0
}

export function checkInteger(name: string, value: unknown, least: number, most: number): number {
  const number = checkNumber(name, value);
  if (Number.isInteger(number) && number >= least && number <= most) return number;
  // A bound near 2^53 only keeps numbers exact, and would mislead where lower limits apply.
  const end = most > 9e15 && !(number > most) ? "up" : `to ${most}`;
  throw wrongValue(name, `an integer from ${least} ${end}`, number);
}

/** A limit on size, for a value that is otherwise well formed. */
export function tooLarge(name: string, expected: string, value: unknown): Error {
  return limitMet("size", wrongValue(name, expected, value).message);
}

/** A whole number from 1 up, with a limit. */
export function checkCount(name: string, value: unknown, most: number): number {
  if (Number.isInteger(value) && (value as number) > most) {
    throw tooLarge(name, `an integer from 1 to ${most}`, value);
  }
  return checkInteger(name, value, 1, most);
}

export function checkBigInt(name: string, value: unknown, least: bigint, most: bigint): bigint {
  if (typeof value !== "bigint")
    throw wrongType(name, "a bigint, as the game is in bigints", value);
  if (value >= least && value <= most) return value;
  throw wrongValue(name, `from ${least} to ${String(most).replace(/^10{100}$/, "10^100")}`, value);
}

/** The first of `choices` is the default. */
export function checkChoice<T extends string>(
  name: string,
  value: unknown,
  choices: readonly T[],
): T {
  if (value === undefined) return choices[0];
  if (choices.includes(value as T)) return value as T;
  const expected = `one of ${choices.map(describe).join(", ")}`;
  throw (typeof value === "string" ? wrongValue : wrongType)(name, expected, value);
}

export function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function wrongType(name: string, expected: string, value: unknown): Error {
  return refusal(TypeError, `${name} must be ${expected}; got ${describe(value)}`);
}

export function wrongValue(name: string, expected: string, value: unknown): Error {
  return refusal(RangeError, `${name} must be ${expected}; got ${describe(value)}`);
}

function describe(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (typeof value === "bigint") {
    // Writing out a million digits would take seconds.
    return BigInt.asIntN(400, value) === value ? `${value}n` : "a bigint of over 120 digits";
  }
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  return isRecord(value) ? "an object" : String(value);
}

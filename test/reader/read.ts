import { expect } from "vitest";
import { readPrices } from "../../src/tools/reader/index.js";

/** The prices and labels of a file that must be read with no doubt. */
export function read(text, settings) {
  const { prices, labels, warnings } = readPrices(text, settings);
  expect(warnings.map(({ message }) => message)).toEqual([]);
  return { prices, labels };
}

export const warningsOf = (text, settings) =>
  readPrices(text, settings).warnings.map(({ message }) => message);

import { expect } from "vitest";
import { readPrices, Stop } from "../../src/tools/reader/index.js";

export function read(text, settings) {
  const { prices, labels } = readPrices(text, settings);
  return { prices, labels };
}

/** The message of a text that must stop the reader, and its ways on, each as "setting=value". */
export function stopOf(text, settings) {
  const stop = outcomeOf(text, settings);
  expect(stop).toBeInstanceOf(Stop);
  const ways = stop.ways.map(({ setting, value }) => `${setting}=${value}`).join(" ");
  return { message: stop.message, ways };
}

export function outcomeOf(text, settings) {
  try {
    return readPrices(text, settings);
  } catch (error) {
    return error;
  }
}

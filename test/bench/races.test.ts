// The benchmark's baselines must be right, and its races honest. Nothing here looks at a time.

import { expect, test } from "vitest";
import { memoised, twoDeques } from "../../bench/baselines.js";
import { race } from "../../src/tools/race/race.js";
import { SHAPES, samplePrices } from "../../src/tools/race/shapes.js";
import { textbook } from "../../src/tools/race/textbook.js";
import { numbers, oracle } from "../support/oracle.js";

const upTo = (to) => textbook({ from: 1, to, rules: "guess", objective: "worst" });

test("the textbook solutions match the oracle", () => {
  const costs = oracle(numbers(1, 40), "guess")[0].slice(1);
  expect(numbers(1, 40).map(memoised)).toEqual(costs);
  expect(numbers(1, 40).map(upTo)).toEqual(costs);
  for (const shape of Object.values(SHAPES)) {
    const prices = samplePrices(90, shape);
    expect(twoDeques(Float64Array.from(prices))).toBe(oracle(prices, "guess")[0][90]);
  }
});

test("a race fails if the answers differ", () => {
  const answering = (answer) => () => upTo(60) && answer;
  expect(() => race({ a: answering(1), b: answering(2) })).toThrow("the answers differ: a 1, b 2");
});

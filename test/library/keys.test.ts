import { expect, test } from "vitest";
import { series, solve, solveAsync } from "../../src/index.js";

const prices = [8, 24, 12, 6];

test.each([
  [{ prices, rule: "threshold" }, "rules"],
  [{ prices, Rules: "threshold" }, "rules"],
  [{ prices, ruels: "threshold" }, "rules"],
  [{ to: 1e9, price: (k) => k * k }, "prices"],
  [{ prizes: prices }, "prices"],
  [{ form: 3, to: 10 }, "from"],
  [{ FROM: 3, to: 10 }, "from"],
  [{ too: 10 }, "to"],
])("a near miss in %j names %s", (game, meant) => {
  expect(() => solve(game)).toThrow(TypeError);
  expect(() => solve(game)).toThrow(`did you mean ${meant}?`);
});

test.each([
  [{ from: 3 }, /^from is not an option: it belongs in a game/],
  [{ to: 3 }, /^to is not an option/],
  [{ prices }, /^prices is not an option/],
  [{ rule: "threshold" }, /^rule is not an option: rules belongs in a game/],
])("%j is no option", async (options, message) => {
  for (const call of [solve, series]) {
    expect(() => call(5, options)).toThrow(TypeError);
    expect(() => call(5, options)).toThrow(message);
  }
  await expect(solveAsync(5, options)).rejects.toThrow(message);
});

test("other keys are ignored, and so is a near miss beside the key itself", () => {
  const extras = { id: 1, top: 2, no: 3, name: "x", rule: undefined, fromage: 4, roles2: 5 };
  expect(solve({ prices, ...extras }, extras).cost).toBe(20);
  const settings = { from: 1, to: 100, backend: "js" };
  expect(solve(settings.to, settings).cost).toBe(400);
  expect(solve({ prices, price: 5, rules: "threshold", rule: "mine" }).cost).toBe(42);
});

test("a solution, as a game, is that step's own game", async () => {
  const whole = solve({ from: 0, prices: [9, ...prices, 0.5, 70], rules: "threshold" });
  for (const step of [whole, whole.lower(), whole.higher(), solve(100).lower()]) {
    const { from, to, rules, cost } = step;
    expect(solve(step)).toMatchObject({ from, to, rules, cost });
    expect(await solveAsync(step, { backend: "js" })).toMatchObject({ from, to, rules, cost });
  }
});

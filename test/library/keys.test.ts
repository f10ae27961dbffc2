import { expect, test } from "vitest";
import { getMoneyAmount, search, series, solve, solveAsync } from "../../src/index.js";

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

test.each([
  [{ method: "cubic" }, /^method is not part of a game: .+ as in solve\(game, { method }\)$/],
  [{ backend: "js" }, /as in solve\(game, { backend }\)$/],
  [{ backEnd: "js" }, /^backEnd is not part of a game: backend belongs in the options/],
  [{ maxMemory: 1e6 }, /as in solve\(game, { maxMemory }\)$/],
  [{ method: "cubic", cost: 16 }, /^method is not part of a game/],
  [{ maxMemory: 1e6, cost: 16, guess: 7 }, /^maxMemory is not part of a game/],
])("%j is refused in a game", async (keys, message) => {
  const game = { to: 10, ...keys };
  const error = {
    name: "TypeError",
    code: "ERR_HILO_INPUT",
    message: expect.stringMatching(message),
  };
  expect(() => solve(game)).toThrow(message);
  await expect(solveAsync(game, { id: 1 })).rejects.toMatchObject(error);
  await expect(search(game)).rejects.toMatchObject(error);
});

test.each([
  ["signal", AbortSignal.abort(), solveAsync, solve],
  ["onProgress", () => {}, solveAsync, solve],
  ["trials", [{ guess: 7, answer: "lower" }], search, solveAsync],
])("%s in a game is refused only where it is an option", async (key, value, takes, ignores) => {
  const game = { to: 10, [key]: value };
  await expect(takes(game)).rejects.toThrow(`as in ${takes.name}(game, { ${key} })`);
  await expect(search(game)).rejects.toThrow(TypeError);
  expect((await ignores(game)).cost).toBe(16);
});

test.each([
  [{ lastFails: true }, "leave the last guess out"],
  [{ last_fails: true }, "leave the last guess out"],
  [{ failPrice: 0 }, "prices: { pass, fail }"],
  [{ failPrices: prices }, "prices: { pass, fail }"],
  [{ findFix: true }, 'swap "pass" and "fail"'],
])("the command's %j says what to write, in a game and among the options", (flag, cure) => {
  const game = { prices, rules: "threshold" };
  for (const call of [() => solve({ ...game, ...flag }), () => solve(game, flag)]) {
    expect(call).toThrow(TypeError);
    expect(call).toThrow(cure);
  }
});

test.each([
  ["maxMemroy", "maxMemory", (options) => solve(10, options)],
  ["max_memory", "maxMemory", (options) => series(10, options)],
  ["Backend", "backend", (options) => getMoneyAmount(10, options)],
  ["metod", "method", (options) => solve({ to: 10, ...options }, { to: 10, ...options })],
  ["singal", "signal", (options) => solveAsync(10, options)],
  ["onprogress", "onProgress", (options) => solve(10).playAsync(1, options)],
  ["trails", "trials", (options) => search(10, options)],
])("the option %s names %s", async (key, meant, call) => {
  const message = `there is no option "${key}": did you mean ${meant}?`;
  await expect(async () => call({ [key]: 1 })).rejects.toMatchObject({
    name: "TypeError",
    message,
  });
});

test("one object may serve as both the game and the options", async () => {
  const both = { prices, rules: "threshold", method: "cubic", backend: "js", maxMemory: 1e6 };
  expect(solve(both, both)).toMatchObject({ cost: 42, method: "cubic", backend: "js" });
  expect(solve(both, { ...both, backend: "wasm" }).backend).toBe("wasm");
  const saved = { ...both, trials: [{ guess: 2, answer: "pass" }], onProgress() {} };
  expect((await search(saved, saved)).first).toBe(3);
});

test("getMoneyAmount takes the options, and ignores the index that map passes", () => {
  expect(getMoneyAmount(100n, { method: "cubic", backend: "js" })).toBe(400n);
  expect(() => getMoneyAmount(1000, { method: "cubic", maxMemory: 1000 })).toThrow("maxMemory");
  expect(() => getMoneyAmount(10, { rules: "threshold" })).toThrow("belongs in a game");
  expect([1, 2, 10].map(getMoneyAmount)).toEqual([0, 1, 16]);
});

test("a posted solution of a range is still its game", () => {
  const posted = structuredClone(solve(100, { method: "cubic", backend: "js" }));
  expect(solve(posted)).toMatchObject({ cost: 400, backend: "wasm" });
});

test("other keys are ignored, and so is a near miss beside the key itself", () => {
  const extras = { id: 1, top: 2, no: 3, name: "x", rule: undefined, fromage: 4, roles2: 5 };
  expect(solve({ prices, ...extras }, extras).cost).toBe(20);
  expect(solve({ prices, lastFails: false, method: undefined }).cost).toBe(20);
  expect(solve(10, { method: "cubic", methods: [] }).method).toBe("cubic");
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

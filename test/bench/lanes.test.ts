// The lanes that a race names are those that the kernel is started with.

import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { LANES, lanesOf, widen, widerLanes } from "../../src/tools/race/lanes.js";
import { anyMagnitude, RULES } from "../support/oracle.js";

let started = "";

/** A library of its own, whose instances say which lanes their kernels start with. */
vi.resetModules();
const { solve } = await import("../../src/index.js");

class Watched {
  exports;
  constructor(module, imports) {
    const { exports } = new Instance(module, imports);
    const [cubicStart, prunedStart] = [exports.cubicStart, exports.prunedStart].map(
      (start) =>
        (...frame) => {
          started = LANES[Math.log2(frame[4]) - 1];
          start(...frame);
        },
    );
    this.exports = { ...exports, cubicStart, prunedStart };
  }
}

const { Instance } = WebAssembly;
WebAssembly.Instance = Watched;
afterAll(() => {
  WebAssembly.Instance = Instance;
  vi.resetModules();
});

function run(game, method = "cubic") {
  const { cost } = solve(game, { method, backend: "wasm" });
  return { cost, lanes: started };
}

const games = fc
  .record({
    shares: fc.array(fc.nat(100), { minLength: 1, maxLength: 70, size: "max" }),
    top: anyMagnitude(1e10),
    kind: fc.constantFrom("range", "list", "fractions", "two prices"),
    rules: fc.constantFrom(...RULES),
    objective: fc.constantFrom("worst", "average"),
  })
  .map(({ shares, top, kind, ...terms }) => {
    if (kind === "range") return { from: top, to: top + shares.length, ...terms };
    const list = shares.map((share) => Math.round((share * top) / 100));
    const [lower, higher] = [list, list.toReversed()];
    const two = terms.rules === "guess" ? { lower, higher } : { fail: lower, pass: higher };
    const prices = { list, fractions: list.map((price) => price / 7), "two prices": two }[kind];
    return { from: 1, prices, ...terms };
  });

test("a game takes the lanes that are named, and on wider ones has the same cost", () => {
  const seen = new Set();
  const property = fc.property(games, (game) => {
    const { cost, lanes } = run(game);
    expect([lanes, run(game, "pruned").lanes]).toEqual([lanesOf(game, cost), lanes]);
    for (const wider of widerLanes(game, cost)) {
      const wide = widen(game, wider);
      expect(run(wide.game)).toEqual({ cost: cost * wide.scale, lanes: wider });
      seen.add(`${lanes} to ${wider}`);
    }
  });
  fc.assert(property, { numRuns: 400 });
  expect([...seen].sort()).toEqual(["16-bit to 32-bit", "16-bit to float", "32-bit to float"]);
});

test.each([
  [65534, "16-bit"],
  [65535, "32-bit"],
])("a cost of %d takes %s lanes", (cost, lanes) => {
  const prices = new Array(40).fill(0).with(7, cost);
  const game = { from: 1, prices, rules: "threshold", objective: "worst" };
  expect([run(game), lanesOf(game, cost)]).toEqual([{ cost, lanes }, lanes]);
});

// hilo explain: every figure that it prints, against the plain oracle.

import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { printCostTable, printExplanation } from "../../src/cli/explain.js";
import { solve } from "../../src/index.js";
import { explain } from "../../src/tools/compare/explanation.js";
import { inputOf } from "../../src/tools/model/game.js";
import { AWKWARD_LABELS, hilo, priceFile } from "../support/hilo.js";
import { numbers, RULES, twoPriceOracle } from "../support/oracle.js";

afterEach(() => vi.restoreAllMocks());

/** What the command prints of a game, with the table's cells. */
async function printed(game, print = printExplanation) {
  let text = "";
  const write = vi.spyOn(process.stdout, "write").mockImplementation((line, done) => {
    text += line;
    done();
  });
  await print({ game }, {}).finally(() => write.mockRestore());
  const lines = text.split("\n\n")[1].split("\n").slice(1);
  const rows = lines.map((line) => line.slice(2).split(/ {2,}/));
  return { text, rows, best: rows[lines.findIndex((line) => line.startsWith("*"))] };
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** From the oracle: the cost of the guesses i..j - 1, or NaN; and the parts and total of a guess. */
function oracleOf({ rules, objective, weights: given }, lower, higher) {
  const [size, extra] = [lower.length, rules === "threshold" ? 1 : 0];
  const weights = objective === "average" ? (given ?? new Array(size + extra).fill(1)) : undefined;
  const costOf = (i, j) => {
    const own = weights?.slice(i, j + extra);
    const used = own && (sum(own) > 0 ? own : own.map(() => 1));
    const table = twoPriceOracle(lower.slice(i, j), higher.slice(i, j), rules, used);
    return i < j + extra ? table[0][j - i] / (used ? sum(used) : 1) : Number.NaN;
  };
  const rowOf = (k) => {
    const parts = [costOf(0, k), costOf(k + 1, size)];
    const [a, b] = [lower[k] + parts[0] || 0, higher[k] + parts[1] || 0];
    if (!weights) return [...parts, Math.max(a, b)];
    const paid = a * sum(weights.slice(0, k + extra)) + b * sum(weights.slice(k + 1));
    return [...parts, paid / sum(weights)];
  };
  return { costOf, rowOf };
}

/** A sum is shown in full, and an average to four digits or more. */
const shownAs = (cost, { objective }) =>
  cost > 0 ? expect.closeTo(cost, objective === "worst" ? 10 : -Math.log10(cost * 1.01e-3)) : cost;

const listOf = (prices) => [{ from: 1, prices }, prices, prices];

/** Each makes a game of two drawn lists, and gives its prices on each side too. */
const KINDS = {
  "a range": ({ lower, from }) => {
    const prices = numbers(from, from + lower.length - 1);
    return [{ from, to: prices.at(-1) }, prices, prices];
  },
  "a list": ({ lower }) => listOf(lower),
  "sorted prices": ({ lower }) => listOf(lower.toSorted((a, b) => a - b)),
  fractions: ({ lower }) => listOf(lower.map((price) => price / 10)),
  "two prices": ({ lower, higher, rules }) => {
    const prices = rules === "guess" ? { lower, higher } : { fail: lower, pass: higher };
    return [{ from: 1, prices }, lower, higher];
  },
};

const drawnRows = fc.array(fc.tuple(fc.nat(40), fc.nat(40), fc.nat(2)), {
  minLength: 1,
  maxLength: 16,
  size: "max",
});

describe.each(RULES)("under the %s rules", (rules) => {
  const cases = Object.keys(KINDS).flatMap((kind) =>
    ["worst", "average", "weighted"].map((goal) => [kind, goal]),
  );

  test.each(cases)("every figure is the oracle's: %s, %s", async (kind, goal) => {
    const property = fc.asyncProperty(drawnRows, fc.nat(30), async (drawn, from) => {
      const [a, b, weights] = [0, 1, 2].map((field) => drawn.map((row) => row[field]));
      const [shape, lower, higher] = KINDS[kind]({ lower: a, higher: b, from, rules });
      const game = { ...shape, rules, objective: goal === "worst" ? "worst" : "average" };
      if (goal === "weighted") {
        game.weights = rules === "guess" ? weights : [...weights, 0];
        game.weights[from % game.weights.length]++;
      }
      const { text, rows, best } = await printed(game);
      const solution = solve(inputOf(game));

      const { costOf, rowOf } = oracleOf(game, lower, higher);
      const guesses = numbers(solution.from, solution.to);
      expect(rows.map(([guess]) => Number(guess))).toEqual(guesses);
      expect(Number(best[0])).toBe(solution.guess);
      for (const [k, [, , ...cells]] of rows.entries()) {
        expect(cells.map(Number)).toEqual(rowOf(k).map((cost) => shownAs(cost, game)));
      }

      const table = (await printed(game, printCostTable)).text.split("\n\n")[1].split("\n");
      const [headings, ...body] = table.map((line) => line.trim().split(/ {2,}/).map(Number));
      expect(headings.slice(1)).toEqual(guesses);
      expect(body).toEqual(
        guesses.map((guess, i) => [
          guess,
          ...numbers(i + 1, guesses.length).map((j) => shownAs(costOf(i, j), game)),
        ]),
      );
      expect(new Set(table.map(({ length }) => length)).size).toBe(1);

      const [, secret, paid] = /secret is (\d+|that none).+ ([\d.]+)\.\n$/.exec(text) ?? [];
      if (goal !== "worst") return void expect(text).not.toContain("dearest");
      expect(paid).toBe(best.at(-1));
      const played = solution.play(secret === "that none" ? solution.to + 1 : Number(secret));
      expect(played.paid).toBeCloseTo(twoPriceOracle(lower, higher, rules)[0][lower.length], 10);
    });
    await fc.assert(property, { numRuns: 25 });
  });
});

test("a total past 2^53 is exact", async () => {
  const prices = [1, Number.MAX_SAFE_INTEGER, 2, 9];
  const { rows } = await printed({ from: 1, prices, rules: "guess", objective: "worst" });
  expect(rows[1]).toEqual(["2", "9007199254740991", "0", "2", "9007199254740993"]);
});

test("weights too large to add weigh as their ratios do", async () => {
  const game = { from: 1, to: 3, rules: "guess", objective: "average" };
  const { rows } = await printed({ ...game, weights: [1e308, 1e308, 1e308] });
  expect(rows).toEqual((await printed(game)).rows);
});

test("a huge game has fewer neighbours, exact totals, and a secret that pays the cost", async () => {
  const game = { from: 1n, to: 10n ** 51n, rules: "guess", objective: "worst" };
  const { solution, openings, dearest } = await explain(game);
  expect([openings.length, dearest.paid]).toEqual([3, solution.cost]);
  for (const { guess, total } of openings) {
    const [lower, higher] = [solve(guess - 1n), solve({ from: guess + 1n, to: game.to })];
    expect([lower.cost, higher.cost]).toContain(total - guess);
    expect(total - guess >= lower.cost && total - guess >= higher.cost).toBe(true);
  }
});

test("it speaks in a file's labels, which stay text", () => {
  const file = priceFile(["\x1b[2Jant", ...AWKWARD_LABELS.slice(0, 2)]);
  const { stdout } = hilo("explain --prices - --rules threshold --last-fails", file);
  expect(stdout).toMatch(/^\ufffd\[2Jant\.\."double" and 'single' costs 3,/);
  expect(stdout).toMatch(/^. two words +2 +1 +0 +3$/m);
  expect(stdout).not.toContain("\x1b");
});

test("a larger game says how many guesses it leaves out, on each side", () => {
  const lines = hilo("explain 31").stdout.split("\n\n")[1].split("\n").slice(1);
  const guess = solve(31).guess;
  expect(lines.map((line) => Number(/\d+/.exec(line)))).toEqual([
    guess - 4,
    ...numbers(guess - 3, guess + 3),
    31 - guess - 3,
  ]);
  expect([lines[0], lines.at(-1)].join()).toMatch(/^( {2}… \d+ guesses left out,?){2}$/);
  expect(hilo("explain 30").stdout).not.toContain("left out");
});

test("--table takes 30 guesses, and names that limit to a wider game", () => {
  expect(hilo("explain 71..100 --table").status).toBe(0);
  const stderr = expect.stringContaining("at most 30 guesses, and this game has 31");
  expect(hilo("explain 70..100 --table")).toEqual({ stdout: "", stderr, status: 2 });
});

test.each(["", "--table"])("wide and combining letters keep their columns: explain %s", (flag) => {
  const file = priceFile(["数据库迁移", "e\u0301", "🙂", "plain"]);
  const table = hilo(`explain --prices - ${flag}`, file).stdout.split("\n\n")[1];
  const inCells = table.replace(/[数据库迁移🙂]/gu, "##").replace("\u0301", "");
  expect(new Set(inCells.split("\n").map(({ length }) => length)).size).toBe(1);
});

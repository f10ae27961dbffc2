import fc from "fast-check";
import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { search, solve, solveAsync } from "../../../src/index.js";
import { Memo, RUN, STICK } from "../../../src/lib/methods/zoom/memo.js";
import { Zoom } from "../../../src/lib/methods/zoom/search.js";
import { Sum } from "../../../src/lib/methods/zoom/sum.js";
import { bestTree, totalOf } from "../../../src/lib/methods/zoom/tree.js";
import { Heap } from "../../../src/lib/runtime/heap.js";
import { anyMagnitude, averageOracle, numbers, RULES } from "../../support/oracle.js";

const objective = "average";
const method = "zoom";

afterEach(() => vi.restoreAllMocks());

function searched(a, m, jump = undefined) {
  const memo = new Memo(m, new Heap(Infinity));
  const job = new Zoom(memo, jump);
  while (!job.step(a, m));
  expect(job.exact).toBe(true);
  return memo;
}

/** What all the secrets of from..to pay together under the threshold rules, to the last digit. */
function exactTotal(from, to) {
  if (to < from) return 0n;
  const [a, m] = [from - 1, to - from + 2];
  const range = { from: BigInt(from), to: BigInt(to), rules: "threshold" };
  return totalOf(bestTree(searched(a, m), a, m), range);
}

describe.each(RULES)("%s rules", (rules) => {
  const secretsOf = ({ from, to }) => to - from + (rules === "guess" ? 1 : 2);

  test("every step of every range in 0..200", () => {
    const table = averageOracle(numbers(0, 200), new Array(202).fill(1), rules);
    const faults = [];
    const visit = (step) => {
      if (!step) return;
      const { from, to, guess, cost } = step;
      const payers = secretsOf(step) - (rules === "guess" ? 1 : 0);
      const achieved = guess * payers + table[from][guess] + table[guess + 1][to + 1];
      const total = table[from][to + 1];
      if (cost !== total / secretsOf(step) || achieved !== total) faults.push(step);
      visit(step.lower());
      visit(step.higher());
    };
    for (const from of numbers(0, 200)) {
      for (const to of numbers(from, 200)) visit(solve({ from, to, rules, objective }, { method }));
    }
    expect(faults).toEqual([]);
  });

  test("it makes the table's guesses, at the table's costs, low and high", () => {
    const expectAlike = (step, other, depth) => {
      expect([step?.cost, step?.guess]).toEqual([other?.cost, other?.guess]);
      if (!step || depth === 0) return;
      expectAlike(step.lower(), other.lower(), depth - 1);
      expectAlike(step.higher(), other.higher(), depth - 1);
    };
    const check = (from, size) => {
      const game = { from, to: from + size - 1, rules, objective };
      const depth = size > 3000 ? 1 : 5;
      expectAlike(solve(game, { method }), solve(game, { method: "pruned" }), depth);
    };
    // Further up, the table's sums would round.
    fc.assert(fc.property(anyMagnitude(1e10), anyMagnitude(3000), check), { numRuns: 40 });
    fc.assert(fc.property(fc.nat(900), fc.integer({ min: 500, max: 2000 }), check), {
      numRuns: 10,
    });
    check(rules === "guess" ? 1 : 1234, 10000);
  });
});

describe("what the memo says of each stick is true", () => {
  const MOST = 600;

  /** The plain recurrence. It gives the least cost of a stick, if its first cut is at l. */
  function plainGame(cheaper) {
    const best = numbers(-1, MOST).map(() => new Float64Array(MOST + 2));
    const costOf = (a, m, l) => {
      const rebate = (m % 2) + (m > 2 && (l === 1 || l === m - 1) ? 2 : 0);
      return (a + l) * m - cheaper * rebate + best[a + 1][l] + best[a + l + 1][m - l];
    };
    for (const m of numbers(2, MOST + 1)) {
      for (const a of numbers(-1, MOST - m)) {
        let least = Infinity;
        for (let l = 1; l < m; l++) least = Math.min(least, costOf(a, m, l));
        best[a + 1][m] = least;
      }
    }
    return costOf;
  }
  let games = [];
  beforeAll(() => {
    games = [0, 1].map(plainGame);
  });

  function faultsOf(cells, stick) {
    const fields = Object.entries(STICK).map(([name, field]) => [name, cells[stick + field]]);
    const { CHEAPER, START, LENGTH, FIRST, LAST, HIGH, LOW, SLOPE, GAP, SLACK, RUNS, UNTIL } =
      Object.fromEntries(fields);
    // A unit has no cut, and a stick that one slice began may not be needed by the next.
    if (LENGTH === 1 || SLACK < 0) return [];
    const listed = new Map();
    for (let run = RUNS; run; run = cells[run + RUN.LATER]) {
      for (const [index, l] of numbers(cells[run + RUN.FROM], cells[run + RUN.TO]).entries()) {
        listed.set(l, cells[run + RUN.COSTS + index] - GAP);
      }
    }
    // A flat stick answers for higher starts too, where an excess may only have grown.
    const starts = UNTIL === Infinity ? [START, START + 1, MOST - LENGTH] : [START];
    return starts.flatMap((a) => {
      if (a + LENGTH > MOST) return [];
      const excessOf = (l) => games[CHEAPER](a, LENGTH, l) - (HIGH + LOW + a * SLOPE);
      const isTrue = (l) => {
        if (!listed.has(l)) return excessOf(l) > SLACK;
        return a === START ? listed.get(l) === excessOf(l) : listed.get(l) <= excessOf(l);
      };
      const cuts = numbers(FIRST, LAST);
      return Math.min(...cuts.map(excessOf)) === 0 && cuts.every(isTrue)
        ? []
        : [`at ${a}: ${fields.join(" ")}`];
    });
  }

  test.each([
    ["as it runs", undefined],
    ["with a window wherever the halves disagree", -Infinity],
  ])("%s", (_, jump) => {
    const seen = { flat: 0, windows: 0, widened: 0 };
    const { stick: add } = Memo.prototype;
    let sticks = new Set();
    vi.spyOn(Memo.prototype, "stick").mockImplementation(function (...keys) {
      const stick = add.apply(this, keys);
      sticks.add(stick);
      return stick;
    });
    for (const a of [-1, 0, 5, 33]) {
      for (const m of [...numbers(9, 40), 127, 254, 283, 508, 509, 567]) {
        sticks = new Set();
        const memo = searched(a, m, jump);
        const { cells } = memo;
        expect([...sticks].flatMap((stick) => faultsOf(cells, stick))).toEqual([]);
        for (const stick of sticks) {
          seen.flat += cells[stick + STICK.UNTIL] === Infinity;
          seen.windows += !memo.isWhole(stick);
          seen.widened += cells[stick + STICK.SLACK] > 0 && cells[stick + STICK.SLACK] < Infinity;
        }
        Memo.prototype.stick.mockClear();
      }
    }
    expect(Math.min(seen.flat, seen.widened, jump ? seen.windows : Infinity)).toBeGreaterThan(200);
  });
});

describe("past the table's reach", () => {
  const rules = "threshold";

  test.each([
    [1, 4_641_952, "where the best guess jumps"],
    [1, 8_359_397, "just past another jump"],
    [0, 987_654_321, "from 0"],
    [20_000_000, 345_678_901, "from low down"],
    [4e13, 1e14, "where totals near 2^100"],
  ])("%i..%i, %s: a total is its guess and its parts, and no rival wins", (from, to) => {
    const totalBy = (k) =>
      BigInt(k) * BigInt(to - from + 2) + exactTotal(from, k - 1) + exactTotal(k + 1, to);
    const total = exactTotal(from, to);
    const { guess, cost } = solve({ from, to, rules, objective });
    expect(totalBy(guess)).toBe(total);
    expect(cost / (Number(total) / (to - from + 2))).toBeCloseTo(1, 15);

    const perfect = 2 ** Math.floor(Math.log2((to - from) / 1.5));
    const rivals = [
      guess - 1,
      guess + 1,
      from - 1 + perfect,
      to + 1 - perfect,
      to + 1 - perfect * 2,
    ];
    for (const rival of rivals.filter((k) => k >= from)) {
      expect(totalBy(rival)).toBeGreaterThanOrEqual(total);
    }
  });

  // These come from a separate program, which shares the proof but no code.
  test.each([
    [1e6, 8956639966872n],
    [1e9, 13936681533271959339n],
    [1e14, 222379966276954405327671156919n],
  ])("the total of 1..%i, under the guess rules", (to, total) => {
    expect(exactTotal(1, to) - BigInt(to) * BigInt(to + 1)).toBe(total);
  });

  test("a part is what it would be alone, and takes no more search", () => {
    const property = fc.property(anyMagnitude(1e7), anyMagnitude(1e7), fc.nat(), (from, n, way) => {
      const steps = [solve({ from, to: from + n + 500, rules, objective })];
      const step = vi.spyOn(Zoom.prototype, "step");
      while (steps[0])
        steps.unshift((way >> steps.length) & 1 ? steps[0].lower() : steps[0].higher());
      expect(step).not.toHaveBeenCalled();
      step.mockRestore();
      for (const part of steps.slice(1)) {
        expect(solve(part)).toMatchObject({ cost: part.cost, guess: part.guess });
      }
    });
    fc.assert(property, { numRuns: 12 });
  });

  test("a search works round a skip, and promises no average until it can", async () => {
    let at = await search({ to: 1e7, rules, objective }, { maxMemory: 2e7 });
    const skipped = at.guess;
    at = await at.after("skip");
    expect([at.guess, at.remaining]).toEqual([skipped - 1, null]);
    while (at.guess !== null) at = await at.after(at.guess >= skipped + 1 ? "fail" : "pass");
    expect([at.first, at.last]).toEqual([skipped, skipped + 1]);
    expect(at.trials.length).toBeLessThan(30);
  });
});

test("sums of products are exact", () => {
  const signed = (bits) => fc.bigInt({ min: 1n - 2n ** bits, max: 2n ** bits - 1n });
  const products = fc.array(fc.tuple(signed(47n), signed(53n)), { minLength: 1, maxLength: 4 });
  const property = fc.property(products, (pairs) => {
    const sum = new Sum();
    for (const [x, y] of pairs) sum.addProduct(Number(x), Number(y / BigInt(pairs.length)));
    const cells = new Float64Array(2);
    sum.store(cells, 0);
    const exact = pairs.reduce((all, [x, y]) => all + x * (y / BigInt(pairs.length)), 0n);
    expect(BigInt(cells[0]) + BigInt(cells[1])).toBe(exact);
    expect(Math.abs(cells[1])).toBeLessThanOrEqual(2 ** 47);
  });
  fc.assert(property, { numRuns: 3000 });
});

test("it works in slices, and an abort spoils nothing", async () => {
  const game = { to: 1e9, objective };
  const controller = new AbortController();
  const onProgress = (share) => share > 0.2 && controller.abort("enough");
  const aborted = solveAsync(game, { signal: controller.signal, onProgress });
  const beside = solveAsync(game);
  await expect(aborted).rejects.toBe("enough");
  expect(await beside).toMatchObject({ guess: 463129089, method, backend: "js" });
});

test("it keeps to maxMemory, and grows as far as that allows", () => {
  const game = { to: 8_359_396, objective };
  const extend = vi.spyOn(Heap.prototype, "extend");
  expect(solve(game, { maxMemory: 2e7 }).cost).toBe(solve(game).cost);
  expect(() => solve(game, { maxMemory: 1e6 })).toThrow(/more than maxMemory/);
  expect(extend).toHaveBeenCalled();
});

test.each([
  [{ tried: 2e8 }, /gave up after it had tried 10\^8 guesses$/],
  [{ exact: false }, /could not keep its sums exact$/],
])("a search that ends with %j is an error, unless a table fits", (state, message) => {
  vi.spyOn(Zoom.prototype, "step").mockImplementation(function () {
    Object.assign(this, state);
    return !this.exact;
  });
  const error = { limit: "work", message: expect.stringMatching(message) };
  expect(() => solve({ to: 1e6, objective })).toThrow(expect.objectContaining(error));
  expect(solve({ to: 600, objective }).method).toBe("pruned");
});

test.each([
  [{ to: 400 }, {}, "cubic"],
  [{ to: 501 }, {}, "zoom"],
  [{ from: 1e14 - 9, to: 1e14 }, {}, "zoom"],
  [{ from: 1e14, to: 1e14 + 9 }, {}, "cubic"],
  [{ to: 501, weights: new Array(501).fill(1) }, {}, "pruned"],
  [{ to: 501 }, { backend: "wasm" }, "pruned"],
])("auto, case %#", (game, options, method) => {
  expect(solve({ ...game, objective }, options).method).toBe(method);
});

test.each([
  [{ to: 1e14 + 1 }, {}, /^no method finds this average: the zoom method takes .* by 10\^14$/],
  [{ to: 1e6 }, { backend: "wasm" }, /^the zoom method has no Wasm kernel; use the back end/],
  [
    { prices: new Array(70000).fill(1) },
    {},
    /average: the pruned method takes at most 65000[^;]*$/,
  ],
  [{ prices: [1, 2] }, { method }, /takes only ranges/],
  [{ to: 2, weights: [1, 2] }, { method }, /with no weights/],
  [{ to: 2, objective: "worst" }, { method }, /only the average/],
])("a refusal names one cause, case %#", (game, options, message) => {
  expect(() => solve({ objective, ...game }, options)).toThrow(message);
});

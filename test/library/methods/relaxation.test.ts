// The relaxation is not trusted. These hold that its claims are proved, and that it is of use.

import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { search, solve, solveAsync } from "../../../src/index.js";
import { checkGame } from "../../../src/lib/game/input.js";
import { Crossing } from "../../../src/lib/methods/ladder/crossing.js";
import { Ladder } from "../../../src/lib/methods/ladder/kernel.js";
import { proveBlock } from "../../../src/lib/methods/ladder/proof.js";
import { relax } from "../../../src/lib/methods/ladder/relaxation.js";
import { finish } from "../../../src/lib/runtime/job.js";
import { numbers, oracle, RULES } from "../../support/oracle.js";

/** A solution, its lower part, and so on, as far as they have two numbers. */
function leftEdge(solution, most = Infinity) {
  const steps = [];
  for (let step = solution; step && step.from < step.to && steps.length < most; ) {
    steps.push({ top: step.to, cost: step.cost, guess: step.guess });
    step = step.lower();
  }
  return steps;
}

const block = (game, claims) => finish(proveBlock(checkGame(game), claims));

/** Makes each rung too long for the range, so that the relaxation claims nothing. */
function withoutRelaxation(work) {
  const spies = ["shorter", "longer"].map((name) =>
    vi.spyOn(Crossing.prototype, name).mockReturnValue(10n ** 101n),
  );
  const result = work();
  for (const spy of spies) spy.mockRestore();
  return result;
}

afterEach(() => vi.restoreAllMocks());

describe.each(RULES)("%s rules", (rules) => {
  test("whole plays on the fallback are those of Wasm, which bisects", () => {
    const tops = fc.noBias(fc.bigInt(10n ** 9n, 10n ** 17n));
    const property = fc.property(
      tops,
      fc.bigInt(2n, 10n ** 18n),
      fc.nat(7),
      (top, share, shift) => {
        const to = top >> BigInt(shift * 3);
        const game = { from: to / share, to, rules };
        const [js, wasm] = ["js", "wasm"].map((backend) => leftEdge(solve(game, { backend })));
        expect(js).toEqual(wasm);
      },
    );
    fc.assert(property, { numRuns: 8 });
  });

  test("past Wasm, it finds what bisecting finds, and needs no skim", () => {
    for (const to of [10n ** 18n, 2n ** 80n - 1n, 2n ** 90n + 1n, 10n ** 40n]) {
      const game = { from: to / 7n, to, rules };
      const skim = vi.spyOn(Ladder.prototype, "skim");
      const steps = leftEdge(solve(game), 20);
      expect(skim).not.toHaveBeenCalled();
      expect(withoutRelaxation(() => leftEdge(solve(game), 20))).toEqual(steps);
      expect(skim).toHaveBeenCalled();
      skim.mockRestore();
    }
  });

  test("a relaxation that claims false costs changes no answer", () => {
    const game = { to: 10n ** 25n, rules };
    const expected = leftEdge(solve(game), 20);
    const { higherAtLonger } = Crossing.prototype;
    for (const error of [-1n, 1n]) {
      vi.spyOn(Crossing.prototype, "higherAtLonger").mockImplementation(function (top) {
        return higherAtLonger.call(this, top) + error;
      });
      const [claim] = finish(relax(checkGame(game), 1));
      expect(claim.cost).not.toBe(expected[0].cost);
      expect(leftEdge(solve(game), 20)).toEqual(expected);
    }
  });

  test("a true block is proved, and one false cost or top spoils it", () => {
    const game = { from: 1n, to: 10n ** 22n, rules };
    const steps = withoutRelaxation(() => leftEdge(solve(game), 24));
    expect(block(game, steps)).toEqual(steps);
    for (const [index, step] of steps.entries()) {
      for (const error of [-step.cost, -1n, 1n, 30n, step.top]) {
        const withFalse = (key) => steps.with(index, { ...step, [key]: step[key] + error });
        expect(block(game, withFalse("cost"))).toEqual([]);
        expect(block(game, withFalse("top"))).toEqual([]);
      }
    }
    expect(block(game, steps.toSpliced(5, 1))).toEqual([]);
  });

  test("over a true lower part, no false cost of a small range is proved", () => {
    const table = oracle(numbers(0, 220), rules);
    const costOf = (top) => BigInt(table[1][Number(top) + 1]);
    let proved = 0;
    for (const to of numbers(10, 220).map(BigInt)) {
      const game = { from: 1n, to, rules };
      for (let cost = costOf(to) - 20n; cost <= costOf(to) + to; cost++) {
        const top = new Ladder(game).firstGuess(cost) - 1n;
        if (top < 2n) continue;
        const claims = [
          { top: to, cost },
          { top, cost: costOf(top) },
        ];
        if (block(game, claims).length === 0) continue;
        expect(cost).toBe(costOf(to));
        proved++;
      }
    }
    expect(proved).toBeGreaterThan(200);
  });
});

test("a play proves its steps in blocks, and can be repeated", () => {
  const solution = solve(10n ** 30n);
  const probe = vi.spyOn(Ladder.prototype, "probe");
  const first = solution.play(1n);
  const whole = probe.mock.calls.filter(([, isShort]) => !isShort);
  expect(whole.length).toBeLessThan(first.guesses.length / 50);
  expect(solution.play(1n)).toEqual(first);
});

test("a search takes its steps from the blocks too", async () => {
  const expected = leftEdge(solve(10n ** 30n), 30).map(({ guess }) => guess);
  const skim = vi.spyOn(Ladder.prototype, "skim");
  let position = await search(10n ** 30n);
  for (const guess of expected) {
    expect(position.guess).toBe(guess);
    position = await position.after("lower");
  }
  expect(skim).not.toHaveBeenCalled();
});

test("Wasm takes over from the first step that it can hold", () => {
  for (let step = solve(3n * 10n ** 17n); step.to > 10n ** 16n; step = step.lower()) {
    expect(step.backend).toBe(step.to > 10n ** 17n ? "js" : "wasm");
  }
});

test("it works in slices, and an abort in a block loses nothing", async () => {
  expect([...relax(checkGame(10n ** 100n), 1)].length).toBeGreaterThan(20);
  const solution = await solveAsync(10n ** 50n);
  const controller = new AbortController();
  const onProgress = () => controller.abort("enough");
  const doomed = solution.playAsync(1n, { signal: controller.signal, onProgress });
  await expect(doomed).rejects.toBe("enough");
  expect(leftEdge(solution, 300)).toEqual(leftEdge(solve(10n ** 50n), 300));
});

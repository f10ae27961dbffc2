// What programs may rely on in a release's library.

import { createHash } from "node:crypto";
import {
  geometric,
  LONG_SHAPES,
  SHAPES,
  samplePrices,
  seededRandom,
} from "../../src/tools/race/shapes.js";

export const digest = (value) =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);

function* games() {
  const random = seededRandom(328);
  const below = (most) => Math.floor(most ** random());
  for (let count = 0; count < 40; count++) {
    const from = [1, 0, below(5e13)][count % 3];
    const to = from + below(count < 20 ? 1e3 : 5e13);
    const tables = to - from < 1e3 ? ["cubic", "quadratic"] : [];
    yield [`${from}..${to}`, { from, to }, ["auto", "budget", ...tables]];
  }
  yield ["1..10^14", { to: 1e14 }, ["auto"]];
  yield ["past 10^14", { from: 1e15, to: 1e15 + 40 }, ["cubic", "quadratic"]];

  const tables = ["auto", "cubic", "quadratic"];
  for (const shape of ["random", "few-valued", "noisy rising", "hill", "V", "fractional"]) {
    for (const size of [1, 7, 32, 33, 300]) {
      yield [`${size} ${shape}`, { from: size, prices: samplePrices(size, SHAPES[shape]) }, tables];
    }
    const rising = samplePrices(200, SHAPES[shape]).sort((a, b) => a - b);
    yield [`${shape}, sorted`, { prices: rising }, tables];
    yield [`${shape}, sorted down`, { prices: rising.toReversed() }, tables];
  }
  for (const scale of [9, 20, 70, 1e6]) {
    const prices = samplePrices(150, SHAPES.random).map((price) => price * scale);
    yield [`random times ${scale}`, { prices }, tables];
  }
  yield ["mostly free", { prices: samplePrices(90, (k) => (k % 31 ? 0 : 4)) }, tables];
  yield ["steep", { prices: geometric(1.12, 293) }, tables];
  yield ["10,000 sorted fractions", { prices: samplePrices(1e4, (k) => 30 + k / 100) }, ["auto"]];
  yield ["20,000 sorted integers", { prices: samplePrices(2e4, (k) => k >> 2) }, ["auto"]];

  const objective = "average";
  for (const to of [1, 10, 33, 700]) yield [`average of 1..${to}`, { to, objective }, ["auto"]];
  for (const shape of ["random", "few-valued", "hill", "V", "fractional"]) {
    for (const size of [20, 600]) {
      const prices = samplePrices(size, SHAPES[shape]);
      yield [`average of ${size} ${shape}`, { prices, objective }, ["auto", "cubic"]];
    }
    yield [`1,500 ${shape}`, { prices: samplePrices(1500, SHAPES[shape]) }, ["auto"]];
  }

  for (const shape of Object.keys(LONG_SHAPES)) {
    for (const size of [150, 1200]) {
      const prices = samplePrices(size, LONG_SHAPES[shape]);
      yield [`${size} ${shape}, swept`, { prices }, ["auto", "sweep"]];
    }
    const prices = samplePrices(450, LONG_SHAPES[shape]);
    const weights = samplePrices(451, SHAPES["few-valued"]);
    const weighted = (rules) => ({
      prices,
      objective,
      weights: weights.slice(+(rules === "guess")),
    });
    yield [`450 ${shape}, pruned`, { prices }, ["pruned"]];
    yield [`450 ${shape}, weighted`, weighted, ["auto", "pruned"]];
    const other = samplePrices(450, SHAPES.random, 2);
    const twoPrices = (rules) => ({
      prices: rules === "guess" ? { lower: prices, higher: other } : { fail: prices, pass: other },
    });
    yield [`450 ${shape}, two prices`, twoPrices, ["auto", "pruned", "cubic"]];
  }
}

/** The cost and the first guess, and a digest of the top of the strategy and of some plays. */
function strategyOf(solution) {
  const unfold = (step, depth) =>
    step && [
      [step.from, step.to, step.rules, step.cost, step.guess],
      depth > 0 && [unfold(step.lower(), depth - 1), unfold(step.higher(), depth - 1)],
    ];
  const { from, to, cost, guess } = solution;
  // The budget method takes seconds to play a low secret of a long range.
  const shares = to - from < 1e3 ? [0, 0.3, 0.7, 1] : [0.9, 1];
  const plays = shares.map((share) => solution.play(from + Math.floor((to - from) * share)));
  return `${cost} ${guess} ${digest([unfold(solution, 3), plays])}`;
}

export const GAMES = Object.fromEntries(
  [...games()].map(([name, game, methods]) => [
    name,
    ({ library }, backend) =>
      ["guess", "threshold"].flatMap((rules) => {
        const input = { ...(typeof game === "function" ? game(rules) : game), rules };
        return methods.map((method) => strategyOf(library.solve(input, { method, backend })));
      }),
  ]),
);

const calls = [
  "getMoneyAmount(2000)",
  "getMoneyAmount({ to: 10 })",
  "digest([...series(300000)])",
  "digest([...series(5000, { backend: 'js', method: 'cubic' })])",
  "(costs => [costs.next(), costs.return(7), costs.next()])(series(5))",
  "(costs => [costs.next(), [...costs], costs.next()])(series(3))",
  "series(5).throw(new SyntaxError())",
  "Object.keys(solve(10))",
  "solve({ to: 10, name: 'mine', id: 3, method: 'none' }, { verbose: true }).cost",
  "(both => solve(both, both).cost)({ from: 3, to: 10, backend: 'js' })",
  "solve({ ...solve(10).lower() }).cost",
  "solve({ to: 10, prices: undefined, rules: undefined }, { from: undefined }).cost",
  "solveAsync({ prices: Uint8Array.of(8, 24, 12, 6), rules: 'threshold' }).then((s) => s.cost)",
  "solveAsync(0)",
  "solveAsync(10, { signal: true })",
  "solveAsync(10, { onProgress: 1 })",
  "solveAsync(10, { signal: AbortSignal.abort(new SyntaxError()) })",
  ...["0", "1.5", "NaN", "'10'", "null"].flatMap((n) => [`solve(${n})`, `series(${n})`]),
  ...["1e15", "1e20", "{}", "[1, 2]", "{ to: 2, prices: [1] }"].map((game) => `solve(${game})`),
  ...["from: 5, to: 4", "from: -1, to: 4", "from: null, to: 4", "to: 4, rules: 'Guess'"].map(
    (keys) => `solve({ ${keys} })`,
  ),
  ...["[]", "'12'", "[1, -2]", "[1, '2']", "[Infinity]", "[2 ** 53, 2 ** 53]"].map(
    (prices) => `solve({ prices: ${prices} })`,
  ),
  ...["method: 'fast'", "method: 3", "backend: 'gpu'", "rules: 'guess'", "maxMemory: 0"].map(
    (keys) => `solve(10, { ${keys} })`,
  ),
  "solve(10, null)",
  "solve(2000, { method: 'cubic', maxMemory: 1e6 })",
  "solve(1e9, { method: 'cubic' })",
  "solve(1e6 + 1, { method: 'quadratic' })",
  "solve(1e14 + 1, { method: 'budget' })",
  "solve({ prices: [1, 3, 2] }, { method: 'budget' })",
  "solve({ prices: [1, 1.5] }, { method: 'budget' })",
  ...["0", "11", "1.5", "'3'", "3n"].map((secret) => `solve(10).play(${secret})`),
  ...["10n", "10n ** 18n", "10n ** 40n", "{ from: 10n ** 99n, to: 10n ** 99n + 500n }"].map(
    (game) =>
      `(s => [s.cost, s.guess, s.higher().guess, s.play(s.to).paid].join())(solve(${game}))`,
  ),
  "String(solve({ to: 10n ** 30n, rules: 'threshold' }).cost)",
  "String(getMoneyAmount(10n ** 100n))",
  ...["10n ** 100n + 1n", "{ from: 1, to: 5n }", "{ to: 5n, objective: 'average' }"].map(
    (game) => `solve(${game})`,
  ),
  ...["1", "100", "200000", "1e8", "0", "1.5", "1e15"].map((n) => `String(seriesSum(${n}))`),
  "seriesSumAsync(200000, { backend: 'js' }).then(String)",
  ...["[1, 0, 5, 2]", "[0.1, 0.2, 0.3, 0.4]", "[0, 0, 0, 0]", "[1, 2]"].map(
    (weights) =>
      `(s => [s.cost, s.guess, s.play(4)])(solve({ to: 4, objective: 'average', weights: ${weights} }))`,
  ),
  "solve({ to: 4, weights: [1, 1, 1, 1] })",
  "solve({ to: 4, objective: 'average' }, { method: 'quadratic' })",
  "search(10, { trials: [{ guess: 7, answer: 'lower' }, { guess: 8, answer: 'right' }] })",
  "search(10, { trials: [{ guess: 11, answer: 'lower' }] })",
  "search(10, { trials: 3 })",
  "search(10).then((at) => at.after('pass'))",
  "search(1).then((at) => at.after('right')).then((at) => at.after('right'))",
];

/** A call's result, or the type of its error. */
export const CALLS = Object.fromEntries(
  calls.map((call) => [
    call,
    async ({ library }) => {
      const run = new Function("digest", ...Object.keys(library), `return ${call}`);
      try {
        return JSON.stringify(await run(digest, ...Object.values(library)));
      } catch (error) {
        return `throws ${error.constructor.name}`;
      }
    },
  ]),
);

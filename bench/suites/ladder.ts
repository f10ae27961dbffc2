import { type BigGame, type Game, getMoneyAmount, seriesSum, solve } from "hilo-solver";
import { type Rival, race } from "../../src/tools/race/race.js";
import { onBothBackends } from "../../src/tools/race/rivals.js";
import { seededRandom } from "../../src/tools/race/shapes.js";
import { firstAnswer, inFreshProcess } from "../fresh.js";
import { type ResultTable, type Row, ratio } from "../report.js";
import { seriesReaders, solvers } from "../rivals.js";

const SIZES = [1e2, 1e4, 1e6, 1e9, 1e12, 1e14, 1e17, 1e25, 1e50, 1e100];
const MOST_BY_BUDGET = 1e14;
const MOST_ON_WASM = 1e17;

/** Too narrow for the relaxation, and so about the slowest range there is. */
const TOP_QUARTER = { from: asWritten(7.5e99), to: asWritten(1e100) };

export function* ladder(sizes?: number[]): Iterable<ResultTable> {
  yield {
    title: "The ladder method on 1..n",
    chart: { file: "ladder", by: "n" },
    rows: (sizes ?? SIZES).map((n) => {
      const rivals = solvers(n <= MOST_BY_BUDGET ? n : asWritten(n), "ladder");
      const { Wasm, fallback, budget } = race({
        Wasm: n <= MOST_ON_WASM && rivals.Wasm,
        fallback: rivals.fallback,
        budget: n <= MOST_BY_BUDGET && solvers(n, "budget").Wasm,
      });
      return { n, Wasm, fallback, "budget, Wasm": budget, "budget ÷ Wasm": ratio(budget, Wasm) };
    }),
  };
  if (sizes) return;

  const playing = (game: Game): Record<string, Rival> =>
    onBothBackends((backend) => solve(game, { backend }).play(1).paid);
  const playingBig = (game: BigGame): Record<string, Rival> => ({
    fallback: () => solve(game, { backend: "js" }).play(1n).paid,
  });
  const adding = (n: number): Record<string, Rival> =>
    onBothBackends((backend) => seriesSum(n, { backend }));
  yield {
    title: "A narrow range, plays and the series",
    rows: [
      row("the top quarter of 10^100", { fallback: solvers(TOP_QUARTER).fallback }),
      row("play(1) of 10^14", playing(1e14)),
      row("play(1) of 10^30", playingBig(10n ** 30n)),
      row("play(1) of 10^50", playingBig(10n ** 50n)),
      row("series(200000), read", seriesReaders(200000)),
      row("seriesSum(10^9)", adding(1e9)),
      row("seriesSum(10^11)", adding(1e11)),
    ],
  };

  yield { title: "A script's first answer, with the loading", rows: [firstAndWarm(1e12)] };
  yield { title: "The sum of the series in a fresh process", rows: [1e9, 1e12].map(firstSum) };
  yield { title: "A thousand seeded ranges with tops near 10^12", rows: [slowestRange()] };
}

/** 1e100 means 10^100, and not the float that is nearest to it. */
function asWritten(n: number): bigint {
  const [digits, exponent] = n.toExponential().replace(".", "").split("e+");
  return BigInt(digits.padEnd(Number(exponent) + 1, "0"));
}

function row(name: string, rivals: Record<string, Rival>): Row {
  const yardsticks = { unit: solvers(1e14, "budget").Wasm };
  const { Wasm, fallback, unit } = race(rivals, { yardsticks });
  return { case: name, Wasm, fallback, units: ratio(Wasm ?? fallback, unit) };
}

function firstAndWarm(n: number): Row {
  const { warm } = race({ warm: () => getMoneyAmount(n) });
  return { n, import: firstAnswer(n, "module"), require: firstAnswer(n, "commonjs"), warm };
}

function firstSum(n: number): Row {
  const { times, bytes } = inFreshProcess("seriesSum", n, { backend: "wasm" }, 1);
  return { n, ms: times[0], "memory, MB": bytes / 1e6 };
}

function slowestRange(): Row {
  const random = seededRandom(1);
  const timed = Array.from({ length: 1000 }, () => {
    const to = Math.floor(1e12 * (0.5 + random()));
    const game: Game = { from: Math.floor(to * random() ** 4), to };
    const start = performance.now();
    solve(game, { backend: "wasm" });
    return { game, ms: performance.now() - start };
  }).sort((a, b) => b.ms - a.ms);

  // One timing is noisy, so the slowest few race again.
  const suspects = timed.slice(0, 10).map(({ game }, index) => [index, solvers(game).Wasm]);
  const yardsticks = Object.fromEntries(suspects);
  const { whole, ...others } = race({ whole: solvers(1e12).Wasm }, { yardsticks });
  const slowest = Object.values(others).reduce((a, b) => (b.ms > a.ms ? b : a));
  return { "1..10^12": whole, slowest, "slowest ÷ 1..10^12": ratio(slowest, whole) };
}

// How the methods hold up beyond the headline cases. All on Wasm.

import { type Game, type Method, solve } from "hilo-solver";
import { inFreshProcess } from "../fresh.js";
import { race, summarise } from "../race.js";
import { type Row, ratio, type Table } from "../report.js";
import { solving, summing, unfolding } from "../rivals.js";
import { pricesOf, SHAPES, seededRandom } from "../shapes.js";

export function* scaling(sizes = [1e4, 1e5, 1e6]): Iterable<Table> {
  yield {
    title: "Random prices, and the series",
    rows: sizes.map((n) => {
      const game = { prices: pricesOf(n, SHAPES.random) };
      const { bytes } = inFreshProcess(game, { backend: "wasm" }, 1);
      const times = race({ "n prices": solving(game).Wasm }, { "series(n)": summing(n).Wasm });
      return { n, "n prices": times["n prices"], MB: bytes / 1e6, "series(n)": times["series(n)"] };
    }),
  };

  yield {
    title: "The two table methods on short lists",
    rows: [8, 32, 128, 512].flatMap((n) => [crossover(n, "random"), crossover(n, "V")]),
  };

  yield {
    title: "Unfolding a whole strategy",
    rows: [
      unfold("cubic", "random", pricesOf(2000, SHAPES.random)),
      unfold("cubic", "equal", new Array(2000).fill(1)),
      unfold("cubic", "zero", new Array(2000).fill(0)),
      unfold("quadratic", "random", pricesOf(10000, SHAPES.random)),
      unfold("quadratic", "V", pricesOf(10000, SHAPES.V)),
      unfold("quadratic", "zero but for one", new Array(10000).fill(0).with(7000, 5)),
    ],
  };

  yield { title: "A thousand seeded ranges with tops near 10^12", rows: [slowestRange()] };
}

function crossover(n: number, shape: keyof typeof SHAPES): Row {
  const game = { prices: pricesOf(n, SHAPES[shape]) };
  const times = race({
    cubic: solving(game, "cubic").Wasm,
    quadratic: solving(game, "quadratic").Wasm,
  });
  return { n, prices: shape, ...times };
}

function unfold(method: Method, name: string, prices: number[]): Row {
  const { one, all } = race({
    one: solving({ prices }, method).Wasm,
    all: unfolding({ prices }, method),
  });
  return {
    method,
    prices: `${prices.length} ${name}`,
    "one solve": one,
    unfolded: all,
    ratio: ratio(all, one),
  };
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
  const suspects = timed.slice(0, 10).map(({ game }, index) => [index, solving(game).Wasm]);
  const { whole, ...others } = race({ whole: solving(1e12).Wasm }, Object.fromEntries(suspects));
  const slowest = Object.values(others).reduce((a, b) => (b.ms > a.ms ? b : a));
  const median = summarise(timed.map(({ ms }) => ms));
  return { "1..10^12": whole, median, slowest, "slowest ÷ 1..10^12": ratio(slowest, whole) };
}

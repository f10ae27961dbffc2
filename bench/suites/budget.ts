import { type Game, solve } from "hilo-solver";
import { inFreshProcess } from "../fresh.js";
import { race, type Timing } from "../race.js";
import { type Row, ratio, type Table } from "../report.js";
import { solving, summing } from "../rivals.js";
import { geometric, pricesOf, SHAPES } from "../shapes.js";

export function* budget(sizes = [1e2, 1e4, 1e6, 1e9, 1e12, 1e14]): Iterable<Table> {
  const { yardstick } = race({ yardstick: solving(2000, "cubic").Wasm });
  const columns = ({ Wasm, fallback }: Record<string, Timing>): Row => ({
    Wasm,
    fallback,
    "fallback ÷ Wasm": ratio(fallback, Wasm),
    yardsticks: ratio(Wasm, yardstick),
  });

  yield {
    title: "The budget method on 1..n",
    chart: { file: "budget", by: "n" },
    rows: sizes.map((n) => ({ n, ...columns(race(solving(n, "budget"))) })),
  };

  const n = Math.max(...sizes);
  const { times, bytes } = inFreshProcess(n, { backend: "wasm" }, 1);
  yield {
    title: "The first budget call in a fresh process",
    rows: [{ n, ms: times[0], "memory, MB": bytes / 1e6 }],
  };

  const squares = Float64Array.from({ length: 1e7 }, (_, k) => k * k);
  const sorted = Float64Array.from(pricesOf(1e6, SHAPES.random)).sort();
  yield {
    title: "Sorted prices, and the series",
    rows: [
      { case: "10^6 random prices, sorted", ...columns(race(solving({ prices: sorted }))) },
      { case: "10^7 prices k²", ...columns(race(solving({ prices: squares }))) },
      { case: "series(200000)", ...columns(race(summing(200000))) },
    ],
  };

  yield {
    title: "Steep prices floor(ratio^k), which meet the work cap",
    rows: [steep(1.12, 293), steep(1.04, 848), steep(1.014, 2393)],
  };
}

function steep(base: number, size: number): Row {
  const game: Game = { prices: geometric(base, size) };
  const times = race({ auto: solving(game).Wasm, quadratic: solving(game, "quadratic").Wasm });
  return { ratio: String(base), prices: size, "auto picks": solve(game).method, ...times };
}

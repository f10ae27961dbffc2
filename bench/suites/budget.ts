import { type Game, solve } from "hilo-solver";
import { geometric, SHAPES, samplePrices } from "../../src/tools/race/shapes.js";
import { type ResultTable, type Row, raced, solvers } from "../suite.js";

export function* budget(sizes?: number[]): Iterable<ResultTable> {
  yield {
    title: "The budget method on 1..n",
    rows: (sizes ?? [1e3, 1e7, 1e13]).map((n) => ({ n, ...columns(n) })),
  };
  if (sizes) return;

  const cents = Float64Array.from({ length: 1e6 }, (_, k) => 3001 + k);
  const lists = {
    "10^6 random prices, sorted": Float64Array.from(samplePrices(1e6, SHAPES.random)).sort(),
    "10^6 prices 3001, 3002, …": cents,
    "10^6 prices 30.01, 30.02, …": cents.map((price) => price / 100),
    "10^7 prices k²": Float64Array.from({ length: 1e7 }, (_, k) => k * k),
  };
  yield {
    title: "Sorted prices",
    rows: Object.entries(lists).map(([name, prices]) => ({ case: name, ...columns({ prices }) })),
  };

  yield {
    title: "Steep prices floor(ratio^k), which meet the work cap",
    rows: [steep(1.12, 293), steep(1.04, 848), steep(1.014, 2393)],
  };
}

function columns(game: Game): Row {
  return raced(solvers(game, "budget"), "fallback ÷ Wasm");
}

function steep(base: number, size: number): Row {
  const game: Game = { prices: geometric(base, size) };
  const rivals = { auto: solvers(game).Wasm, quadratic: solvers(game, "quadratic").Wasm };
  const times = raced(rivals, "auto ÷ quadratic");
  return { ratio: String(base), prices: size, "auto picks": solve(game).method, ...times };
}

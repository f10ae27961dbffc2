import type { Game } from "hilo-solver";
import { race } from "../../src/tools/race/race.js";
import { LONG_SHAPES, SHAPES, samplePrices } from "../../src/tools/race/shapes.js";
import { inFreshProcess } from "../fresh.js";
import { type ResultTable, type Row, ratio } from "../report.js";
import { lanesFor, solvers } from "../rivals.js";

/** Past this size, the cubic method takes minutes in the fallback. */
const MOST_IN_TYPESCRIPT = 2000;

const SHAPED_SIZE = 3000;
const objective = "average";

export function* pruned(sizes?: number[]): Iterable<ResultTable> {
  yield {
    title: "The pruned method on the best average of 1..n",
    chart: { file: "pruned", by: "n" },
    rows: (sizes ?? [1000, 2000, 5000, 10000]).map(average),
  };
  if (sizes) return;

  const list = (shape: Parameters<typeof samplePrices>[1]): number[] =>
    samplePrices(SHAPED_SIZE, shape);
  const builds = list(LONG_SHAPES.builds);
  const timeouts = {
    prices: { pass: builds, fail: list(() => 1800) },
    rules: "threshold",
  } as const;
  const games: Record<string, Game> = {
    "random, average": { prices: list(SHAPES.random), objective },
    "fractional, average": { prices: list(SHAPES.fractional), objective },
    "builds, average": { prices: builds, objective },
    "all 0.1, average": { prices: list(() => 0.1), objective },
    "builds and a timeout, average": { ...timeouts, objective },
    "builds and a timeout, worst case": timeouts,
    "pass 2 and fail 30, worst case": {
      prices: { pass: list(() => 2), fail: list(() => 30) },
      rules: "threshold",
    },
  };
  yield {
    title: `The pruned method on ${SHAPED_SIZE} prices, on Wasm`,
    rows: Object.entries(games).map(([name, game]) => shaped(name, game)),
  };
}

function average(n: number): Row {
  const game = { to: n, objective } as const;
  const [fast, full] = [solvers(game, "pruned"), solvers(game, "cubic")];
  const small = n <= MOST_IN_TYPESCRIPT;
  const { Wasm, cubic, fallback, cubicFallback } = race({
    Wasm: fast.Wasm,
    cubic: full.Wasm,
    fallback: small && fast.fallback,
    cubicFallback: small && full.fallback,
  });
  return {
    n,
    Wasm,
    cubic,
    "cubic ÷ Wasm": ratio(cubic, Wasm),
    fallback,
    "cubic fallback": cubicFallback,
    "cubic fallback ÷ fallback": fallback && ratio(cubicFallback, fallback),
    "Wasm, ns a cell": (Wasm.ms * 1e6) / (n ** 2 / 2),
    lanes: lanesFor(game),
  };
}

function shaped(name: string, game: Game): Row {
  const { pruned, cubic } = race({
    pruned: solvers(game, "pruned").Wasm,
    cubic: solvers(game, "cubic").Wasm,
  });
  const { bytes } = inFreshProcess("solve", game, { method: "pruned", backend: "wasm" }, 1);
  return {
    game: name,
    pruned,
    cubic,
    "cubic ÷ pruned": ratio(cubic, pruned),
    MB: bytes / 1e6,
    lanes: lanesFor(game),
  };
}

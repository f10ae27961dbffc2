import { race } from "../../src/race/race.js";
import { twoDeques } from "../baselines.js";
import { inFreshProcess } from "../fresh.js";
import { ratio, type Table } from "../report.js";
import { solving } from "../rivals.js";
import { pricesOf, SHAPES } from "../shapes.js";

/** The textbook form takes 12n² bytes. */
const MOST_TEXTBOOK = 15000;

export function* quadratic(sizes = [10000]): Iterable<Table> {
  for (const n of sizes) {
    yield {
      title: `The quadratic method on ${n} prices`,
      chart: { file: "quadratic", by: "prices" },
      rows: Object.entries(SHAPES).map(([name, shape]) => {
        const prices = pricesOf(n, shape);
        const { Wasm, fallback, textbook } = race({
          ...solving({ prices }, "quadratic"),
          textbook: n <= MOST_TEXTBOOK && (() => twoDeques(Float64Array.from(prices))),
        });
        return {
          prices: name,
          Wasm,
          fallback,
          textbook,
          "textbook ÷ Wasm": ratio(textbook, Wasm),
          "fallback ÷ Wasm": ratio(fallback, Wasm),
          "Wasm, ns a cell": (Wasm.ms * 1e6) / (n ** 2 / 2),
          "Wasm, MB": inFreshProcess("solve", { prices }, { backend: "wasm" }, 1).bytes / 1e6,
        };
      }),
    };
  }
}

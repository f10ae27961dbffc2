// How `auto` holds up on the longest lists, on Wasm.

import { LONG_SHAPES, samplePrices } from "../../src/tools/race/shapes.js";
import { firstCall } from "../fresh.js";
import type { ResultTable, Row } from "../suite.js";

export function* scaling(sizes?: number[]): Iterable<ResultTable> {
  yield {
    title: "The longest lists",
    rows: sizes?.map((n) => long(n, "random")) ?? [
      long(1e6, "random"),
      long(1e6, "builds"),
      long(1e5, "walk"),
      long(1e5, "V"),
    ],
  };
}

function long(n: number, shape: keyof typeof LONG_SHAPES): Row {
  const game = { prices: samplePrices(n, LONG_SHAPES[shape]) };
  return { prices: shape, n, ...firstCall("solve", game, { backend: "wasm" }) };
}

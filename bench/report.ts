// What a suite finds.

import type { Table } from "../src/tools/race/table.js";
import type { Timing } from "../src/tools/race/timing.js";

export type { Row } from "../src/tools/race/table.js";

export interface ResultTable extends Table {
  /** Draws each timed column against this one, as `<file>.svg`. */
  chart?: { file: string; by: string };
}

export type Suite = (
  sizes?: number[],
  quick?: boolean,
) => Iterable<ResultTable> | AsyncIterable<ResultTable>;

export function ratio(slow: Timing | undefined, fast: Timing): number | undefined {
  return slow && slow.ms / fast.ms;
}

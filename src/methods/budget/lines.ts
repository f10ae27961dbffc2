// A small set of straight lines: see assembly/budget/lines.ts.

import type { Heap } from "../../runtime/heap.js";
import { TOO_DEAR } from "./bounds.js";

const MOST_LINES = 180;

export class Lines {
  private readonly slopes: Int32Array;
  private readonly values: Float64Array;
  private count = 0;

  constructor(heap: Heap) {
    this.slopes = heap.allocate(Int32Array, MOST_LINES);
    this.values = heap.allocate(Float64Array, MOST_LINES);
  }

  clearLines(): void {
    this.count = 0;
  }

  addLine(slope: number, value: number): void {
    const { slopes, values } = this;
    let line = this.count - 1;
    while (line >= 0 && slopes[line] !== slope) line--;
    if (line < 0) {
      line = this.count++;
      slopes[line] = slope;
      values[line] = value;
    } else if (value < values[line]) {
      values[line] = value;
    }
  }

  lowestAt(x: number): number {
    let lowest = TOO_DEAR;
    for (let line = 0; line < this.count; line++) {
      const value = this.values[line] + this.slopes[line] * x;
      if (value < lowest) lowest = value;
    }
    return lowest;
  }
}

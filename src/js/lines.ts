// A small set of straight lines: see assembly/lines.ts.

import { TOO_DEAR } from "./bounds.js";
import type { Memory } from "./memory.js";

const MOST_LINES = 180;

export class Lines {
  private readonly slopes: Int32Array;
  private readonly values: Float64Array;
  private count = 0;

  constructor(memory: Memory) {
    this.slopes = memory.allocate(Int32Array, MOST_LINES);
    this.values = memory.allocate(Float64Array, MOST_LINES);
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

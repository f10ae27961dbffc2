// The queue of straight runs: see assembly/series/runs.ts. A run is an index into `fields`.

import type { Heap } from "../runtime/heap.js";

export const LAST = 0;
export const COST = 1;
export const SLOPE = 2;
export const RUN = 3;

export const BATCH = 256;

export class Runs {
  known = 0;

  readonly #heap: Heap;
  #fields: Float64Array;
  #changed = 0;
  #newest = 0;
  #forgotten = -1;

  constructor(heap: Heap) {
    this.#heap = heap;
    this.#fields = heap.allocate(Float64Array, RUN * BATCH);
  }

  latest(): Float64Array {
    return this.#fields.subarray(this.#changed, this.#newest + RUN);
  }

  append(last: number, cost: number, slope: number): void {
    const fields = this.#fields;
    const newest = this.#newest;
    if (slope !== this.slopeOf(newest) || cost !== this.costIn(newest, last)) this.#newest += RUN;
    fields[this.#newest + LAST] = last;
    fields[this.#newest + COST] = cost;
    fields[this.#newest + SLOPE] = slope;
    this.known = last;
  }

  makeRoom(n: number): number {
    let moved = 0;
    if (this.#newest + RUN * BATCH >= this.#fields.length) {
      for (; this.lastOf(moved) < n; moved += RUN) this.#forgotten = this.lastOf(moved);
      this.#fields.copyWithin(0, moved, this.#newest + RUN);
      this.#newest -= moved;
      const lacking = this.#newest + (this.#newest >> 1) + RUN * (BATCH + 1) - this.#fields.length;
      if (lacking > 0) this.#fields = this.#heap.extend(this.#fields, lacking);
    }
    this.#changed = this.#newest;
    return moved;
  }

  seek(run: number, n: number): number {
    if (n <= this.#forgotten || n > this.known) {
      throw new Error("the series read a cost that it does not hold: this is a bug in hilo-solver");
    }
    while (this.lastOf(run) < n) run += RUN;
    while (run > 0 && this.lastOf(run - RUN) >= n) run -= RUN;
    return run;
  }

  costIn(run: number, n: number): number {
    return this.#fields[run + COST] + this.slopeOf(run) * (n - this.lastOf(run));
  }

  lastOf(run: number): number {
    return this.#fields[run + LAST];
  }

  slopeOf(run: number): number {
    return this.#fields[run + SLOPE];
  }
}

// The queue of straight runs: see assembly/series/runs.ts. A run is an index into `fields`.

import type { Heap } from "../runtime/heap.js";

export const LAST = 0;
export const COST = 1;
export const SLOPE = 2;
export const RUN = 3;

const LEAST_ROOM = RUN * 256;
const MOST_ROOM = RUN * 4096;

export class Runs {
  newest = 0;
  full = 0;

  readonly #heap: Heap;
  #fields: Float64Array;

  constructor(heap: Heap) {
    this.#heap = heap;
    this.#fields = heap.allocate(Float64Array, LEAST_ROOM);
  }

  /** The runs from this one to the newest. */
  from(run: number): Float64Array {
    return this.#fields.subarray(run, this.newest + RUN);
  }

  makeRoom(n: number): boolean {
    let kept = 0;
    if (this.newest + LEAST_ROOM >= this.#fields.length) {
      while (kept < this.newest && this.lastOf(kept + RUN) < n) kept += RUN;
      this.#fields.copyWithin(0, kept, this.newest + RUN);
      this.newest -= kept;
      const lacking = this.newest * 2 + LEAST_ROOM - this.#fields.length;
      if (lacking >= 0) {
        const extra = LEAST_ROOM * (Math.floor(lacking / LEAST_ROOM) + 1);
        this.#fields = this.#heap.extend(this.#fields, extra);
      }
    }
    this.full = Math.min(this.newest + MOST_ROOM, this.#fields.length - RUN * 2);
    return kept > 0;
  }

  write(before: number, last: number, cost: number, slope: number): number {
    const fields = this.#fields;
    const run = before + RUN;
    fields[run + LAST] = last;
    fields[run + COST] = cost;
    fields[run + SLOPE] = slope;
    return run;
  }

  cutAt(n: number): void {
    if (this.lastOf(this.newest) <= n) return;
    const run = this.seek(this.newest, n);
    this.newest = this.write(run - RUN, n, this.costAt(run, n), this.slopeOf(run));
  }

  seek(run: number, n: number): number {
    while (this.lastOf(run) < n) run += RUN;
    while (this.lastOf(run - RUN) >= n) run -= RUN;
    return run;
  }

  lowerAfter(run: number): number {
    return this.lastOf(run) + 1 + this.costOf(run);
  }

  costAt(run: number, n: number): number {
    return this.costOf(run) - this.slopeOf(run) * (this.lastOf(run) - n);
  }

  lastOf(run: number): number {
    return this.#fields[run + LAST];
  }

  costOf(run: number): number {
    return this.#fields[run + COST];
  }

  slopeOf(run: number): number {
    return this.#fields[run + SLOPE];
  }
}

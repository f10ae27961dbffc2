// The sum of the costs so far, exactly. Its twin, assembly/series/sum.ts, has 64-bit integers.
// BigInt is slow, so this adds in a float how far the latest costs lie above an earlier one.

import { RUN, type Runs } from "./runs.js";

export class Sum {
  #earlier = 0n;
  #floor = 0;
  #count = 0; // of the latest costs
  #twiceAbove = 0;

  add(runs: Runs, first: number, last: number): void {
    for (let run = first; run <= last; run += RUN) {
      const count = runs.lastOf(run) - runs.lastOf(run - RUN);
      const bothEnds = runs.costOf(run) * 2 - runs.slopeOf(run) * (count - 1);
      const twiceAbove = this.#twiceAbove + count * (bothEnds - this.#floor * 2);
      if (twiceAbove <= Number.MAX_SAFE_INTEGER) {
        this.#twiceAbove = twiceAbove;
        this.#count += count;
      } else {
        this.#earlier = this.total() + (BigInt(count) * BigInt(bothEnds)) / 2n;
        this.#floor = runs.costOf(run);
        this.#count = 0;
        this.#twiceAbove = 0;
      }
    }
  }

  total(): bigint {
    return this.#earlier + BigInt(this.#floor) * BigInt(this.#count) + BigInt(this.#twiceAbove / 2);
  }
}

// The costs of 1..1, 1..2, 1..3, …, a period at a time: see assembly/series/kernel.ts.

import type { Heap } from "../runtime/heap.js";
import { Barrier } from "./barrier.js";
import { Lengths } from "./lengths.js";
import { RUN, Runs } from "./runs.js";
import { Sum } from "./sum.js";

export type SeriesKernel = Pick<Series, "step" | "settle" | "latest" | "sum">;

export class Series {
  readonly #end: number;
  readonly #runs: Runs;
  readonly #lengths = new Lengths();
  readonly #barrier = new Barrier();
  readonly #sum = new Sum();
  #fresh = 0;
  #source = 0;
  #steep = 0;
  #steeper = 0;

  constructor(end: number, heap: Heap) {
    this.#end = end;
    this.#runs = new Runs(heap);
  }

  step(): number {
    const runs = this.#runs;
    if (runs.makeRoom(runs.lastOf(runs.newest) - this.#lengths.longer * 1.25 - 100)) {
      this.#source = 0;
      this.#steep = Math.max(this.#steep, runs.lastOf(0));
    }
    this.#fresh = runs.newest + RUN;
    let proved = true;
    while (proved && runs.newest < runs.full && runs.lastOf(runs.newest) < this.#end) {
      proved = this.#addPeriod(runs.full) || this.#addPeriod(runs.newest + RUN);
    }
    runs.cutAt(this.#end);
    this.#sum.add(runs, this.#fresh, runs.newest);
    return proved ? 0 : runs.lastOf(runs.newest) + 1;
  }

  settle(cost: number): void {
    const runs = this.#runs;
    const { level } = this.#lengths;
    const n = runs.lastOf(runs.newest) + 1;
    const rise = cost - runs.costOf(runs.newest);
    if (rise < level) this.#steep = n;
    if (rise <= level) this.#steeper = n;
    runs.newest = runs.write(runs.newest, n, cost, level + 1);
    this.#sum.add(runs, runs.newest, runs.newest);
  }

  /** The runs that the last step added. Valid until the next step. */
  latest(): Float64Array {
    return this.#runs.from(this.#fresh);
  }

  /** The sum of all the costs so far. */
  sum(): bigint {
    return this.#sum.total();
  }

  #addPeriod(limit: number): boolean {
    const runs = this.#runs;
    const lengths = this.#lengths;
    if (runs.lastOf(runs.newest) - lengths.longer <= this.#steep) return false;
    const copied = this.#copyLower(limit);
    const whole = copied < limit;
    const next = runs.lastOf(copied) + 1;
    if (whole && lengths.shortPath(next) > lengths.higher(next)) return false;
    const run = whole ? this.#followHigher(copied) : copied;
    if (run > runs.newest && !this.#isProved(run)) return false;

    runs.newest = run;
    if (whole && lengths.lengthen()) {
      this.#steep = Math.max(this.#steep, this.#steeper);
      this.#steeper = runs.lastOf(run);
    }
    return true;
  }

  #copyLower(limit: number): number {
    const runs = this.#runs;
    const lengths = this.#lengths;
    const shift = lengths.shorter + 1;
    let run = runs.newest;
    let source = runs.seek(Math.min(this.#source, run), runs.lastOf(run) + 1 - shift);
    for (; run < limit; source += RUN) {
      const last = runs.lastOf(source) + shift;
      const cost = runs.lowerAfter(source);
      const slope = runs.slopeOf(source) + 1;
      const over = cost - lengths.higher(last);
      if (over > 0) {
        const stop = last - Math.ceil(over / (slope - lengths.level - 1));
        if (stop > runs.lastOf(run))
          run = runs.write(run, stop, cost - slope * (last - stop), slope);
        break;
      }
      run = runs.write(run, last, cost, slope);
    }
    this.#source = source;
    return run;
  }

  #followHigher(run: number): number {
    const runs = this.#runs;
    const lengths = this.#lengths;
    const { level } = lengths;
    const shift = lengths.longer + 1;
    const first = runs.lastOf(run) + 1;
    runs.write(run, first, lengths.higher(first), level + 1);
    let source = runs.seek(this.#source, first - shift);
    while (
      source <= run &&
      runs.lowerAfter(source) <= lengths.higher(runs.lastOf(source) + shift)
    ) {
      source += RUN;
    }

    const over = runs.lowerAfter(source) - lengths.higher(runs.lastOf(source) + shift);
    const crossing = runs.lastOf(source) - Math.ceil(over / (runs.slopeOf(source) - level));
    const last = Math.max(crossing, runs.lastOf(source - RUN)) + shift;
    this.#source = source;
    return last >= first ? runs.write(run, last, lengths.higher(last), level + 1) : run;
  }

  #isProved(run: number): boolean {
    const runs = this.#runs;
    const { newest } = runs;
    const { level } = this.#lengths;
    const first = runs.lastOf(newest) + 1;
    const firstCost = runs.costAt(newest + RUN, first);
    if (firstCost <= runs.costOf(newest) + level) return false;
    if (firstCost < this.#lengths.higherIfShorter(first)) return false;

    const last = runs.lastOf(run);
    const slope = run === newest + RUN ? runs.slopeOf(run) : level + 1;
    const highest = runs.costOf(run) - slope * (last - first);
    const guesses = Math.floor(runs.costOf(newest) / runs.lastOf(newest));
    return this.#barrier.isBarred(level, guesses, first, highest, last, runs.costOf(run));
  }
}

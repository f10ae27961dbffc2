// From the work that a sweep has done: how far it has come, and whether the quadratic method would
// end sooner. These are estimates, which decide only who works, and never what is found. Their
// constants are fitted to the lists of the benchmark's auto suite.
//
// The quadratic method visits a row whenever its cost rises. The sweep sees each of those rises, as
// a guess whose way up it makes longer, so it counts its rival's work beside its own.

import type { Line } from "../any-prices.js";
import { type SweepKernel, WORK_PER_SLICE } from "./kernel.js";

const SAMPLES = 16;

/** The share of the work that is done, once ranges have this share of their full length. */
const doneAt = (reach: number): number => reach ** 0.4;

/** Short ranges say little of long ones, so the sweep goes this far before it gives way. */
const LEAST_DONE = 0.25;

/** The rate of rises is taken over this last share of the slices. */
const RECENT = 0.3;

/** What a rise takes the quadratic method, in steps of the sweep. Long lists miss the cache. */
const stepsPerRise = (size: number): number => 2.8 * (size / 2000) ** 0.25;

/** How many times the sweep's whole work the quadratic method may take before it gives way back. */
const PATIENCE = 1.5;

export class Forecast {
  /** The share of the sweep that is done. It never falls. */
  done = 0;

  readonly #kernel: SweepKernel;
  readonly #line: Line;
  readonly #rises = [0]; // before each slice, and after the last

  constructor(kernel: SweepKernel, line: Line) {
    this.#kernel = kernel;
    this.#line = line;
  }

  addSlice(): void {
    const last = this.#line.prices.length + 1;
    const reach = Math.min(this.#reach(0, last), this.#reach(last + 1, last));
    this.done = Math.max(this.done, doneAt(reach));
    this.#rises.push(this.#kernel.rises());
  }

  /** Whether all of the quadratic method would take less than what is left of the sweep. */
  favoursQuadratic(): boolean {
    if (this.done < LEAST_DONE) return false;
    const rises = this.#rises;
    const slices = rises.length - 1;
    const slicesLeft = slices / this.done - slices;
    const recent = Math.ceil(slices * RECENT);
    const risesLeft = (slicesLeft * (rises[slices] - rises[slices - recent])) / recent;
    const { prices, minima } = this.#line;
    const work = stepsPerRise(prices.length) * (rises[slices] + risesLeft) + minima;
    return work < slicesLeft * WORK_PER_SLICE;
  }

  /** In slices, which take the two methods about as long. */
  allowance(): number {
    return (PATIENCE * (this.#rises.length - 1)) / this.done;
  }

  /** In one half of the kernel's places: what share of the way to its start a typical range covers. */
  #reach(start: number, last: number): number {
    let product = 1;
    for (let sample = 1; sample <= SAMPLES; sample++) {
      const way = Math.ceil((last * sample) / SAMPLES);
      product *= (start + way - this.#kernel.startOf(start + way)) / way;
    }
    return product ** (1 / SAMPLES);
  }
}

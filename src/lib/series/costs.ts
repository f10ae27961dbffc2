// Reads runs one cost at a time. A generator would be plainer, and several times as slow.

import type { Batches } from "./batches.js";
import { COST, LAST, RUN, SLOPE } from "./runs.js";

export class Costs implements IterableIterator<number> {
  #batches: Batches;
  #runs: ArrayLike<number> = [];
  #run = 0;
  #last = 0;
  #left = 0; // of the costs up to #last
  #cost = 0;
  #slope = 0;

  constructor(batches: Batches) {
    this.#batches = batches;
  }

  next(): IteratorResult<number> {
    const done = this.#left === 0 && !this.#nextRun();
    // One object for both outcomes, so that V8 can do without it.
    const value = done ? undefined : this.#cost - this.#slope * --this.#left;
    return { value, done } as IteratorResult<number>;
  }

  return(value?: unknown): IteratorResult<number> {
    this.#batches.return(0n);
    this.#runs = [];
    this.#left = 0;
    return { value, done: true };
  }

  throw(error?: unknown): never {
    this.return();
    throw error;
  }

  [Symbol.iterator](): this {
    return this;
  }

  #nextRun(): boolean {
    for (; this.#left === 0; this.#run += RUN) {
      if (this.#run >= this.#runs.length) {
        const batch = this.#batches.next();
        if (batch.done) return false;
        this.#runs = batch.value;
        this.#run = 0;
      }
      // Where the batches start again, this passes over what was read.
      this.#left = Math.max(0, this.#runs[this.#run + LAST] - this.#last);
      this.#last += this.#left;
      this.#cost = this.#runs[this.#run + COST];
      this.#slope = this.#runs[this.#run + SLOPE];
    }
    return true;
  }
}

// Like a generator, it has the helpers of the host's own iterators, such as `take` and `map`.
Object.setPrototypeOf(Costs.prototype, Object.getPrototypeOf(Object.getPrototypeOf([].keys())));

// The sweep method: see assembly/sweep/kernel.ts. Only that twin reads ahead.

import type { Heap } from "../../runtime/heap.js";
import { Queue, TO_COVER, TO_JOIN } from "./queue.js";

const WORK_PER_SLICE = 16384;
const FIRST_COVER = 32;
const NEVER = -1;

export interface SweepKernel {
  /** Does one slice of the work. Returns whether that was the last. */
  step(): boolean;
  /** The start of the longest range that the budget buys, of those that end at b. */
  startOf(b: number): number;
  /** For each place, the cost of the range from there down to the start of its half. */
  costs(): Float64Array;
}

export class Sweep implements SweepKernel {
  readonly #prices: Float64Array;
  readonly #costs: Float64Array;
  readonly #joined: Int32Array;
  readonly #cheaper: Int32Array;
  readonly #starts: Int32Array;
  readonly #queue: Queue;

  readonly #last: number;
  #bucket = 0;
  #work = 0;

  constructor(prices: Float64Array, size: number, free: number, heap: Heap) {
    const last = (size + 1) | 0;
    const mirror = last * 2 + 1;
    this.#prices = prices;
    this.#last = last;
    this.#costs = heap.allocate(Float64Array, prices.length);
    this.#joined = heap.allocate(Int32Array, prices.length);
    this.#cheaper = heap.allocate(Int32Array, prices.length);
    this.#starts = heap.allocate(Int32Array, prices.length);
    this.#queue = new Queue(heap);

    const cheaper = this.#cheaper;
    const starts = this.#starts;
    for (let k = mirror + 1; k >= 0; k--) {
      let next = k + 1;
      if (prices[k] >= 0) while (prices[next] >= prices[k]) next = cheaper[next];
      cheaper[k] = next;
      starts[k] = k - Math.min(free, k % (last + 1));
    }
    for (let k = 1; k < last; k++) {
      this.#queue.offer(prices[k], starts[k], mirror - starts[mirror - k]);
    }
  }

  step(): boolean {
    const queue = this.#queue;
    const starts = this.#starts;
    const last = this.#last;
    const mirror = last * 2 + 1;
    for (this.#work = 0; this.#work < WORK_PER_SLICE && starts[last] > 0; this.#work++) {
      if (queue.top === 0) this.#bucket = queue.open();
      const entry = queue.pop();
      const time = queue.times[entry];
      const a = queue.ends[entry * 2 + 2];
      const b = queue.ends[entry * 2 + 3];
      if (time > queue.now) {
        if (time === Math.floor(time) || starts[b] > a) queue.offer(time, a, b);
      } else if (this.#bucket === TO_COVER) {
        this.#cover(a, b, NEVER);
      } else if (this.#bucket === TO_JOIN) {
        if (starts[b] < a || starts[b + 1] <= a) continue;
        this.#join(a, b);
        this.#join(mirror - b, mirror - a);
      } else if (starts[b] > a) {
        this.#cover(a, b, b - FIRST_COVER);
        this.#cover(mirror - b, mirror - a, mirror - a - FIRST_COVER);
        queue.push(TO_JOIN, time, a, b);
      }
    }
    return starts[last] === 0;
  }

  startOf(b: number): number {
    return this.#starts[b];
  }

  costs(): Float64Array {
    return this.#costs;
  }

  #cover(a: number, b: number, pause: number): void {
    const queue = this.#queue;
    const starts = this.#starts;
    if (a === 0 || a === this.#last + 1) {
      for (let k = b; starts[k] > a; k--) this.#costs[k] = queue.now;
    }
    while (starts[b] > a && b !== pause) starts[b--] = a;
    if (starts[b] > a) queue.push(TO_COVER, queue.now, a, b);
  }

  #join(a: number, b: number): void {
    const starts = this.#starts;
    const end = Math.min(starts[b + 1], b - this.#joined[b]);
    this.#joined[b] = b - a;
    this.#work += (end - a) >> 4;
    for (let k = a, u = starts[a]; k < end; ) {
      const next = this.#cheaper[k];
      const v = starts[next];
      if (v > u) this.#queue.offer(this.#queue.now + this.#prices[k], u, b);
      k = next;
      u = v;
    }
  }
}

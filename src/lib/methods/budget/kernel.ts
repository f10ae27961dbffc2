// The budget method: see assembly/budget/kernel.ts.

import type { Heap } from "../../runtime/heap.js";
import { bitLength } from "../numbers.js";
import { Bounds, TOO_DEAR } from "./bounds.js";
import { Climb, oneThird } from "./climb.js";

const CALLS_PER_SLICE = 8192;

/** The guesses from..to index `prices`, which never fall. With no prices, guess k has price k. */
export interface BudgetTask {
  readonly prices: Float64Array | null;
  readonly from: number;
  readonly to: number;
  readonly threshold: boolean;
}

export interface BudgetKernel {
  /** Does one slice of the work. Returns the share that is done: 1 at the end. */
  step(): number;
  /** The work so far, which is the same on both back ends. */
  calls(): number;
  /** 2^53 stands for any cost from there up, and then there is no guess. */
  cost(): number;
  guess(): number;
}

export class Budget implements BudgetKernel {
  readonly #bounds: Bounds;
  readonly #tree: Climb;
  readonly #from: number;
  readonly #to: number;

  #low = 0;
  #high: number;
  readonly #firstProbesLeft: number;

  #probe = 0;
  #budget = 0;
  #top = 0;

  #edge: number[] = [];
  #sufficientEdge: number[] = [];

  constructor({ prices, from, to, threshold }: BudgetTask, heap: Heap) {
    const bounds = new Bounds(prices, threshold);
    this.#bounds = bounds;
    this.#tree = new Climb(bounds, heap);
    this.#from = from;
    this.#to = to;

    const tallest = bounds.height(this.#from, this.#to);
    this.#high = Math.min(bounds.perfect(tallest, this.#to), TOO_DEAR);
    for (let d = 1; d <= tallest; d++) {
      this.#low = Math.min(Math.max(this.#low, bounds.adversary(d, this.#to)), this.#high);
    }
    this.#firstProbesLeft = this.probesLeft();
    this.startProbe();
    this.startLevel();
  }

  step(): number {
    const bounds = this.#bounds;
    const tree = this.#tree;
    if (bounds.height(this.#from, this.#to) === 0) return 1;
    for (const pause = tree.calls + CALLS_PER_SLICE; tree.calls < pause; ) {
      if (this.#low === TOO_DEAR) return 1;
      if (tree.climb(this.#budget, this.#top)) continue;
      if (this.#low === this.#high) return 1;
      const guess = tree.firstGuess();
      this.#edge.push(guess);
      this.#budget -= bounds.price(guess);
      this.#top = guess - 1;
      this.startLevel();
    }
    return (this.#firstProbesLeft - this.probesLeft()) / this.#firstProbesLeft;
  }

  calls(): number {
    return this.#tree.calls;
  }

  cost(): number {
    return this.#high;
  }

  guess(): number {
    return this.#tree.firstGuess();
  }

  private probesLeft(): number {
    return bitLength(this.#high - this.#low) + 1;
  }

  private startProbe(): void {
    this.#probe = this.#low + Math.floor((this.#high - this.#low) / 2);
    this.#budget = this.#probe;
    this.#top = this.#to;
    this.#edge = [];
  }

  private startLevel(): void {
    const bounds = this.#bounds;
    const from = this.#from;
    while (this.#low < this.#high) {
      const reached = bounds.bound(this.#budget, from, this.#top) === from;
      if (reached && !bounds.exact) break;
      this.endProbe(reached);
      this.startProbe();
    }
    const level = this.#edge.length;
    const warmStart = level < this.#sufficientEdge.length ? this.#sufficientEdge[level] : from;
    this.#tree.plant(Math.max(oneThird(from, this.#top), warmStart));
  }

  private endProbe(sufficed: boolean): void {
    if (!sufficed) {
      this.#low = this.#probe + 1;
      return;
    }
    this.#high = this.#probe;
    this.#sufficientEdge = this.#edge;
  }
}

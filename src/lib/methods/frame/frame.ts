// The table that the cubic and pruned kernels both fill: see assembly/frame/frame.ts. Without
// vectors, the guesses inside a strip are taken in turn.

import type { Heap } from "../../runtime/heap.js";
import type { Edges } from "../table.js";
import type { FrameTask } from "./task.js";

const WIDTH = 8;

const { max, min } = Math;

/**
 * min(best, max(a, b)) where `adds` is 0, and min(best, a + b) where it is 1, with branches that
 * predict well. V8 inlines it sixteen times only while it is this small.
 */
export const fold = (best: number, a: number, b: number, adds: number): number =>
  b < best && a + b * adds < best ? max(a + b * adds, b) : best;

export class Frame implements Edges {
  readonly padded: number;
  /** 1 for the average, where the two sides of a guess are added, and 0 for the worst case. */
  readonly adds: number;
  readonly higher: Float64Array;
  readonly tile: Float64Array; // its rows, and the finished row below them
  readonly prefixes: Float64Array;
  readonly suffixes: Float64Array; // the last column that is finished, in each row

  left = -WIDTH;
  top = 0;
  bottom = 0;

  readonly #height: number;
  readonly #size: number;
  readonly #paysLast: number;
  readonly #lowerPrices: Float64Array;
  readonly #higherPrices: Float64Array;
  readonly #weights: Float64Array;
  readonly #cellWeights: Float64Array; // from the column before the strip; 1 for the worst case

  constructor(task: FrameTask, heap: Heap, height: number) {
    this.#height = height;
    this.#size = task.lowerPrices.length;
    this.padded = Math.ceil(this.#size / WIDTH) * WIDTH;
    this.#paysLast = task.threshold ? 1 : 0;
    this.adds = task.weights ? 1 : 0;
    const paddedCopy = (values: ArrayLike<number> = []): Float64Array => {
      const copy = heap.allocate(Float64Array, this.padded + 1);
      copy.set(values);
      return copy;
    };
    this.#lowerPrices = task.lowerPrices;
    this.#higherPrices = paddedCopy(task.higherPrices);
    this.#weights = paddedCopy(task.weights);
    this.prefixes = paddedCopy();
    this.suffixes = paddedCopy();
    this.higher = heap.allocate(Float64Array, this.padded * WIDTH);
    this.tile = heap.allocate(Float64Array, (height + 1) * WIDTH);
    this.#cellWeights = heap.allocate(Float64Array, WIDTH + 1);
  }

  startTile(): void {
    const height = this.#height;
    const { tile } = this;
    if (this.top > 0) {
      this.bottom = this.top;
      for (let j = 0; j < WIDTH; j++) tile[height * WIDTH + j] = tile[j];
    } else {
      this.left += WIDTH;
      this.bottom = this.left + WIDTH;
      tile.fill(0);
      this.#cellWeights.fill(1 - this.adds);
      if (this.adds) this.#addWeight(this.bottom);
    }
    this.top = (this.bottom - 1) & -height;
  }

  endTile(): boolean {
    return this.top === 0 && this.left + WIDTH === this.padded;
  }

  startRow(i: number): void {
    const cellWeights = this.#cellWeights;
    const { higher, tile, left } = this;
    const line = (i - this.top) * WIDTH;
    const price = this.#higherPrices[i];
    for (let j = 0; j < WIDTH; j++) {
      higher[i * WIDTH + j] = price * cellWeights[j + 1] + tile[line + WIDTH + j];
    }
    if (this.adds) this.#addWeight(i);
    if (i < left) return;
    tile.fill(0, line, line + (i < this.#size ? i - left : WIDTH));
    if (!this.#paysLast) higher[i * WIDTH + i - left] = 0;
  }

  /** Finishes row i, and leaves lower(i, k) at `lower[lowers + k]`. */
  foldStripGuesses(i: number, lower: Float64Array, lowers: number): void {
    const lowerPrices = this.#lowerPrices;
    const cellWeights = this.#cellWeights;
    const { tile, left } = this;
    const line = (i - this.top) * WIDTH;
    let cost = this.suffixes[i];
    for (let k = max(i, left); k < min(left + WIDTH, this.#size); k++) {
      const ifLower = k + this.#paysLast > i ? lowerPrices[k] * cellWeights[k - left] + cost : 0;
      lower[lowers + k] = ifLower;
      this.foldGuess(i, ifLower, k);
      cost = tile[line + k - left];
      if (i === 0) this.prefixes[k + 1] = cost;
    }
    this.suffixes[i] = cost;
  }

  foldGuess(i: number, ifLower: number, k: number): void {
    const { higher, tile, adds } = this;
    const line = (i - this.top) * WIDTH;
    for (let j = max(0, k - this.left); j < WIDTH; j++) {
      tile[line + j] = fold(tile[line + j], ifLower, higher[k * WIDTH + j], adds);
    }
  }

  #addWeight(i: number): void {
    const cellWeights = this.#cellWeights;
    const weight = this.#weights[i];
    const first = max(0, i - this.#paysLast - (this.left - 1));
    for (let lane = first; lane <= WIDTH; lane++) cellWeights[lane] += weight;
  }
}

export function storeFour(
  to: Float64Array,
  at: number,
  a: number,
  b: number,
  c: number,
  d: number,
): void {
  to[at] = a;
  to[at + 1] = b;
  to[at + 2] = c;
  to[at + 3] = d;
}

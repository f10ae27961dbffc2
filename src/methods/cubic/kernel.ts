// The cubic method: see assembly/cubic/kernel.ts. Without vectors, the best tile is four rows by four
// columns, and a strip is two of those wide. The guesses inside a strip are taken in turn.

import type { Heap } from "../../runtime/heap.js";
import type { Edges, TableKernel, TableTask } from "../table.js";

const TILE = 4;
const WIDTH = 8;
const TRIPLES_PER_SLICE = 262144;

export interface CubicTask extends TableTask {
  /** One for each secret, for the average. Without them, the objective is the worst case. */
  readonly weights: Float64Array | undefined;
}

const { max } = Math;

/**
 * min(best, max(a, b)) where `adds` is 0, and min(best, a + b) where it is 1, with branches that
 * predict well. V8 inlines it sixteen times only while it is this small, and a constant.
 */
const fold = (best: number, a: number, b: number, adds: number): number =>
  b < best && a + b * adds < best ? max(a + b * adds, b) : best;

export class Cubic implements TableKernel {
  private readonly size: number;
  private readonly padded: number;
  private readonly paysLast: number;
  private readonly adds: number;

  private readonly lower: Float64Array;
  private readonly higher: Float64Array;
  private readonly prices: Float64Array;
  private readonly weights: Float64Array;
  private readonly costs: Float64Array; // in the end, the suffixes
  private readonly prefixes: Float64Array;
  private readonly tile: Float64Array; // its rows, and the finished row below them
  private readonly cellWeights: Float64Array; // from the column before the strip; 1 for the worst case

  private left = 0;
  private row = 0;

  constructor(task: CubicTask, heap: Heap) {
    this.size = task.prices.length;
    this.padded = Math.ceil(this.size / WIDTH) * WIDTH;
    this.paysLast = task.threshold ? 1 : 0;
    this.adds = task.weights ? 1 : 0;
    this.lower = heap.allocate(Float64Array, (this.padded * (this.padded + 1)) / 2);
    this.higher = heap.allocate(Float64Array, this.padded * WIDTH);
    this.prices = heap.allocate(Float64Array, this.padded);
    this.prices.set(task.prices);
    this.costs = heap.allocate(Float64Array, this.padded + 1);
    this.prefixes = heap.allocate(Float64Array, this.size + 1);
    this.tile = heap.allocate(Float64Array, (TILE + 1) * WIDTH);
    this.weights = heap.allocate(Float64Array, this.padded + 1);
    this.weights.set(task.weights ?? []);
    this.cellWeights = heap.allocate(Float64Array, WIDTH + 1);
    this.startStrip(0);
  }

  step(): number {
    const { tile } = this;
    for (let triples = 0; triples < TRIPLES_PER_SLICE; ) {
      const { row, left } = this;
      for (let j = 0; j < WIDTH; j++) tile[TILE * WIDTH + j] = tile[j];
      for (let offset = 0; offset < WIDTH; offset += TILE) this.foldFarGuesses(row, offset);
      for (let r = TILE - 1; r >= 0; r--) this.finishRow(row + r, r * WIDTH);
      triples += TILE * WIDTH * (left + WIDTH - row);
      this.row -= TILE;
      if (this.row >= 0) continue;
      if (left + WIDTH === this.padded) return 1;
      this.startStrip(left + WIDTH);
    }
    return (this.left / this.padded) ** 3;
  }

  edges(): Edges {
    return { prefixes: this.prefixes, suffixes: this.costs };
  }

  private startStrip(column: number): void {
    this.left = column;
    this.row = column + WIDTH - TILE;
    this.tile.fill(0);
    this.cellWeights.fill(1 - this.adds);
    if (this.adds) this.addWeight(column + WIDTH);
  }

  private foldFarGuesses(i: number, offset: number): void {
    const { lower, higher, tile, left, adds } = this;
    const row0 = this.lowerRow(i);
    const row1 = this.lowerRow(i + 1);
    const row2 = this.lowerRow(i + 2);
    const row3 = this.lowerRow(i + 3);
    let best00 = Infinity;
    let best01 = Infinity;
    let best02 = Infinity;
    let best03 = Infinity;
    let best10 = Infinity;
    let best11 = Infinity;
    let best12 = Infinity;
    let best13 = Infinity;
    let best20 = Infinity;
    let best21 = Infinity;
    let best22 = Infinity;
    let best23 = Infinity;
    let best30 = Infinity;
    let best31 = Infinity;
    let best32 = Infinity;
    let best33 = Infinity;

    // `| 0` spares each index a check for overflow.
    for (let k = i + TILE; k < left; k++) {
      const line = (k * WIDTH + offset) | 0;
      const higher0 = higher[line];
      const higher1 = higher[(line + 1) | 0];
      const higher2 = higher[(line + 2) | 0];
      const higher3 = higher[(line + 3) | 0];
      const lower0 = lower[(row0 + k) | 0];
      best00 = fold(best00, lower0, higher0, adds);
      best01 = fold(best01, lower0, higher1, adds);
      best02 = fold(best02, lower0, higher2, adds);
      best03 = fold(best03, lower0, higher3, adds);
      const lower1 = lower[(row1 + k) | 0];
      best10 = fold(best10, lower1, higher0, adds);
      best11 = fold(best11, lower1, higher1, adds);
      best12 = fold(best12, lower1, higher2, adds);
      best13 = fold(best13, lower1, higher3, adds);
      const lower2 = lower[(row2 + k) | 0];
      best20 = fold(best20, lower2, higher0, adds);
      best21 = fold(best21, lower2, higher1, adds);
      best22 = fold(best22, lower2, higher2, adds);
      best23 = fold(best23, lower2, higher3, adds);
      const lower3 = lower[(row3 + k) | 0];
      best30 = fold(best30, lower3, higher0, adds);
      best31 = fold(best31, lower3, higher1, adds);
      best32 = fold(best32, lower3, higher2, adds);
      best33 = fold(best33, lower3, higher3, adds);
    }

    storeFour(tile, offset, best00, best01, best02, best03);
    storeFour(tile, WIDTH + offset, best10, best11, best12, best13);
    storeFour(tile, WIDTH * 2 + offset, best20, best21, best22, best23);
    storeFour(tile, WIDTH * 3 + offset, best30, best31, best32, best33);
  }

  private finishRow(i: number, line: number): void {
    const { lower, higher, prices, cellWeights, tile, left } = this;
    for (let j = 0; j < WIDTH; j++) {
      higher[i * WIDTH + j] = prices[i] * cellWeights[j + 1] + tile[line + WIDTH + j];
    }
    if (this.adds) this.addWeight(i);

    const lowers = this.lowerRow(i);
    for (let k = i; k < Math.min(this.row + TILE, left); k++) {
      this.foldGuess(line, lower[lowers + k], k);
    }

    const firstPaid = i + 1 - this.paysLast;
    for (let j = left; j < Math.min(firstPaid, left + WIDTH); j++) tile[line + j - left] = 0;

    let cost = this.costs[i];
    for (let k = max(i, left); k < Math.min(left + WIDTH, this.size); k++) {
      const ifLower = prices[k] * cellWeights[k - left] + cost;
      lower[lowers + k] = ifLower;
      this.foldGuess(line, ifLower, k);
      cost = tile[line + k - left];
      if (i === 0) this.prefixes[k + 1] = cost;
    }
    this.costs[i] = cost;
  }

  private foldGuess(line: number, ifLower: number, k: number): void {
    const { higher, tile, adds } = this;
    for (let j = max(0, k - this.left); j < WIDTH; j++) {
      tile[line + j] = fold(tile[line + j], ifLower, higher[k * WIDTH + j], adds);
    }
  }

  private addWeight(i: number): void {
    const first = max(0, i - this.paysLast - (this.left - 1));
    for (let lane = first; lane <= WIDTH; lane++) this.cellWeights[lane] += this.weights[i];
  }

  private lowerRow(i: number): number {
    return ((i * (2 * this.padded - i - 1)) / 2) | 0;
  }
}

function storeFour(to: Float64Array, at: number, a: number, b: number, c: number, d: number): void {
  to[at] = a;
  to[at + 1] = b;
  to[at + 2] = c;
  to[at + 3] = d;
}

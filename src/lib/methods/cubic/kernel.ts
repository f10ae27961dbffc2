// The cubic method: see assembly/cubic/kernel.ts. Without vectors, the best block to keep in
// registers is four rows by four columns, and a strip is two of those wide.

import type { Heap } from "../../runtime/heap.js";
import { Frame, fold as foldCell, storeFour } from "../frame/frame.js";
import type { FrameTask } from "../frame/task.js";
import type { Edges, TableKernel } from "../table.js";

const HEIGHT = 4;
const WIDTH = 8; // as in frame.ts: V8 would not fold an imported constant
const TRIPLES_PER_SLICE = 262144;

/** V8 inlines a function sixteen times only where it is a constant of the same module. */
const fold = foldCell;

export class Cubic implements TableKernel {
  readonly #frame: Frame;
  readonly #lower: Float64Array;

  constructor(task: FrameTask, heap: Heap) {
    this.#frame = new Frame(task, heap, HEIGHT);
    const { padded } = this.#frame;
    this.#lower = heap.allocate(Float64Array, (padded * (padded + 1)) / 2);
  }

  step(): number {
    const frame = this.#frame;
    const lower = this.#lower;
    for (let triples = 0; triples < TRIPLES_PER_SLICE; ) {
      frame.startTile();
      const { top, bottom, left } = frame;
      // After many calls with nothing to fold, as in tiny games, V8 would not inline the folds.
      if (bottom >= left) frame.tile.fill(Infinity, 0, HEIGHT * WIDTH);
      else for (let offset = 0; offset < WIDTH; offset += HEIGHT) this.#foldFarGuesses(top, offset);
      for (let i = bottom - 1; i >= top; i--) {
        const lowers = this.#lowerRow(i);
        frame.startRow(i);
        for (let k = i; k < Math.min(bottom, left); k++) frame.foldGuess(i, lower[lowers + k], k);
        frame.foldStripGuesses(i, lower, lowers);
      }
      if (frame.endTile()) return 1;
      triples += HEIGHT * WIDTH * (left + WIDTH - top);
    }
    return (frame.left / frame.padded) ** 3;
  }

  edges(): Edges {
    return this.#frame;
  }

  #foldFarGuesses(i: number, offset: number): void {
    const lower = this.#lower;
    const { higher, tile, left, adds } = this.#frame;
    const row0 = this.#lowerRow(i);
    const row1 = this.#lowerRow(i + 1);
    const row2 = this.#lowerRow(i + 2);
    const row3 = this.#lowerRow(i + 3);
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
    for (let k = i + HEIGHT; k < left; k++) {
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

  #lowerRow(i: number): number {
    return ((i * (2 * this.#frame.padded - i - 1)) / 2) | 0;
  }
}

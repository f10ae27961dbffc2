// The pruned method: see assembly/pruned/kernel.ts, and bounds.ts beside it.

import type { Heap } from "../../runtime/heap.js";
import { Frame, fold, storeFour } from "../frame/frame.js";
import type { FrameTask } from "../frame/task.js";
import type { Edges, TableKernel } from "../table.js";

const HEIGHT = 16;
const WIDTH = 8; // as in frame.ts
const LAST = WIDTH - 1;
const TRIPLES_PER_SLICE = 262144;
const TILES_PER_SLICE = 32;

const { max, min } = Math;

export class Pruned implements TableKernel {
  readonly #frame: Frame;
  readonly #lower: Float64Array; // and at its end, the pasts
  readonly #spareLine: Float64Array;
  readonly #winners: Float64Array;
  readonly #growth: Float64Array;
  readonly #lifts: Float64Array;
  readonly #ceiling: Float64Array;
  readonly #margin: number;
  #triples = 0;

  constructor(task: FrameTask, heap: Heap, margin: number) {
    this.#margin = margin;
    this.#frame = new Frame(task, heap, HEIGHT);
    const { padded } = this.#frame;
    const tiles = Math.ceil(padded / HEIGHT);
    this.#winners = heap.allocate(Float64Array, tiles);
    this.#growth = heap.allocate(Float64Array, padded);
    this.#lifts = heap.allocate(Float64Array, padded);
    this.#ceiling = heap.allocate(Float64Array, WIDTH);
    this.#spareLine = heap.allocate(Float64Array, WIDTH);
    const lowerLength = lowerAt(0, padded - WIDTH);
    const wanted = lowerLength + (tiles * padded) / WIDTH;
    this.#lower = heap.allocate(Float64Array, max(lowerLength, heap.growth(wanted, 8)));
  }

  step(): number {
    const frame = this.#frame;
    this.#triples = 0;
    for (let tiles = 0; tiles < TILES_PER_SLICE && this.#triples < TRIPLES_PER_SLICE; tiles++) {
      frame.startTile();
      const { top, bottom, left } = frame;
      frame.tile.fill(Infinity, 0, (bottom - top) * WIDTH);
      this.#ceiling.fill(Infinity);
      if (bottom < left) this.#foldFarGuesses();
      for (let i = bottom - 1; i >= top; i--) this.#finishRow(i);
      if (frame.endTile()) return 1;
    }
    return (frame.left / frame.padded) ** 2;
  }

  edges(): Edges {
    return this.#frame;
  }

  #foldFarGuesses(): void {
    const { top, bottom, left, adds } = this.#frame;
    const drop = adds && this.#liftRows();
    const seed = max(this.#winners[top / HEIGHT], bottom) | 0;
    this.#foldBlock(bottom, seed, seed);
    this.#testBlocks(seed & -WIDTH, left, drop);
    this.#testBlocks(bottom, seed & -WIDTH, drop);
  }

  #testBlocks(first: number, end: number, drop: number): void {
    const pasts = this.#lower;
    const growth = this.#growth;
    const { top, left, padded } = this.#frame;
    const row = pasts.length - (top / HEIGHT + 1) * (padded / WIDTH);
    if (row < lowerAt(0, min(left + WIDTH, padded - WIDTH))) {
      for (let block = first; block < end; block += WIDTH) this.#openBlock(block);
      return;
    }
    let at = row + first / WIDTH;
    for (let block = first; block < end; block += WIDTH, at++) {
      const past = max(pasts[at] - drop, 0);
      pasts[at] = this.#isOpen(past, growth, block)
        ? this.#openBlock(block)
        : this.#boundOf(past, growth[block + LAST]);
    }
  }

  #liftRows(): number {
    const lifts = this.#lifts;
    const { top, bottom, suffixes } = this.#frame;
    let drop = 0;
    for (let i = top; i < bottom; i++) {
      const lift = suffixes[top] - suffixes[i];
      drop = max(drop, lifts[i] - lift);
      lifts[i] = lift;
    }
    return drop;
  }

  #openBlock(block: number): number {
    const lower = this.#lower;
    const lifts = this.#lifts;
    const ceiling = this.#ceiling;
    const { top, bottom, higher } = this.#frame;
    this.#triples += HEIGHT * WIDTH;

    let past = Infinity;
    let winner = block;
    let first = -1;
    let last = -1;
    for (let k = block; k < block + WIDTH; k++) {
      let floor = Infinity;
      for (let i = top, at = lowerAt(top, k); i < bottom; i++, at += WIDTH) {
        if (lower[at] + lifts[i] < floor) floor = lower[at] + lifts[i];
      }
      const bound = this.#boundOf(floor, higher[k * WIDTH + LAST]);
      if (bound < past) {
        past = bound;
        winner = k;
      }
      if (!this.#isOpen(floor, higher, k * WIDTH)) continue;
      if (first < 0) first = k;
      last = k;
    }
    if (first < 0) return past;

    const highest = ceiling[LAST];
    this.#foldBlock(bottom, first, last);
    if (ceiling[LAST] < highest) this.#winners[top / HEIGHT] = winner;
    return past;
  }

  #foldBlock(end: number, first: number, last: number): void {
    const lower = this.#lower;
    const lifts = this.#lifts;
    const ceiling = this.#ceiling;
    const { top, tile, higher, adds } = this.#frame;
    const offset = lowerAt(top, first) - first;
    const slack = 1 + this.#margin;
    for (let j = 0; j < WIDTH; j += 4) {
      let ceiling0 = 0;
      let ceiling1 = 0;
      let ceiling2 = 0;
      let ceiling3 = 0;
      for (let i = top; i < end; i++) {
        const line = (i - top) * WIDTH;
        let best0 = tile[line + j];
        let best1 = tile[line + j + 1];
        let best2 = tile[line + j + 2];
        let best3 = tile[line + j + 3];
        for (let k = first; k <= last; k++) {
          const ifLower = lower[(offset + line + k) | 0];
          const at = (k * WIDTH + j) | 0;
          best0 = fold(best0, ifLower, higher[at], adds);
          best1 = fold(best1, ifLower, higher[(at + 1) | 0], adds);
          best2 = fold(best2, ifLower, higher[(at + 2) | 0], adds);
          best3 = fold(best3, ifLower, higher[(at + 3) | 0], adds);
        }
        storeFour(tile, line + j, best0, best1, best2, best3);
        const lift = lifts[i];
        ceiling0 = max(ceiling0, best0 + lift);
        ceiling1 = max(ceiling1, best1 + lift);
        ceiling2 = max(ceiling2, best2 + lift);
        ceiling3 = max(ceiling3, best3 + lift);
      }
      storeFour(ceiling, j, ceiling0 * slack, ceiling1 * slack, ceiling2 * slack, ceiling3 * slack);
    }
    this.#triples += (end - top) * (last + 1 - first) * WIDTH;
  }

  #finishRow(i: number): void {
    const frame = this.#frame;
    const growth = this.#growth;
    const { higher, left, adds } = frame;
    const line = i * WIDTH;
    const before = adds && higher[line + LAST];
    frame.startRow(i);
    if (i < left) {
      const block = i & -WIDTH;
      for (let j = 0; j < WIDTH; j++) {
        if (i === block + LAST) growth[block + j] = Infinity;
        const grown = higher[line + j] - before;
        if (grown < growth[block + j]) growth[block + j] = grown;
      }
      if (higher[line] < this.#ceiling[LAST]) this.#foldBlock(i + 1, i, i);
    }
    if (left + WIDTH === frame.padded) frame.foldStripGuesses(i, this.#spareLine, -left);
    else frame.foldStripGuesses(i, this.#lower, lowerAt(i, left) - left);
  }

  #isOpen(floor: number, lines: Float64Array, line: number): boolean {
    const ceiling = this.#ceiling;
    const { adds } = this.#frame;
    if (floor > ceiling[LAST]) return false;
    for (let j = 0; j < WIDTH; j++) {
      const ifHigher = lines[(line + j) | 0];
      if (floor + ifHigher * adds < ceiling[j] && ifHigher < ceiling[j]) return true;
    }
    return ceiling[LAST] === Infinity;
  }

  #boundOf(floor: number, ifHigher: number): number {
    return min(this.#frame.adds ? floor + ifHigher : max(floor, ifHigher), Number.MAX_VALUE);
  }
}

function lowerAt(i: number, k: number): number {
  const block = k & -WIDTH;
  return (block / 2) * (block + WIDTH) + i * WIDTH + k - block;
}

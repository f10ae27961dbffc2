// What the search knows of each stick, as records in one array. Objects would box every field.
//
//   buckets ──► stick ──► stick ──► …      by a hash of the length
//                 └─────► run ──► run      the first cuts that were tried, in rising order
//
// A record is known by its index in `cells`, and 0 is none.

import type { Heap } from "../../runtime/heap.js";
import { bitLength, twoTo } from "../numbers.js";

/** The fields of a stick. To look one up and use its cost reads only the first seven. */
export const STICK = {
  NEXT: 0,
  LENGTH: 1,
  /** It is solved for every start from `START` to `UNTIL`: none, that one alone, or all above. */
  START: 2,
  UNTIL: 3,
  /** The best tree so far costs `HIGH + LOW + start * SLOPE`. Only a flat one has a slope. */
  HIGH: 4,
  LOW: 5,
  SLOPE: 6,
  /** That tree's first cut, from the start, and how far its cost is above the floor. */
  CUT: 7,
  GAP: 8,
  /** 1 in the cheaper game, and 0 in the real one. */
  CHEAPER: 9,
  /** The window to which the first cut is kept. */
  FIRST: 10,
  LAST: 11,
  /** The stick at half scale, rounded each way. */
  DOWN: 12,
  UP: 13,
  /** The runs hold every cut whose excess is at most `SLACK`. */
  RUNS: 14,
  SLACK: 15,
} as const;

/** The fields of a run of neighbouring cuts. Each cut's cost, less the floor, follows them. */
export const RUN = { LATER: 0, FROM: 1, TO: 2, COSTS: 3 } as const;

// V8 folds a module's own constants into its code, but not those that it exports or imports.
const { NEXT, LENGTH, START, UNTIL, CHEAPER, FIRST, LAST, SLACK } = STICK;
const { LATER, FROM, TO, COSTS } = RUN;
const STICK_CELLS = 16;

export class Memo {
  /** Adding a record may replace this. */
  cells: Float64Array;
  #used = 1;
  readonly #buckets: Int32Array;
  readonly #heap: Heap;

  /** Most searches fit in the first array, whose pages cost nothing until they are written. */
  constructor(length: number, heap: Heap) {
    const cells = 4 * bitLength(length) ** 4;
    const buckets = heap.growth(cells / 64, 64 * 8);
    this.#buckets = heap.allocate(Int32Array, twoTo(bitLength(buckets)));
    this.cells = heap.allocate(Float64Array, heap.growth(cells, 8));
    this.#heap = heap;
  }

  /** A solved stick whose best tree is also best at this start, or 0. */
  solved(cheaper: number, start: number, length: number): number {
    const { cells } = this;
    let stick = this.#buckets[this.#bucketOf(cheaper, length)];
    for (; stick; stick = cells[stick + NEXT] | 0) {
      if (cells[stick + LENGTH] !== length) continue;
      if (cells[stick + START] <= start && start <= cells[stick + UNTIL]) break;
    }
    return stick;
  }

  /** This very stick, which is added if it is new. */
  stick(cheaper: number, start: number, length: number, first: number, last: number): number {
    const bucket = this.#bucketOf(cheaper, length);
    let { cells } = this;
    for (let stick = this.#buckets[bucket]; stick; stick = cells[stick + NEXT] | 0) {
      if (cells[stick + LENGTH] !== length || cells[stick + START] !== start) continue;
      if (cells[stick + FIRST] === first && cells[stick + LAST] === last) return stick;
    }
    const stick = this.#allocate(STICK_CELLS);
    cells = this.cells;
    cells[stick + NEXT] = this.#buckets[bucket];
    cells[stick + LENGTH] = length;
    cells[stick + START] = start;
    cells[stick + UNTIL] = -Infinity;
    cells[stick + CHEAPER] = cheaper;
    cells[stick + FIRST] = first;
    cells[stick + LAST] = last;
    cells[stick + SLACK] = -1;
    this.#buckets[bucket] = stick;
    return stick;
  }

  /** Whether a stick's window holds all its cuts. */
  isWhole(stick: number): boolean {
    const { cells } = this;
    return cells[stick + LAST] - cells[stick + FIRST] === cells[stick + LENGTH] - 2;
  }

  /** A new run, which no stick holds yet. */
  run(from: number, to: number, later: number): number {
    const run = this.#allocate((COSTS + to - from + 1) | 0);
    this.cells[run + LATER] = later;
    this.cells[run + FROM] = from;
    this.cells[run + TO] = to;
    return run;
  }

  /** Neighbouring lengths are asked for together, so they get neighbouring buckets. */
  #bucketOf(cheaper: number, length: number): number {
    const block = Math.imul((length / 64) ^ (length / 2 ** 38), 0x9e3779b1) >>> 10;
    return ((((length | 0) + block) << 1) | cheaper) & (this.#buckets.length - 1);
  }

  #allocate(count: number): number {
    this.#used += count;
    while (this.#used > this.cells.length) {
      this.cells = this.#heap.extend(this.cells, this.#heap.growth(this.cells.length, 8));
    }
    return this.#used - count;
  }
}

// The costs of 1..1, 1..2, 1..3, …: see assembly/budget/series.ts.

import type { Heap } from "../../runtime/heap.js";
import { Bounds } from "./bounds.js";
import { Climb, oneThird } from "./climb.js";
import { Lines } from "./lines.js";

const COSTS_PER_SLICE = 4096;

interface Outcome {
  m: number;
  guess: number;
  lines: Lines;
}

export class Series {
  private readonly table: Float64Array;
  private readonly tree: Climb;
  private known = 1;

  private readonly success: Outcome;
  private readonly failure: Outcome;
  private ceilings: Lines;
  private floors: Lines;

  constructor(
    private readonly last: number,
    heap: Heap,
  ) {
    this.success = { m: 1, guess: 1, lines: new Lines(heap) };
    this.failure = { m: 1, guess: 1, lines: new Lines(heap) };
    this.ceilings = new Lines(heap);
    this.floors = new Lines(heap);
    this.table = heap.allocate(Float64Array, last + 1);
    this.tree = new Climb(new Bounds(null, false), heap);
  }

  step(): number {
    const end = Math.min(this.last, this.known + COSTS_PER_SLICE);
    for (let m = this.known + 1; m <= end; m++) {
      let cost = this.ceilingAt(m);
      while (this.floorAt(m) < cost) {
        this.probe(m, cost - 1);
        cost = this.ceilingAt(m);
      }
      this.table[m] = cost;
    }
    this.known = end;
    return end;
  }

  costs(): Float64Array {
    return this.table;
  }

  private ceilingAt(m: number): number {
    const { success } = this;
    const moved = m - success.m;
    return Math.max(-success.lines.lowestAt(moved), this.ifLower(success.guess + moved));
  }

  private floorAt(m: number): number {
    const { failure } = this;
    const moved = m - failure.m;
    if (moved > horizon(failure.m)) return m - 1;
    const ifHigher = failure.lines.lowestAt(moved);
    return Math.max(m - 1, Math.min(ifHigher, this.ifLower(failure.guess + moved)));
  }

  private probe(m: number, budget: number): void {
    const { tree } = this;
    tree.plant(oneThird(1, m + horizon(m)) - horizon(m));
    this.floors.clearLines();
    tree.keepEvidence(this.ceilings, this.floors);

    let margin = m >> 7;
    while (this.ifLower(tree.firstGuess()) <= budget) {
      if (tree.climb(budget + margin, m)) continue;
      if (margin === 0) {
        this.ceilings = this.keepOutcome(this.success, m, this.ceilings);
        return;
      }
      margin >>= 2;
    }
    this.floors = this.keepOutcome(this.failure, m, this.floors);
  }

  private ifLower(guess: number): number {
    return guess + this.table[guess - 1];
  }

  private keepOutcome(outcome: Outcome, m: number, lines: Lines): Lines {
    const spare = outcome.lines;
    outcome.m = m;
    outcome.guess = this.tree.firstGuess() | 0;
    outcome.lines = lines;
    return spare;
  }
}

function horizon(m: number): number {
  return m >> 3;
}

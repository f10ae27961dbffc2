// The costs of 1..1, 1..2, 1..3, …, a straight run at a time: see assembly/series/kernel.ts.

import { bitLength, twoTo } from "../methods/numbers.js";
import type { Heap } from "../runtime/heap.js";
import { base, Lengths, perfect } from "./lengths.js";
import { BATCH, Runs } from "./runs.js";

const FIRST_IN_RUNS = 4;

interface Rung {
  readonly length: number;
  readonly weight: number;
  readonly level: number;
  run: number;
}

export type SeriesKernel = Pick<Series, "step" | "settle" | "latest">;

export class Series {
  readonly #end: number;
  readonly #runs: Runs;
  readonly #lengths = new Lengths();
  #longer: Rung = { length: 1, weight: 0, level: 0, run: 0 };
  #shorter = this.#longer;

  constructor(end: number, heap: Heap) {
    this.#end = end;
    this.#runs = new Runs(heap);
    this.#lengthen();
  }

  step(): boolean {
    const runs = this.#runs;
    const moved = runs.makeRoom(runs.known - this.#longer.length * 2);
    this.#shorter.run -= moved;
    this.#longer.run -= moved;
    for (let count = 0; count < BATCH && runs.known < this.#end; count++) {
      if (runs.known + 1 < FIRST_IN_RUNS || !this.#addRun(runs.known + 1)) return false;
    }
    return true;
  }

  settle(cost: number): void {
    this.#runs.append(this.#runs.known + 1, cost, 0);
  }

  /** The runs that changed in the last step, up to the newest. Valid until the next step. */
  latest(): Float64Array {
    return this.#runs.latest();
  }

  #addRun(first: number): boolean {
    this.#aim(this.#longer, first);
    while (this.#ifLower(this.#longer, first) >= ifHigher(this.#longer, first)) {
      this.#lengthen();
      this.#aim(this.#longer, first);
    }
    const shorter = this.#shorter;
    const longer = this.#longer;
    this.#aim(shorter, first);

    const lower = this.#ifLower(shorter, first);
    const higher = ifHigher(longer, first);
    const lowerSlope = this.#lowerSlope(shorter);
    const higherSlope = longer.level + 1;
    const useLonger = higher < lower || (higher === lower && higherSlope < lowerSlope);
    const cost = Math.min(lower, higher);
    const slope = useLonger ? higherSlope : lowerSlope;
    const otherSlope = useLonger ? lowerSlope : higherSlope;

    let steps = Math.min(this.#end, this.#bendOf(shorter), this.#bendOf(longer)) - first;
    const lead = higher - this.#ifLower(longer, first);
    steps = within(steps, lead - 1, this.#lowerSlope(longer) - higherSlope);
    steps = within(steps, Math.abs(higher - lower), slope - otherSlope);
    const last = first + steps;
    const lastCost = cost + slope * steps;

    const used = useLonger ? longer : shorter;
    if (this.#costWith(used, first) > cost || this.#costWith(used, last) > lastCost) return false;
    if (!this.#lengths.isBarred(longer.level, first, cost, last, lastCost)) return false;
    this.#runs.append(last, lastCost, slope);
    return true;
  }

  #lengthen(): void {
    const lengths = this.#lengths;
    const longer = this.#longer;
    const level = bitLength(longer.length + 1) - 1;
    const weight = lengths.cheapest(level, longer.length + 1 - twoTo(level), 1);
    this.#shorter = longer;
    this.#longer = { length: twoTo(level) + lengths.cheapestExtra, weight, level, run: longer.run };
  }

  #aim(rung: Rung, n: number): void {
    rung.run = this.#runs.seek(rung.run, n - rung.length - 1);
  }

  #costWith(rung: Rung, n: number): number {
    const ifShortPath = n - rung.length + perfect(rung.level - 1, n);
    return Math.max(this.#ifLower(rung, n), ifHigher(rung, n), ifShortPath);
  }

  #ifLower(rung: Rung, n: number): number {
    const guess = n - rung.length;
    return guess + this.#runs.costIn(rung.run, guess - 1);
  }

  #lowerSlope(rung: Rung): number {
    return this.#runs.slopeOf(rung.run) + 1;
  }

  #bendOf(rung: Rung): number {
    return this.#runs.lastOf(rung.run) + rung.length + 1;
  }
}

function ifHigher({ level, weight }: Rung, n: number): number {
  return n - twoTo(level) + base(level, n) + weight;
}

function within(steps: number, gap: number, closing: number): number {
  return steps * closing <= gap ? steps : Math.floor(gap / closing);
}

// The climbing tree of the budget method: see assembly/budget/climb.ts. A node is an index into `guesses`,
// and its two slots are in `slots`. The root is node 0, so 0 in a slot means none.

import type { Heap } from "../../runtime/heap.js";
import type { Bounds } from "./bounds.js";
import type { Lines } from "./lines.js";

const LOWER = 0;
const HIGHER = 1;
const NODE_BYTES = 16;
const FIRST_NODES = 8;

export class Climb {
  calls = 0;

  private guesses: Float64Array;
  private slots: Int32Array;
  private nextNode = 0;
  private moved = false;

  private evidence: { ceilings: Lines; floors: Lines } | null = null;
  private granted = 0;

  constructor(
    private readonly bounds: Bounds,
    private readonly heap: Heap,
  ) {
    this.guesses = heap.allocate(Float64Array, FIRST_NODES);
    this.slots = heap.allocate(Int32Array, FIRST_NODES * 2);
  }

  keepEvidence(ceilings: Lines, floors: Lines): void {
    this.evidence = { ceilings, floors };
  }

  plant(guess: number): void {
    this.nextNode = 0;
    this.newNode();
    this.guesses[0] = guess;
  }

  firstGuess(): number {
    return this.guesses[0];
  }

  climb(budget: number, to: number): boolean {
    this.moved = false;
    this.granted = budget;
    this.evidence?.ceilings.clearLines();
    this.raise(0, 0, budget, this.guesses[0], to);
    return this.moved;
  }

  private sweep(slot: number, depth: number, budget: number, from: number, to: number): number {
    const { bounds } = this;
    while (true) {
      this.calls++;
      from = bounds.bound(budget, from, to);
      if (this.evidence !== null) this.recordEvidence(this.evidence, depth, budget, to);
      if (bounds.exact) return from;

      let node = this.slots[slot];
      if (node === 0) {
        node = this.newNode();
        this.slots[slot] = node;
      }
      const start = Math.max(this.guesses[node], oneThird(from, to));
      const guess = this.raise(node, depth, budget, start, to);
      slot = node * 2 + LOWER;
      depth++;
      budget -= bounds.price(guess);
      to = guess - 1;
    }
  }

  private raise(node: number, depth: number, budget: number, guess: number, to: number): number {
    const rest = budget - this.bounds.price(guess);
    const raised = this.sweep(node * 2 + HIGHER, depth + 1, rest, guess + 1, to) - 1;
    this.guesses[node] = raised;
    if (raised > guess) this.moved = true;
    return raised;
  }

  private recordEvidence(
    { ceilings, floors }: { ceilings: Lines; floors: Lines },
    depth: number,
    budget: number,
    to: number,
  ): void {
    const { bounds } = this;
    const { exact, afforded, forced } = bounds;
    const paid = this.granted - budget;
    if (exact) ceilings.addLine(0 - (depth + afforded), -(paid + bounds.perfect(afforded, to)));
    if (forced > 0) floors.addLine(depth + forced, paid + bounds.adversary(forced, to));
  }

  private newNode(): number {
    const node = this.nextNode++;
    if (node === this.guesses.length) {
      const extra = this.heap.growth(node, NODE_BYTES);
      this.guesses = this.heap.extend(this.guesses, extra);
      this.slots = this.heap.extend(this.slots, extra * 2);
    }
    this.guesses[node] = 0;
    this.slots[node * 2 + LOWER] = 0;
    this.slots[node * 2 + HIGHER] = 0;
    return node;
  }
}

export function oneThird(from: number, to: number): number {
  return from + Math.floor((to - from) / 3);
}

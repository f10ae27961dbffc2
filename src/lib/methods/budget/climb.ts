// The climbing tree of the budget method: see assembly/budget/climb.ts. A node is an index into `guesses`,
// and its two slots are in `slots`. The root is node 0, so 0 in a slot means none.

import type { Heap } from "../../runtime/heap.js";
import type { Bounds } from "./bounds.js";

const LOWER = 0;
const HIGHER = 1;
const NODE_BYTES = 16;
const FIRST_NODES = 8;

export class Climb {
  calls = 0;

  readonly #bounds: Bounds;
  readonly #heap: Heap;
  #guesses: Float64Array;
  #slots: Int32Array;
  #nextNode = 0;
  #moved = false;

  constructor(bounds: Bounds, heap: Heap) {
    this.#bounds = bounds;
    this.#heap = heap;
    this.#guesses = heap.allocate(Float64Array, FIRST_NODES);
    this.#slots = heap.allocate(Int32Array, FIRST_NODES * 2);
  }

  plant(guess: number): void {
    this.#nextNode = 0;
    this.newNode();
    this.#guesses[0] = guess;
  }

  firstGuess(): number {
    return this.#guesses[0];
  }

  climb(budget: number, to: number): boolean {
    this.#moved = false;
    this.raise(0, budget, this.#guesses[0], to);
    return this.#moved;
  }

  private sweep(slot: number, budget: number, from: number, to: number): number {
    const bounds = this.#bounds;
    while (true) {
      this.calls++;
      from = bounds.bound(budget, from, to);
      if (bounds.exact) return from;

      let node = this.#slots[slot];
      if (node === 0) {
        node = this.newNode();
        this.#slots[slot] = node;
      }
      const start = Math.max(this.#guesses[node], oneThird(from, to));
      const guess = this.raise(node, budget, start, to);
      slot = node * 2 + LOWER;
      budget -= bounds.price(guess);
      to = guess - 1;
    }
  }

  private raise(node: number, budget: number, guess: number, to: number): number {
    const rest = budget - this.#bounds.price(guess);
    const raised = this.sweep(node * 2 + HIGHER, rest, guess + 1, to) - 1;
    this.#guesses[node] = raised;
    if (raised > guess) this.#moved = true;
    return raised;
  }

  private newNode(): number {
    const node = this.#nextNode++;
    if (node === this.#guesses.length) {
      const extra = this.#heap.growth(node, NODE_BYTES);
      this.#guesses = this.#heap.extend(this.#guesses, extra);
      this.#slots = this.#heap.extend(this.#slots, extra * 2);
    }
    this.#guesses[node] = 0;
    this.#slots[node * 2 + LOWER] = 0;
    this.#slots[node * 2 + HIGHER] = 0;
    return node;
  }
}

export function oneThird(from: number, to: number): number {
  return from + Math.floor((to - from) / 3);
}

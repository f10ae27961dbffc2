// The quadratic method: see assembly/quadratic/kernel.ts.

import type { Heap } from "../../runtime/heap.js";
import type { Edges, TableKernel, TableTask } from "../table.js";
import { Deques } from "./deque.js";

const NONE = -1;
const WORK_PER_SLICE = 16384;
const WORTH_A_WALK = 2;
const LONGEST_WALK = 16;

export class Quadratic implements TableKernel {
  readonly #size: number;
  readonly #paysLast: boolean;
  #column = 0;
  #work = 0;

  readonly #prices: Float64Array;
  readonly #prefixes: Float64Array;
  readonly #higher: Float64Array;

  // The rows
  readonly #deques: Deques;
  readonly #costs: Float64Array; // in the end, the suffixes
  readonly #filled: Int32Array;
  readonly #crossed: Int32Array;
  readonly #nextWatcher: Int32Array;

  readonly #watchers: Int32Array;
  readonly #awake: Int32Array;
  #awakeCount = 0;
  #awakeWord = 0;

  readonly #cheaperBelow: Int32Array;
  readonly #minima: Int32Array;
  #minimaCount = 0;

  readonly #queue: Int32Array;
  #queueFront = 0;
  #queueEnd = 0;
  #queued = 0;

  constructor(task: TableTask, heap: Heap) {
    const size = task.prices.length | 0;
    this.#size = size;
    this.#paysLast = task.threshold;
    this.#prices = task.prices;
    this.#prefixes = heap.allocate(Float64Array, size + 1);
    this.#higher = heap.allocate(Float64Array, size);
    this.#deques = new Deques(size, heap);
    this.#costs = heap.allocate(Float64Array, size + 1);
    this.#filled = heap.allocate(Int32Array, size);
    this.#crossed = heap.allocate(Int32Array, size);
    this.#nextWatcher = heap.allocate(Int32Array, size);
    this.#watchers = heap.allocate(Int32Array, size);
    this.#awake = heap.allocate(Int32Array, (size + 31) >> 5);
    this.#cheaperBelow = heap.allocate(Int32Array, size);
    this.#minima = heap.allocate(Int32Array, size);
    this.#queue = heap.allocate(Int32Array, size);
    this.#startColumn(0);
  }

  step(): number {
    for (this.#work = 0; this.#work < WORK_PER_SLICE; this.#work++) {
      if (this.#awakeCount > 0) {
        this.#updateRow(this.#takeHighestAwake());
        continue;
      }
      this.#prefixes[this.#column + 1] = this.#costs[0];
      if (this.#column + 1 === this.#size) return 1;
      this.#startColumn(this.#column + 1);
    }
    return (this.#column / this.#size) ** 2;
  }

  edges(): Edges {
    return { prefixes: this.#prefixes, suffixes: this.#costs };
  }

  #startColumn(j: number): void {
    const prices = this.#prices;
    const minima = this.#minima;
    const price = prices[j];
    let count = this.#minimaCount;
    while (count > 0 && prices[minima[count - 1]] >= price) count--;
    this.#cheaperBelow[j] = count > 0 ? minima[count - 1] : NONE;
    minima[count] = j;
    this.#minimaCount = count + 1;

    this.#column = j;
    this.#awakeWord = j >> 5;
    this.#queueFront = 0;
    this.#queueEnd = 0;
    this.#queued = j + 1;

    this.#deques.open(j, j, price);
    this.#filled[j] = j;
    this.#crossed[j] = j - 1;
    this.#higher[j] = price;
    this.#watchers[j] = NONE;
    this.#costs[j] = this.#paysLast ? price : 0;
    this.#settleRow(j, j);
  }

  // Costs pass between these methods in `costs`: V8 may box a float that crosses a call.
  #updateRow(i: number): void {
    const deques = this.#deques;
    const higher = this.#higher;
    this.#catchUpRow(i);

    const { guesses, costs } = deques;
    let entry = deques.fronts[i];
    while (higher[guesses[entry]] > costs[entry]) {
      this.#crossed[i] = guesses[entry];
      entry = deques.shift(i);
    }
    this.#costs[i] = costs[entry];

    const rival = this.#cheapestCrossed(i, this.#crossed[i]);
    if (rival !== NONE) this.#costs[i] = higher[rival];
    this.#settleRow(i, rival === NONE ? guesses[entry] : rival);
  }

  #catchUpRow(i: number): void {
    const minima = this.#minima;
    const minimaCount = this.#minimaCount;
    const prices = this.#prices;
    const deques = this.#deques;
    const cost = this.#costs[i];
    const filled = this.#filled[i];
    let index = minimaCount - 1;
    while (index > 0 && minima[index - 1] > filled) index--;
    this.#work += minimaCount - index;
    for (; index < minimaCount; index++) {
      const k = minima[index];
      deques.push(i, k, prices[k] + cost);
    }
    this.#filled[i] = this.#column;
  }

  #cheapestCrossed(i: number, crossed: number): number {
    const higher = this.#higher;
    const queue = this.#queue;
    const cheaperBelow = this.#cheaperBelow;
    const toBeat = this.#costs[i];
    if (this.#queued - i > WORTH_A_WALK) {
      let best = NONE;
      let least = toBeat;
      let k = crossed;
      for (let steps = 0; k >= i && steps < LONGEST_WALK; steps++) {
        if (higher[k] < least) {
          least = higher[k];
          best = k;
        }
        k = cheaperBelow[k];
      }
      if (k < i) return best;
    }

    this.#catchUpColumn(i);
    for (; this.#queueFront < this.#queueEnd; this.#queueFront++) {
      const k = queue[this.#queueFront];
      if (higher[k] >= toBeat) break;
      if (k <= crossed) return k;
    }
    return NONE;
  }

  #catchUpColumn(i: number): void {
    const higher = this.#higher;
    const queue = this.#queue;
    const queueFront = this.#queueFront;
    let end = this.#queueEnd;
    for (let k = this.#queued - 1; k >= i; k--) {
      const cost = higher[k];
      while (end > queueFront && higher[queue[end - 1]] >= cost) end--;
      queue[end++] = k;
    }
    this.#work += (this.#queued - i) >> 2;
    this.#queueEnd = end;
    this.#queued = i;
  }

  #settleRow(i: number, guess: number): void {
    const costs = this.#costs;
    const watchers = this.#watchers;
    const nextWatcher = this.#nextWatcher;
    this.#watch(i, guess);
    if (i === 0) return;

    const k = i - 1;
    const ifHigher = this.#prices[k] + costs[i];
    this.#higher[k] = ifHigher;
    let watcher = watchers[k];
    watchers[k] = NONE;
    while (watcher !== NONE) {
      const next = nextWatcher[watcher];
      if (costs[watcher] < ifHigher) this.#wake(watcher);
      else this.#watch(watcher, k);
      watcher = next;
    }
  }

  #watch(i: number, guess: number): void {
    this.#nextWatcher[i] = this.#watchers[guess];
    this.#watchers[guess] = i;
  }

  #wake(i: number): void {
    this.#awake[i >> 5] |= 1 << i;
    this.#awakeCount++;
  }

  #takeHighestAwake(): number {
    const awake = this.#awake;
    let word = this.#awakeWord;
    while (awake[word] === 0) word--;
    const bit = 31 - Math.clz32(awake[word]);
    awake[word] ^= 1 << bit;
    this.#awakeWord = word;
    this.#awakeCount--;
    return (word << 5) + bit;
  }
}

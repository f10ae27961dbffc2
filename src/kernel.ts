// What a back end offers: the one interface between the drivers and the kernels.

import { type CheckedGame, priceOf } from "./game.js";
import type { Backend } from "./types.js";

/** One back end, lent to one job. Starting a kernel ends the one before it. */
export interface Kernels {
  readonly backend: Backend;
  cubic(task: TableTask): TableKernel;
  quadratic(task: TableTask): TableKernel;
  budget(task: Task): BudgetKernel;
  series(n: number): SeriesKernel;
  /** Ends the loan. Arrays that the kernels returned must not be read after this. */
  release(): void;
}

/** A game as a kernel sees it: the guesses 0..size - 1, in reverse order if `mirrored`. */
export interface Task {
  readonly game: CheckedGame;
  readonly mirrored: boolean;
}

export interface TableTask extends Task {
  /** Whether a sum may be a fraction, or too large for 32 bits. */
  readonly wide: boolean;
}

export interface Kernel {
  /** Does about a millisecond of work or less. Returns the share that is done: 1 at the end. */
  step(): number;
}

export interface TableKernel extends Kernel {
  edges(): Edges;
}

/** The first row and the last column of a finished table. */
export interface Edges {
  /** `prefixes[k]` is the cost of the guesses below k. */
  readonly prefixes: Float64Array;
  /** `suffixes[k]` is the cost of the guesses from k up. */
  readonly suffixes: Float64Array;
}

export interface BudgetKernel extends Kernel {
  /** The work so far, which is the same on both back ends. */
  calls(): number;
  /** 2^53 stands for any cost from there up, and then there is no guess. */
  cost(): number;
  guess(): number;
}

export interface SeriesKernel {
  /** Computes some more costs. Returns the highest m whose cost is known. */
  step(): number;
  /** The cost of 1..m at index m. Valid until the next step. */
  costs(): Float64Array;
}

/** The guess that a kernel's index stands for. */
export function guessOf({ game, mirrored }: Task, index: number): number {
  return mirrored ? game.to - index : game.from + index;
}

export function writePrices(task: Task, target: Float64Array, count: number): void {
  for (let index = 0; index < count; index++) {
    target[index] = priceOf(task.game, guessOf(task, index));
  }
}

/** The size of the cubic method's triangle, which is nearly all the memory that it needs. */
export function triangleBytes(size: number, cellBytes: number): number {
  return ((size * (size + 1)) / 2) * cellBytes;
}

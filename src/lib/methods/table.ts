// What the two table methods share: their number type, and how a best guess is read off a table.

import type { Instance } from "../runtime/instance.js";
import { bitLength, reversed } from "./numbers.js";

export interface TableTask {
  readonly prices: Float64Array;
  readonly threshold: boolean;
  /** Whether all the input is integers. */
  readonly integral: boolean;
}

export interface TableKernel {
  /** Does one slice of the work. Returns the share that is done: 1 at the end. */
  step(): number;
  edges(): Edges;
}

/** The first row and the last column of a finished table. */
export interface Edges {
  /** `prefixes[k]` is the cost of the guesses below k. */
  readonly prefixes: Float64Array;
  /** `suffixes[k]` is the cost of the guesses from k up. */
  readonly suffixes: Float64Array;
}

export interface Best {
  readonly cost: number;
  readonly index: number;
}

export function edgesIn(instance: Instance, size: number): Edges {
  return {
    prefixes: instance.view(instance.exports.prefixes.value, size + 1),
    suffixes: instance.view(instance.exports.suffixes.value, size + 1),
  };
}

export function inMirror({ prefixes, suffixes }: Edges): Edges {
  return { prefixes: reversed(suffixes), suffixes: reversed(prefixes) };
}

/** Bisection bounds every cost, and a kernel adds at most one more price to a cost. */
export function fitsIn32Bits({ prices, integral }: TableTask): boolean {
  let highest = 1;
  for (let k = 0; k < prices.length; k++) highest = Math.max(highest, prices[k]);
  return integral && (bitLength(prices.length) + 1) * highest < 2 ** 31;
}

/** Of the best guesses, the one nearest the middle keeps the strategy shallow. */
export function middlemostBest(size: number, costOf: (k: number) => number): number {
  let k = (size - 1) >> 1;
  let best = k;
  for (let stride = 1, least = costOf(k); stride < size; stride++) {
    k += stride % 2 === 1 ? stride : -stride;
    const cost = costOf(k);
    if (cost >= least) continue;
    least = cost;
    best = k;
  }
  return best;
}

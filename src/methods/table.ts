// What the two table methods share: their number type, and how a best guess is read off a table.

import type { Instance } from "../runtime/instance.js";

export interface TableTask {
  readonly prices: Float64Array;
  readonly threshold: boolean;
  /** Whether all the prices are integers. */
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

export function edgesIn(instance: Instance, size: number): Edges {
  return {
    prefixes: instance.view(instance.exports.prefixes.value, size + 1),
    suffixes: instance.view(instance.exports.suffixes.value, size + 1),
  };
}

/** Bisection bounds every cost, and a kernel adds at most one more price to a cost. */
export function fitsIn32Bits({ prices, integral }: TableTask): boolean {
  let highest = 0;
  for (let k = 0; k < prices.length; k++) highest = Math.max(highest, prices[k]);
  const bisections = 32 - Math.clz32(prices.length);
  return integral && (bisections + 1) * highest < 2 ** 31;
}

/** Of the best guesses, the one nearest the middle keeps the strategy shallow. */
export function middlemostBestGuess(prices: Float64Array, { prefixes, suffixes }: Edges): number {
  if (prices.length === 1) return 0;
  let k = (prices.length - 1) >> 1;
  for (let stride = 1; stride <= prices.length; stride++) {
    if (prices[k] + Math.max(prefixes[k], suffixes[k + 1]) === suffixes[0]) return k;
    k += stride % 2 === 1 ? stride : -stride;
  }
  throw new Error("no guess achieves the cost: this is a bug in hilo-solver");
}

// What a table kernel leaves for the host: the first row and the last column of its table, as f64.
// They give the cost of every first guess.

import { allocateArray, set } from "./memory";

/** prefixes[k] is the cost of the guesses below k. */
export let prefixes: usize = 0;
/** suffixes[k] is the cost of the guesses from k up. */
export let suffixes: usize = 0;

export function startEdges(size: i32): void {
  prefixes = allocateArray<f64>(size + 1);
  suffixes = allocateArray<f64>(size + 1);
  set<f64>(prefixes, 0, 0);
  set<f64>(suffixes, size, 0);
}

// The bottom-up table, as a textbook would write it, for any game of the library.

import type { AnyGame } from "../model/game.js";
import { pricesOn } from "./lanes.js";

/** The cost of a well-formed game, in floats. It takes O(n³) time, and 8n² bytes. */
export function textbook(game: AnyGame): number {
  const { rules, objective, weights } = game;
  const [lower, higher] = [pricesOn(game, "lower"), pricesOn(game, "higher")];
  const threshold = rules === "threshold";
  if (objective !== "average") return worstCase(lower, higher, threshold);
  const secrets = weights ? scaled(weights) : new Array(lower.length + Number(threshold)).fill(1);
  return average(lower, higher, threshold, secrets);
}

/** `cost[i][j]` is the cost of the guesses i..j - 1. */
function worstCase(lower: number[], higher: number[], threshold: boolean): number {
  const n = lower.length;
  const cost = squareTable(n);
  for (let i = n - 1; i >= 0; i--) {
    if (threshold) cost[i][i + 1] = Math.max(lower[i], higher[i]);
    for (let j = i + 2; j <= n; j++) {
      // Under the guess rules, no secret is lower than the first guess or higher than the last.
      let best = Math.min(
        Math.max(threshold ? lower[i] : 0, higher[i] + cost[i + 1][j]),
        Math.max(lower[j - 1] + cost[i][j - 1], threshold ? higher[j - 1] : 0),
      );
      for (let k = i + 1; k < j - 1; k++) {
        best = Math.min(best, Math.max(lower[k] + cost[i][k], higher[k] + cost[k + 1][j]));
      }
      cost[i][j] = best;
    }
  }
  return cost[0][n];
}

/** `total[i][j]` is the least sum of weight times payment, for the guesses i..j - 1. */
function average(lower: number[], higher: number[], threshold: boolean, weights: number[]): number {
  const n = lower.length;
  const total = squareTable(n);
  const paidBelow = new Array<number>(n).fill(0); // for the guess k, by the secrets from i up to it
  for (let i = n - 1; i >= 0; i--) {
    const row = total[i];
    for (let k = threshold ? i : i + 1; k < n; k++) paidBelow[k] += lower[k] * weights[i];
    for (let j = i + 1; j <= n; j++) {
      let above = threshold ? weights[j] : 0;
      let best = paidBelow[j - 1] + higher[j - 1] * above + row[j - 1];
      for (let k = j - 2; k >= i; k--) {
        above += weights[k + 1];
        best = Math.min(best, paidBelow[k] + higher[k] * above + row[k] + total[k + 1][j]);
      }
      row[j] = best;
    }
  }
  return total[0][n] / weights.reduce((sum, weight) => sum + weight);
}

/** So that no sum of them overflows. */
function scaled(weights: number[]): number[] {
  const heaviest = weights.reduce((most, weight) => Math.max(most, weight));
  return weights.map((weight) => weight / heaviest);
}

/** n + 1 columns would do, but at n = 2000 that stride measures half as slow again in V8. */
function squareTable(n: number): number[][] {
  return Array.from({ length: n + 2 }, () => new Array<number>(n + 2).fill(0));
}

// The part of a strategy that the page has unfolded. Each step is solved as a game of its own.

import type { Rules } from "hilo-solver";
import { solveInWorker } from "./work.js";
import type { Solved } from "./worker.js";

export interface Game {
  from: number;
  to: number;
  rules: Rules;
  /** From the guess 1 up. Without them, guess k has price k. */
  prices?: Float64Array;
}

export interface Step extends Solved {
  price: number;
  prices: Game["prices"];
  /** Null where the range is empty. */
  parts?: { lower: Step | null; higher: Step | null };
  open: boolean;
}

export async function solveStep({ from, to, rules, prices }: Game): Promise<Step> {
  const game = prices ? { from, prices: prices.slice(from - 1, to), rules } : { from, to, rules };
  const solved = await solveInWorker(game);
  const price = prices ? prices[solved.guess - 1] : solved.guess;
  return { ...solved, price, prices, open: false };
}

export async function unfold(step: Step): Promise<void> {
  if (!step.parts) {
    const [lower, higher] = await Promise.all([
      step.guess > step.from ? solveStep({ ...step, to: step.guess - 1 }) : null,
      step.guess < step.to ? solveStep({ ...step, from: step.guess + 1 }) : null,
    ]);
    step.parts ??= { lower, higher };
  }
  step.open = true;
}

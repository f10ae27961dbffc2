// Proves claimed costs. Every answer of the ladder method passes through here.

import type { Range } from "../../game/game.js";
import type { Job } from "../../runtime/job.js";
import { FALLS_SHORT, Ladder, type LadderKernel, NO_GUESS, SUFFICES } from "./kernel.js";
import type { Claim } from "./relaxation.js";

export interface Proved {
  readonly cost: bigint;
  readonly guess: bigint;
}

type ProvedStep = Proved & Claim;

/** A step of a block takes a few hundredths of a millisecond. */
const STEPS_A_SLICE = 16;

export function prove(kernel: LadderKernel, cost: bigint): Proved | undefined {
  if (cost < 0n || kernel.probe(cost) !== SUFFICES) return undefined;
  if (cost > 0n && kernel.probe(cost - 1n) !== FALLS_SHORT) return undefined;
  const guess = kernel.firstGuess(cost);
  return guess === NO_GUESS ? undefined : { cost, guess };
}

/**
 * Takes claims for a range, its lower part, that one's lower part, and so on. It proves the last by
 * two probes, and each of the others from those below it. Returns them all, or none.
 */
export function* proveBlock(game: Range, claims: readonly Claim[]): Job<Proved[]> {
  if (claims[0]?.top !== game.to) return [];
  const steps: ProvedStep[] = []; // from the lowest up
  for (const { top, cost } of claims.toReversed()) {
    if (steps.length % STEPS_A_SLICE === 0) yield steps.length / claims.length;
    if (top <= game.from || cost <= 0n) return [];
    const ladder = new Ladder({ from: game.from, to: top, rules: game.rules });
    const guess = steps.length
      ? proveStep(ladder, { top, cost }, steps)
      : prove(ladder, cost)?.guess;
    if (guess === undefined) return [];
    steps.push({ top, cost, guess });
  }
  return steps.reverse();
}

/** Returns the first guess, if the claim holds. docs/methods/ladder.md has the proof. */
function proveStep(ladder: Ladder, { top, cost }: Claim, steps: ProvedStep[]): bigint | undefined {
  const lower = steps[steps.length - 1];
  const guess = ladder.firstGuess(cost);
  const spare = cost - guess - lower.cost;
  if (guess !== lower.top + 1n || spare < 0n) return undefined;
  if (spare === 0n && cost % top !== 0n) return guess;

  // A longer range costs no less for each number of its top, so a probe can stop early.
  const isShort = (left: bigint, reached: bigint): boolean => {
    const below = steps.findLast((step) => step.top <= reached);
    return below !== undefined && left * below.top < below.cost * reached;
  };
  return ladder.probe(cost - 1n, isShort) === FALLS_SHORT ? guess : undefined;
}

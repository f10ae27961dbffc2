// Nothing in this file, or in crossing.ts, is trusted. It only claims costs, for proof.ts to prove.
//
// An error in a budget about doubles at each rung on the way down a ladder, which makes bisecting
// slow. On the way up, it shrinks. So this keeps a guess at the whole best ladder, and improves it
// in passes: down, to set each rung's top, and then up, to aim each rung at the one below it.
// A pass gains about 6 bits at every rung.

import type { Range } from "../../game/game.js";
import type { Job } from "../../runtime/job.js";
import { Crossing } from "./crossing.js";
import { max } from "./trees.js";

/** That the range which ends at `top` has this cost. */
export interface Claim {
  readonly top: bigint;
  readonly cost: bigint;
}

const RUNGS_A_PASS = 6;
/** A rung is final once so many tight rungs below it, and all between, stand still in a pass. */
const CALM_RUNGS = 3;
/** With so many rungs that are not final, the passes are going nowhere. */
const MOST_OPEN_RUNGS = 400;
/** Below this, costs are too far from a line. */
const LEAST_TOP = 1000000n;
/** Up to this, bisecting is as fast. */
const MOST_BISECTED_TO = 1000000000n;
/** A pin holds while its top moves by less than this share of the gap between its two lengths. */
const PIN_SLACK = 1 / 32;
/** The line of the lower answer is trusted to this much for each number of length. */
const TILT_ERROR = 2;

/** Whether the range is large, and wide enough for the rungs. Each takes about 1 / bits of its top. */
export function isWorthRelaxing({ from, to }: Range): boolean {
  const bits = Math.log2(Number(to));
  return to > MOST_BISECTED_TO && Math.log(Number(to) / Number(from)) > openRungs(bits) / bits;
}

/** About how many rungs must lie below one before it is final. */
function openRungs(bits: number): number {
  return bits * 0.6 + 20;
}

/** Claims the costs of the first `count` steps down the best ladder, or of as many as it finds. */
export function* relax({ from, to, rules }: Range, count: number): Job<Claim[]> {
  const paysLast = rules === "threshold" ? 1 : 0;
  const rungs = [new Rung(to, paysLast)];
  const expected = count + openRungs(Math.log2(Number(to)));
  let final = 0;
  while (final < count && rungs.length - final < MOST_OPEN_RUNGS) {
    if (!goDown(rungs, final, max(from, LEAST_TOP), paysLast)) break;
    final = goUp(rungs, final);
    yield Math.min(rungs.length / expected, 1);
  }
  return rungs.slice(0, Math.min(final, count));
}

/** Sets the tops below the final rungs, and adds rungs. Returns false if it reaches the bottom. */
function goDown(rungs: Rung[], final: number, bottom: bigint, paysLast: number): boolean {
  const count = rungs.length + RUNGS_A_PASS;
  for (let index = final + 1; index < count; index++) {
    const above = rungs[index - 1];
    const top = above.top - above.length - 1n;
    if (top <= bottom) return false;
    if (index < rungs.length) rungs[index].top = top;
    else rungs.push(new Rung(top, paysLast));
  }
  return true;
}

/** Aims each rung that is not final at the next. Returns how many are final now. */
function goUp(rungs: Rung[], final: number): number {
  let calmFrom = final;
  let calm = 0;
  for (let index = rungs.length - 2; index >= final; index--) {
    const rung = rungs[index];
    if (!rung.aim(rungs[index + 1])) {
      calmFrom = final;
      calm = 0;
    } else if (rung.tight && ++calm === CALM_RUNGS) {
      calmFrom = index + 1;
    }
  }
  return calmFrom;
}

/** Where a rung was, when its shorter length was tried and proved too dear. */
interface Pin extends Claim {
  readonly longer: bigint;
  readonly gap: number;
  readonly twice: boolean;
}

class Rung implements Claim {
  cost: bigint;
  length: bigint;
  /** Whether the higher answer sets the cost, so that small changes below do not reach it. */
  tight = false;

  readonly #crossing: Crossing;
  #pin: Pin | undefined;

  constructor(
    public top: bigint,
    paysLast: number,
  ) {
    // Fitted to solved games: about how many guesses the cost pays for.
    const bits = Math.log2(Number(top));
    const guesses = bits - Math.log2(bits) + 0.1 + paysLast;
    this.cost = BigInt(Math.floor(Number(top) * guesses));
    this.length = BigInt(Math.floor(Number(top) / bits));
    this.#crossing = new Crossing(guesses, paysLast);
  }

  /** Moves to where the two answers cost the same. Returns whether it stood there already. */
  aim(below: Claim): boolean {
    const { top, length } = this;
    const crossing = this.#crossing;
    const lower = below.top + below.cost + 1n;
    crossing.find(top, length, lower);

    const { moved, excess } = crossing;
    this.tight = excess >= 0;
    if (this.tight) {
      const longer = crossing.longer();
      this.cost = crossing.higherAtLonger(top);
      if (moved === 0) this.#tooDear(longer);
      // Where the line calls a shorter length too dear by little, go there and look.
      this.length = excess < -moved * TILT_ERROR ? crossing.shorter() : longer;
    } else {
      this.cost = lower - BigInt(crossing.tilt * moved);
      this.length = crossing.shorter();
    }
    this.#keepToPin();
    return crossing.exact && this.length === length;
  }

  #tooDear(longer: bigint): void {
    const twice = this.#pin?.longer === longer;
    const gap = Number(longer - this.length);
    this.#pin = { top: this.top, cost: this.cost, longer, gap, twice };
  }

  /** A rung could flip between two lengths for ever. Once the shorter has failed twice, it stays. */
  #keepToPin(): void {
    const pin = this.#pin;
    if (!pin) return;
    const shift = this.top - pin.top;
    if (Math.abs(Number(shift)) > pin.gap * PIN_SLACK) {
      this.#pin = undefined;
    } else if (pin.twice && this.length < pin.longer) {
      this.length = pin.longer;
      this.cost = pin.cost + this.#crossing.slope * shift;
      this.tight = true;
    }
  }
}

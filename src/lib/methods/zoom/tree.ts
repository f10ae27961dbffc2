// The best tree, copied out of the memo. It is small, as it holds each stick only once, and it is
// all that a solution keeps: the memo goes when the search ends, and no later step searches again.

import type { Range } from "../../game/game.js";
import { type Memo, STICK } from "./memo.js";

const { START, HIGH, LOW, SLOPE, CUT } = STICK;

export interface Tree {
  /** On a stick that starts at a, it costs `base + a * slope`. */
  readonly base: bigint;
  readonly slope: bigint;
  readonly cut: number;
  /** A unit has no tree. */
  readonly lower: Tree | undefined;
  readonly higher: Tree | undefined;
}

export function bestTree(memo: Memo, start: number, length: number): Tree {
  const { cells } = memo;
  const copies = new Map<number, Tree>();
  const copy = (a: number, m: number): Tree => {
    const stick = memo.solved(0, a, m);
    const own = cells[stick + START]; // a flat stick may start lower
    const cut = cells[stick + CUT];
    const tree = copies.get(stick) ?? {
      base: BigInt(cells[stick + HIGH]) + BigInt(cells[stick + LOW]),
      slope: BigInt(cells[stick + SLOPE]),
      cut,
      lower: cut > 1 ? copy(own, cut) : undefined,
      higher: m - cut > 1 ? copy(own + cut, m - cut) : undefined,
    };
    copies.set(stick, tree);
    return tree;
  };
  return copy(start, length);
}

/** What all the secrets pay together. Under the guess rules, two fewer pay for each guess. */
export function totalOf({ base, slope }: Tree, { from, to, rules }: Range): bigint {
  const total = base + (from - 1n) * slope;
  return rules === "guess" ? total - (from + to) * (to - from + 1n) : total;
}

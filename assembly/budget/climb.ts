// The heart of the budget method: the lowest first guess whose higher part fits a budget.
//
// A tree of guesses climbs towards a strategy, one sweep at a time. No guess in it ever passes its
// place in a strategy that fits the budget, and a sweep that moves nothing has checked a real
// strategy. Only the nodes that `bound` cannot settle are stored:
//
//   node   | guess | lower | higher |      the last two are slots: a node's address, or 0
//
// docs/methods/budget.md has the proof.

import { allocate } from "../memory";
import { bound, exact, price } from "./bounds";

const GUESS: usize = 0;
const LOWER: usize = 8;
const HIGHER: usize = 12;
const NODE: usize = 16;
const ARENA_BLOCK: usize = NODE * 64;

/** Calls of `sweep` in this job: the measure of its work. */
export let calls = 0;

let root: usize = 0; // the arena starts here, at the top of memory, and grows upwards
let nextNode: usize = 0;
let arenaEnd: usize = 0;
let moved = false;

/** Must make the job's last allocation. */
export function startClimb(): void {
  root = allocate(ARENA_BLOCK);
  arenaEnd = root + ARENA_BLOCK;
  calls = 0;
}

/** Starts a new tree, whose first guess climbs from `guess`. */
export function plant(guess: i64): void {
  nextNode = root;
  newNode(guess);
}

export function firstGuess(): i64 {
  return load<i64>(root, GUESS);
}

/** Sweeps the first guess's higher part, up to `to`, once. Returns whether any guess moved. */
export function climb(budget: i64, to: i64): bool {
  moved = false;
  raise(root, budget, firstGuess(), to);
  return moved;
}

/** Some best first guess for from..to is at least this. */
export function oneThird(from: i64, to: i64): i64 {
  return from + i64(u64(to - from) / 3);
}

/** Returns a lower bound on how far down `budget` reaches. */
function sweep(slot: usize, budget: i64, from: i64, to: i64): i64 {
  // Each turn of the loop is a tail call into the lower part.
  while (true) {
    calls++;
    from = inline.always(bound(budget, from, to));
    if (exact) return from;

    if (load<usize>(slot) === 0) store<usize>(slot, newNode(0));
    const node = load<usize>(slot);
    const start = max(load<i64>(node, GUESS), oneThird(from, to));
    const guess = inline.always(raise(node, budget, start, to));
    slot = node + LOWER;
    budget -= price(guess);
    to = guess - 1;
  }
}

/** Moves a node's guess up to just below what the rest of the budget reaches, and returns it. */
function raise(node: usize, budget: i64, guess: i64, to: i64): i64 {
  const raised = sweep(node + HIGHER, budget - price(guess), guess + 1, to) - 1;
  store<i64>(node, raised, GUESS);
  if (raised > guess) moved = true;
  return raised;
}

function newNode(guess: i64): usize {
  if (nextNode === arenaEnd) arenaEnd = allocate(ARENA_BLOCK) + ARENA_BLOCK;
  const node = nextNode;
  nextNode += NODE;
  store<i64>(node, guess, GUESS);
  store<usize>(node, 0, LOWER);
  store<usize>(node, 0, HIGHER);
  return node;
}

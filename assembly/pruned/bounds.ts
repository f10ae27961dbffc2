// The pruned kernel's bounds, which treat a whole tile as one row. docs/methods/pruned.md proves them.
//
//   lift(i)      = cost(top, e) - cost(i, e), where e is the column before the strip
//   ceiling(j)   = max over the tile's rows i of best(i, j) + lift(i)
//   floor(k)     = min over the tile's rows i of lower(i, k) + lift(i)
//   growth(B, j) = min over the guesses k in block B of higher(k, j) - higher(k, e)
//
// Guess k improves no cell if floor(k) + higher(k, j) reaches the ceiling in every column. No guess
// in B does if past(B) + growth(B, j) reaches it, where past(B) is at most floor(k) + higher(k, e)
// for each of them. For the worst case each sum is a max, and nothing is lifted or subtracted.

import { average, bottom, costs, higherLine, laneBytes, padded, top } from "../frame/frame";
import {
  add,
  below,
  LINE,
  lastOf,
  least,
  most,
  storeLine,
  unreached,
  VECTOR,
  width,
} from "../frame/lanes";
import { allocate, get, set } from "../memory";

export let ceiling: usize = 0; // a line
export let floors: usize = 0; // a line: those of the block last opened
export let lifts: usize = 0; // one for each row
let growth: usize = 0; // a line for each block
let slack: f64 = 0;

/** A ceiling of floats is raised by the share `margin`, which covers all rounding in the bounds. */
export function startBounds(margin: f64): void {
  slack = 1 + margin;
  const list: usize = padded * laneBytes;
  ceiling = allocate(LINE * 2 + list * 2);
  floors = ceiling + LINE;
  lifts = floors + LINE;
  growth = lifts + list;
  memory.fill(lifts, 0, list);
}

/** Levels the tile's rows for a new strip. Returns the most by which a lift fell. */
export function liftRows<T extends number>(): T {
  const highest = get<T>(costs, top);
  let drop = <T>0;
  for (let i = top; i < bottom; i++) {
    const lift = <T>(highest - get<T>(costs, i));
    const fall = excess<T>(get<T>(lifts, i), lift);
    drop = select<T>(fall, drop, fall > drop);
    set<T>(lifts, i, lift);
  }
  return drop;
}

export function setCeiling<T>(a: v128, b: v128, c: v128, d: v128): void {
  storeLine(ceiling, raise<T>(a), raise<T>(b), raise<T>(c), raise<T>(d));
}

function raise<T>(cells: v128): v128 {
  return isFloat<T>() ? f64x2.mul(cells, f64x2.splat(slack)) : cells;
}

/** `lowers` is the tile's last line of a block. */
export function findFloors<T extends number>(lowers: usize): void {
  let floor0 = v128.splat<T>(unreached<T>());
  let floor1 = floor0;
  let floor2 = floor0;
  let floor3 = floor0;
  const end = lifts + usize(top) * sizeof<T>();
  for (let at = lifts + usize(bottom - 1) * sizeof<T>(); at >= end; at -= sizeof<T>()) {
    const lift = v128.load_splat<T>(at);
    floor0 = least<T>(floor0, add<T>(lift, v128.load(lowers)));
    floor1 = least<T>(floor1, add<T>(lift, v128.load(lowers, VECTOR)));
    floor2 = least<T>(floor2, add<T>(lift, v128.load(lowers, VECTOR * 2)));
    floor3 = least<T>(floor3, add<T>(lift, v128.load(lowers, VECTOR * 3)));
    lowers -= LINE;
  }
  storeLine(floors, floor0, floor1, floor2, floor3);
}

/** Takes guess k into its block's growth, last guess first. `before` is higher(k, e). */
export function addGrowth<T extends number>(k: i32, before: T): void {
  const line = growthLine<T>(k);
  const highers = higherLine(k);
  const base = v128.splat<T>(average ? before : <T>0);
  if ((k + 1) % width<T>() === 0) clearLine<T>(line);
  for (let offset: usize = 0; offset < LINE; offset += VECTOR) {
    const grown = v128.sub<T>(v128.load(highers + offset), base);
    v128.store(line + offset, least<T>(v128.load(line + offset), grown));
  }
}

export function growthLine<T>(k: i32): usize {
  return growth + (usize(k) / width<T>()) * LINE;
}

export function clearLine<T extends number>(line: usize): void {
  const none = v128.splat<T>(unreached<T>());
  storeLine(line, none, none, none, none);
}

/** Whether `floor`, joined with a line, stays under the ceiling in some column. */
export function isOpen<T extends number>(floor: T, line: usize): bool {
  const limits = ceiling;
  const a = v128.splat<T>(floor);
  const added = v128.and(a, i32x4.splat(-i32(average)));
  let under = inline.always(lanesUnder<T>(a, added, line, limits, 0));
  under = v128.or(under, inline.always(lanesUnder<T>(a, added, line, limits, VECTOR)));
  under = v128.or(under, inline.always(lanesUnder<T>(a, added, line, limits, VECTOR * 2)));
  under = v128.or(under, inline.always(lanesUnder<T>(a, added, line, limits, VECTOR * 3)));
  // A ceiling that has filled its lanes bounds nothing. 32-bit lanes are never filled.
  return v128.any_true(under) || (sizeof<T>() !== 4 && lastOf<T>(limits) === unreached<T>());
}

/** One code serves both objectives, as max(a, added + b) is a + b, or max(a, b) if `added` is 0. */
function lanesUnder<T>(a: v128, added: v128, line: usize, limits: usize, offset: usize): v128 {
  const bound = most<T>(a, add<T>(added, v128.load(line + offset)));
  return below<T>(bound, v128.load(limits + offset));
}

/** `floor`, joined with a line's last column. A sum that overflows counts as the most that fits. */
export function boundOf<T extends number>(floor: T, line: usize): T {
  const last = lastOf<T>(line);
  if (!average) return select<T>(floor, last, floor > last);
  if (isFloat<T>()) return floor + last < f64.MAX_VALUE ? floor + last : <T>f64.MAX_VALUE;
  return <T>min<u32>(u32(floor) + u32(last), u32(unreached<T>()));
}

export function excess<T extends number>(a: T, b: T): T {
  return a > b ? <T>(a - b) : <T>0;
}

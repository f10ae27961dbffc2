// The table that the cubic and pruned kernels both fill, and the steps that they share.
//
//   cost(i, j)   = min over k in i..j of max(lower(i, k), higher(k, j))
//   lower(i, k)  = lowerPrice(k) + cost(i, k - 1)
//   higher(k, j) = higherPrice(k) + cost(k + 1, j)
//
// For the average, the two are added, and each price is paid once for every unit of weight in its
// part, so the table holds weighted totals. For the worst case a part weighs 1, or 0 if it has no
// secret: an answer that cannot be given pays nothing.
//
// The table is filled in strips one cache line wide, from left to right, and each strip in tiles of
// a few rows, from the diagonal up. A kernel keeps all of `lower`, but `higher` is kept for the
// current strip only, so it stays in cache.
//
//                  lower             higher
//             \ . . . . . . |       |       |
//   top     →   \ n f f f f | s s s | t t t |     A cell t of the tile takes its guesses from
//                 \ f f f f | s s s | t t t |     three places: near (among the tile's own rows),
//   bottom  →       \ . . . |       |       |     far, and in the strip.
//                     \ . . |       |       |
//                           ↑ left
//
// T is the type of a lane: see lanes.ts.

import { prefixes, startEdges, suffixes } from "../edges";
import { allocate, get, set } from "../memory";
import {
  add,
  below,
  fold,
  LINE,
  lastOf,
  least,
  storeLine,
  unreached,
  VECTOR,
  width,
} from "./lanes";

/** A line, with room in front for the column before the strip. */
export const ROW: usize = VECTOR + LINE;

export let size = 0;
export let padded = 0; // size, rounded up to whole strips
export let laneBytes = 0;
export let average = false;
let paysLast = 0; // 1 if a range of one number costs its price
let height = 0; // of a whole tile

let lowerPrices: usize = 0;
let higherPrices: usize = 0;
let weights: usize = 0;
let higher: usize = 0; // one line for each k
let cellWeights: usize = 0; // a row: the weight of each cell's secrets, in the last row begun
export let tile: usize = 0; // its rows, and the finished row below them
export let costs: usize = 0; // the last finished cell of each row

export let left = 0; // the first column of the strip
export let right = 0; // one past its last
export let top = 0; // the first row of the tile
export let bottom = 0; // one past its last

/**
 * At `input` are the `count` prices of the answer lower, those of the answer higher, and then, for
 * the average, the weight of each secret. `rows` is the height of a tile: a power of two.
 */
export function startFrame(
  input: usize,
  count: i32,
  threshold: bool,
  weighted: bool,
  bytes: i32,
  rows: i32,
): void {
  size = count;
  paysLast = threshold ? 1 : 0;
  average = weighted;
  laneBytes = bytes;
  height = rows;
  const columns = i32(LINE) / bytes;
  padded = (size + columns - 1) & -columns;
  right = 0;
  top = 0;

  startEdges(size);
  const list: usize = (padded + columns) * bytes;
  lowerPrices = allocate(list * 4 + ROW * (rows + 2) + LINE * padded);
  higherPrices = lowerPrices + list;
  weights = higherPrices + list;
  costs = weights + list;
  higher = costs + list;
  cellWeights = higher + LINE * padded + VECTOR;
  tile = cellWeights + ROW;

  memory.fill(lowerPrices, 0, list * 4);
  for (let k = 0; k < size + paysLast; k++) {
    setLane(weights, k, weighted ? get<f64>(input, 2 * size + k) : 1);
    if (k === size) break;
    setLane(lowerPrices, k, get<f64>(input, k));
    setLane(higherPrices, k, get<f64>(input, size + k));
  }
}

/** Moves up the strip, or to the foot of the next. The kernel must fill the tile's rows. */
export function startTile<T extends number>(): void {
  if (top > 0) {
    bottom = top;
    top -= height;
    const first = tile;
    storeLine(
      rowLine(bottom),
      v128.load(first),
      v128.load(first, VECTOR),
      v128.load(first, VECTOR * 2),
      v128.load(first, VECTOR * 3),
    );
  } else {
    startStrip();
    // The empty range below the diagonal has one secret under the threshold rules, or none.
    for (let j = right - paysLast; j < left + width<T>(); j++) {
      set<T>(cellWeights, j - left, get<T>(weights, right));
    }
  }
}

function startStrip(): void {
  left = right;
  right = min(left + i32(LINE) / laneBytes, size);
  top = (right - 1) & -height;
  bottom = right;
  memory.fill(cellWeights - VECTOR, 0, ROW * (height + 2));
}

/** Returns whether that was the last tile. */
export function endTile(): bool {
  if (top > 0) return false;
  for (let j = left; j < right; j++) set<f64>(prefixes, j + 1, getLane(tile, j - left));
  // Once a part has filled its lanes, so will the whole.
  const full = laneBytes === 2 ? f64(unreached<u16>()) : unreached<f64>();
  if (right < size && get<f64>(prefixes, right) < full) return false;
  for (let i = 0; i < size; i++) set<f64>(suffixes, i, getLane(costs, i));
  return true;
}

/** Works out higher(i, j) from the finished row i + 1, and moves `cellWeights` up to row i. */
export function startRow<T extends number>(i: i32): void {
  const line = rowLine(i);
  const highers = higherLine(i);
  const weighs = cellWeights;
  const price = v128.splat<T>(get<T>(higherPrices, i));
  const weight = v128.splat<T>(get<T>(weights, i));
  const kept = i32x4.splat(-i32(average));
  v128.store(weighs - VECTOR, add<T>(weight, v128.and(kept, v128.load(weighs - VECTOR))));
  for (let offset: usize = 0; offset < LINE; offset += VECTOR) {
    const before = v128.load(weighs + offset);
    v128.store(highers + offset, pay<T>(price, before, v128.load(line + offset, ROW)));
    v128.store(weighs + offset, add<T>(weight, v128.and(kept, before)));
  }
  set<T>(line, -1, get<T>(costs, i));
  for (let j = -1; j < i - left; j++) {
    set<T>(line, j, 0);
    if (j < i - left - paysLast) set<T>(weighs, j, 0);
  }
}

/**
 * Stores lower(i, k) for the strip's guesses, from the cells of row i as they stand. Returns a
 * vector that holds the least of them.
 */
function storeLowers<T extends number>(line: usize, lowers: usize): v128 {
  const prices = lowerPrices + usize(left) * sizeof<T>();
  const weighs = cellWeights - sizeof<T>();
  const cells = line - sizeof<T>();
  let cheapest = v128.splat<T>(unreached<T>());
  for (let offset: usize = 0; offset < LINE; offset += VECTOR) {
    const price = v128.load(prices + offset);
    const ifLower = pay<T>(price, v128.load(weighs + offset), v128.load(cells + offset));
    v128.store(lowers + offset, ifLower);
    cheapest = least<T>(cheapest, ifLower);
  }
  return cheapest;
}

/**
 * Folds the strip's own guesses into row i, and leaves their lower(i, k) at `lowers`.
 *
 * Such a guess needs the cell just before it. Waiting for each in turn is slow, so take them all as
 * they stand, and again until none falls: mostly they are final already. No lane needs a mask, as
 * lower(i, k) is never below the cells before k.
 */
export function foldStripGuesses<T extends number>(i: i32, lowers: usize): void {
  const line = rowLine(i);
  const first = max(i, left);
  do {
    // A line rises from left to right. Mostly every guess costs more than its last cell already.
    const cheapest = storeLowers<T>(line, lowers);
    const dearest = v128.splat<T>(lastOf<T>(line));
    if (!v128.any_true(below<T>(cheapest, dearest))) return;
  } while (foldGuesses<T>(line, lowers + usize(first - left) * sizeof<T>(), first, right));
}

export function endRow<T>(i: i32): void {
  set<T>(costs, i, get<T>(rowLine(i), right - 1 - left));
}

/**
 * Folds the guesses from `first` to before `end` into a row, whose lower(i, first) is at `lowers`.
 * Returns whether any cell fell.
 */
export function foldGuesses<T>(line: usize, lowers: usize, first: i32, end: i32): bool {
  let best0 = v128.load(line);
  let best1 = v128.load(line, VECTOR);
  let best2 = v128.load(line, VECTOR * 2);
  let best3 = v128.load(line, VECTOR * 3);
  const adds = average;
  const stop = higherLine(end);
  for (let highers = higherLine(first); highers < stop; highers += LINE) {
    const ifLower = v128.load_splat<T>(lowers);
    if (adds) {
      best0 = fold<T, T>(best0, ifLower, v128.load(highers));
      best1 = fold<T, T>(best1, ifLower, v128.load(highers, VECTOR));
      best2 = fold<T, T>(best2, ifLower, v128.load(highers, VECTOR * 2));
      best3 = fold<T, T>(best3, ifLower, v128.load(highers, VECTOR * 3));
    } else {
      best0 = fold<T, void>(best0, ifLower, v128.load(highers));
      best1 = fold<T, void>(best1, ifLower, v128.load(highers, VECTOR));
      best2 = fold<T, void>(best2, ifLower, v128.load(highers, VECTOR * 2));
      best3 = fold<T, void>(best3, ifLower, v128.load(highers, VECTOR * 3));
    }
    lowers += sizeof<T>();
  }
  let changes = v128.xor(best0, v128.load(line));
  changes = v128.or(changes, v128.xor(best1, v128.load(line, VECTOR)));
  changes = v128.or(changes, v128.xor(best2, v128.load(line, VECTOR * 2)));
  changes = v128.or(changes, v128.xor(best3, v128.load(line, VECTOR * 3)));
  storeLine(line, best0, best1, best2, best3);
  return v128.any_true(changes);
}

export function rowLine(i: i32): usize {
  return tile + usize(i - top) * ROW;
}

export function higherLine(k: i32): usize {
  return higher + usize(k) * LINE;
}

function pay<T>(price: v128, weight: v128, cell: v128): v128 {
  return add<T>(v128.mul<T>(price, weight), cell);
}

function getLane(lanes: usize, k: i32): f64 {
  if (laneBytes === 2) return get<u16>(lanes, k);
  return laneBytes === 4 ? get<u32>(lanes, k) : get<f64>(lanes, k);
}

function setLane(lanes: usize, k: i32, value: f64): void {
  if (laneBytes === 2) set<u16>(lanes, k, <u16>min(value, unreached<u16>()));
  else if (laneBytes === 4) set<u32>(lanes, k, <u32>value);
  else set<f64>(lanes, k, value);
}

// The cubic method: the recurrence in full, arranged like a (min, max) matrix product.
//
//   cost(i, j)   = min over k in i..j of max(lower(i, k), higher(k, j))
//   lower(i, k)  = price(k) + cost(i, k - 1)
//   higher(k, j) = price(k) + cost(k + 1, j)
//
// For the average, the two are added, and each price is paid once for every unit of weight in its
// part. The table then holds weighted totals.
//
// The table is filled in strips one cache line wide, from left to right, and each strip in tiles of
// two rows, from the diagonal up. All of `lower` is kept, but `higher` for the current strip only,
// so it stays in cache while the rows of `lower` stream past.
//
//                 lower              higher
//            \ . . . . . . |       |       |
//   tile  →    \ a a a a a |       | t t t |      t = min(t, max(a, b)), for each k between the
//   rows  →      \ a a a a |       | t t t |      tile and the strip, with all of t in registers
//                  \ . . . |       | b b b |
//                    \ . . |       | b b b |
//                          ↑ left
//
// T is the type of a lane (see lanes.ts), and W that of a weight: T, or void for the worst case.

import { prefixes, startEdges, suffixes } from "../edges";
import { allocate, allocateArray, get, set } from "../memory";
import { add, fold, unreached } from "./lanes";

const VECTOR: usize = 16;
const LINE: usize = VECTOR * 4;
const ROW: usize = VECTOR + LINE; // a line, with room in front for the column before the strip
const TRIPLES_PER_SLICE: i32 = 1 << 22;

let size = 0;
let padded = 0; // size, rounded up to whole strips
let paysLast = 0; // 1 if a range of one number costs its price
let laneBytes = 0;
let average = false;

let prices: usize = 0;
let weights: usize = 0;
let lower: usize = 0; // a triangle, row after row
let higher: usize = 0; // one line for each k
let tile: usize = 0; // three rows: those of the tile, and the finished row below them
let cellWeights: usize = 0; // a row: the weight of each cell's secrets, in the last row begun

let left = 0; // the first column of the strip
let right = 0; // one past its last
let row = 0; // the first row of the next tile

/** At `input` are `count` prices, and then, for the average, the weight of each secret. */
export function start(input: usize, count: i32, threshold: bool, weighted: bool, bytes: i32): void {
  size = count;
  paysLast = threshold ? 1 : 0;
  average = weighted;
  laneBytes = bytes;
  if (bytes === 2) layOut<u16>(input);
  else if (bytes === 4) layOut<u32>(input);
  else layOut<f64>(input);
}

/** Does one slice of the work. Returns the share that is done: 1 at the end. */
export function step(): f64 {
  if (laneBytes === 2) return average ? fillTiles<u16, u16>() : fillTiles<u16, void>();
  if (laneBytes === 4) return average ? fillTiles<u32, u32>() : fillTiles<u32, void>();
  return average ? fillTiles<f64, f64>() : fillTiles<f64, void>();
}

function layOut<T extends number>(input: usize): void {
  padded = (size + width<T>() - 1) & -width<T>();
  startEdges(size);
  prices = allocateArray<T>(padded);
  weights = allocateArray<T>(padded + 1);
  tile = allocate(ROW * 4) + VECTOR;
  cellWeights = tile + ROW * 3;
  higher = allocate(u64(padded) * LINE);
  lower = allocate(((u64(padded) * (padded + 1)) / 2) * sizeof<T>());

  memory.fill(prices, 0, tile - prices);
  for (let k = 0; k < size; k++) {
    set<T>(prices, k, <T>min(get<f64>(input, k), f64(unreached<T>())));
    set<f64>(suffixes, k, 0);
  }
  for (let k = 0; average && k < size + paysLast; k++) {
    set<T>(weights, k, <T>get<f64>(input, size + k));
  }
  startStrip<T>(0);
}

function startStrip<T extends number>(column: i32): void {
  left = column;
  right = min(left + width<T>(), size);
  row = (right - 1) & -2;
  memory.fill(tile - VECTOR, 0, ROW * 4); // below the diagonal, ranges are empty
  if (average) addWeight<T>(row + 2);
}

function fillTiles<T extends number, W>(): f64 {
  for (let triples = 0; triples < TRIPLES_PER_SLICE; ) {
    foldFarGuesses<T, W>(row);
    finishRow<T, W>(row + 1, tile + ROW);
    finishRow<T, W>(row, tile);
    triples += 2 * width<T>() * (right - row);
    row -= 2;
    if (row >= 0) continue;
    for (let j = left; j < right; j++) set<f64>(prefixes, j + 1, f64(get<T>(tile, j - left)));
    // Once a part has filled its lanes, so will the whole.
    if (right === size || get<T>(tile, right - 1 - left) === unreached<T>()) return 1;
    startStrip<T>(right);
  }
  const share = f64(left) / f64(size);
  return share * share * share;
}

/** Starts the tile of rows i and i + 1 from the guesses that lie between it and the strip. */
function foldFarGuesses<T extends number, W>(i: i32): void {
  let upper0 = v128.splat<T>(unreached<T>());
  let upper1 = upper0;
  let upper2 = upper0;
  let upper3 = upper0;
  let under0 = upper0;
  let under1 = upper0;
  let under2 = upper0;
  let under3 = upper0;

  let upperAt = lowerAt<T>(i, i + 2);
  let underAt = lowerAt<T>(i + 1, i + 2);
  const end = higherLine(left);
  for (let line = higherLine(i + 2); line < end; line += LINE) {
    const upper = v128.load_splat<T>(upperAt);
    const under = v128.load_splat<T>(underAt);
    const higher0 = v128.load(line);
    upper0 = fold<T, W>(upper0, upper, higher0);
    under0 = fold<T, W>(under0, under, higher0);
    const higher1 = v128.load(line, VECTOR);
    upper1 = fold<T, W>(upper1, upper, higher1);
    under1 = fold<T, W>(under1, under, higher1);
    const higher2 = v128.load(line, VECTOR * 2);
    upper2 = fold<T, W>(upper2, upper, higher2);
    under2 = fold<T, W>(under2, under, higher2);
    const higher3 = v128.load(line, VECTOR * 3);
    upper3 = fold<T, W>(upper3, upper, higher3);
    under3 = fold<T, W>(under3, under, higher3);
    upperAt += sizeof<T>();
    underAt += sizeof<T>();
  }

  copyLine(tile + ROW * 2, tile);
  storeLine(tile, upper0, upper1, upper2, upper3);
  storeLine(tile + ROW, under0, under1, under2, under3);
}

/** Folds the remaining guesses into row i, at `line`. The row after it is row i + 1. */
function finishRow<T extends number, W>(i: i32, line: usize): void {
  const price = v128.splat<T>(get<T>(prices, i));
  for (let offset: usize = 0; offset < LINE; offset += VECTOR) {
    v128.store(higherLine(i) + offset, pay<T, W>(price, line + ROW, offset));
  }
  if (!isVoid<W>()) addWeight<T>(i);

  if (i < left) foldGuesses<T, W>(i, line, i, row + 2);
  else clearBelow<T>(line, i + 1 - paysLast);
  set<T>(line, -1, <T>get<f64>(suffixes, i));

  // A guess inside the strip needs the cell just before it. Waiting for each in turn is slow, so
  // take them all as they stand, and again until none falls: mostly they are final already. No lane
  // needs a mask, as lower(i, k) is never below the cells before k. Nor does the store: on the
  // diagonal it spills into the row above, but into columns that have yet to be written.
  do {
    for (let offset: usize = 0; offset < LINE; offset += VECTOR) {
      const stripPrices = v128.load(prices + usize(left) * sizeof<T>() + offset);
      v128.store(lowerAt<T>(i, left) + offset, pay<T, W>(stripPrices, line, offset - sizeof<T>()));
    }
  } while (foldGuesses<T, W>(i, line, max(i, left), right));
  set<f64>(suffixes, i, f64(get<T>(line, right - 1 - left)));
}

/** Folds the guesses from `first` to before `end` into row i. Returns whether any cell fell. */
function foldGuesses<T, W>(i: i32, line: usize, first: i32, end: i32): bool {
  let best0 = v128.load(line);
  let best1 = v128.load(line, VECTOR);
  let best2 = v128.load(line, VECTOR * 2);
  let best3 = v128.load(line, VECTOR * 3);
  let lowers = lowerAt<T>(i, first);
  for (let highers = higherLine(first); highers < higherLine(end); highers += LINE) {
    const ifLower = v128.load_splat<T>(lowers);
    best0 = fold<T, W>(best0, ifLower, v128.load(highers));
    best1 = fold<T, W>(best1, ifLower, v128.load(highers, VECTOR));
    best2 = fold<T, W>(best2, ifLower, v128.load(highers, VECTOR * 2));
    best3 = fold<T, W>(best3, ifLower, v128.load(highers, VECTOR * 3));
    lowers += sizeof<T>();
  }
  let changes = v128.xor(best0, v128.load(line));
  changes = v128.or(changes, v128.xor(best1, v128.load(line, VECTOR)));
  changes = v128.or(changes, v128.xor(best2, v128.load(line, VECTOR * 2)));
  changes = v128.or(changes, v128.xor(best3, v128.load(line, VECTOR * 3)));
  storeLine(line, best0, best1, best2, best3);
  return v128.any_true(changes);
}

/** A vector of cells, each with a price paid on top. */
function pay<T, W>(price: v128, line: usize, offset: usize): v128 {
  const paid = isVoid<W>() ? price : v128.mul<T>(price, v128.load(cellWeights + offset));
  return add<T>(paid, v128.load(line + offset));
}

/** Moves `cellWeights` up to row i. */
function addWeight<T extends number>(i: i32): void {
  const weight = v128.splat<T>(get<T>(weights, i));
  for (let at = cellWeights - VECTOR; at < cellWeights + LINE; at += VECTOR) {
    v128.store(at, add<T>(weight, v128.load(at)));
  }
  clearBelow<T>(cellWeights, i - paysLast);
}

function clearBelow<T extends number>(line: usize, column: i32): void {
  for (let j = left - 1; j < min(column, right); j++) set<T>(line, j - left, 0);
}

/** The number of columns in a strip. */
function width<T>(): i32 {
  return i32(LINE / sizeof<T>());
}

function lowerAt<T>(i: i32, k: i32): usize {
  return lower + usize((u64(i) * u64(2 * padded - i - 1)) / 2 + k) * sizeof<T>();
}

function higherLine(k: i32): usize {
  return higher + usize(k) * LINE;
}

function storeLine(line: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(line, a);
  v128.store(line, b, VECTOR);
  v128.store(line, c, VECTOR * 2);
  v128.store(line, d, VECTOR * 3);
}

function copyLine(target: usize, source: usize): void {
  for (let offset: usize = 0; offset < LINE; offset += VECTOR) {
    v128.store(target + offset, v128.load(source + offset));
  }
}

// The cubic method: the recurrence in full, arranged like a (min, max) matrix product.
//
//   cost(i, j)   = min over k in i..j of max(lower(i, k), higher(k, j))
//   lower(i, k)  = price(k) + cost(i, k - 1)
//   higher(k, j) = price(k) + cost(k + 1, j)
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
// T is i32 where no sum can overflow, and f64 otherwise.

import { prefixes, startEdges, suffixes } from "../edges";
import { allocate, allocateArray, get, set } from "../memory";

const VECTOR: usize = 16;
const LINE: usize = VECTOR * 4;
const TRIPLES_PER_SLICE: i32 = 1 << 21;

let size = 0;
let padded = 0; // size, rounded up to whole strips with free guesses
let paysLast = false; // whether a range of one number costs its price
let wide = false;

let prices: usize = 0;
let lower: usize = 0; // a triangle, row after row
let higher: usize = 0; // one line for each k
let costs: usize = 0; // costs[i] = cost(i, the last column that row i has finished)
let tile: usize = 0; // three lines: the two rows of the tile, and the finished row below them

let left = 0; // the first column of the strip
let row = 0; // the first row of the next tile

export function start(input: usize, count: i32, threshold: bool, useF64: bool): void {
  size = count;
  paysLast = threshold;
  wide = useF64;
  if (wide) layOut<f64>(input);
  else layOut<i32>(input);
}

/** Does one slice of the work. Returns the share that is done: 1 at the end. */
export function step(): f64 {
  return wide ? fillTiles<f64>() : fillTiles<i32>();
}

function layOut<T extends number>(input: usize): void {
  padded = (size + width<T>() - 1) & -width<T>();
  startEdges(size);
  prices = allocateArray<T>(padded);
  costs = allocateArray<T>(padded);
  tile = allocate(LINE * 3);
  higher = allocate(u64(padded) * LINE);
  lower = allocate(((u64(padded) * (padded + 1)) / 2) * sizeof<T>());
  for (let k = 0; k < padded; k++) {
    set<T>(prices, k, <T>(k < size ? get<f64>(input, k) : 0));
    set<T>(costs, k, 0);
  }
  startStrip<T>(0);
}

function startStrip<T>(column: i32): void {
  left = column;
  row = left + width<T>() - 2;
  memory.fill(tile, 0, LINE); // below the diagonal, ranges are empty
}

function fillTiles<T extends number>(): f64 {
  for (let triples = 0; triples < TRIPLES_PER_SLICE; ) {
    foldFarGuesses<T>(row);
    finishRow<T>(row + 1, tile + LINE);
    finishRow<T>(row, tile);
    triples += 2 * width<T>() * (left + width<T>() - row);
    row -= 2;
    if (row >= 0) continue;
    if (left + width<T>() === padded) return 1;
    startStrip<T>(left + width<T>());
  }
  const share = f64(left) / f64(padded);
  return share * share * share;
}

/** Starts the tile of rows i and i + 1 from the guesses that lie between it and the strip. */
function foldFarGuesses<T extends number>(i: i32): void {
  let upper0 = isFloat<T>() ? f64x2.splat(f64.POSITIVE_INFINITY) : i32x4.splat(i32.MAX_VALUE);
  let upper1 = upper0;
  let upper2 = upper0;
  let upper3 = upper0;
  let under0 = upper0;
  let under1 = upper0;
  let under2 = upper0;
  let under3 = upper0;

  let upperAt = lowerRow<T>(i) + usize(i + 2) * sizeof<T>();
  let underAt = lowerRow<T>(i + 1) + usize(i + 2) * sizeof<T>();
  const end = higherLine(left);
  for (let line = higherLine(i + 2); line < end; line += LINE) {
    const upper = v128.load_splat<T>(upperAt);
    const under = v128.load_splat<T>(underAt);
    const higher0 = v128.load(line);
    upper0 = fold<T>(upper0, upper, higher0);
    under0 = fold<T>(under0, under, higher0);
    const higher1 = v128.load(line, VECTOR);
    upper1 = fold<T>(upper1, upper, higher1);
    under1 = fold<T>(under1, under, higher1);
    const higher2 = v128.load(line, VECTOR * 2);
    upper2 = fold<T>(upper2, upper, higher2);
    under2 = fold<T>(under2, under, higher2);
    const higher3 = v128.load(line, VECTOR * 3);
    upper3 = fold<T>(upper3, upper, higher3);
    under3 = fold<T>(under3, under, higher3);
    upperAt += sizeof<T>();
    underAt += sizeof<T>();
  }

  copyLine(tile + LINE * 2, tile);
  storeLine(tile, upper0, upper1, upper2, upper3);
  storeLine(tile + LINE, under0, under1, under2, under3);
}

/** Folds the remaining guesses into row i, at `line`. The line after it holds row i + 1. */
function finishRow<T extends number>(i: i32, line: usize): void {
  const price = v128.splat<T>(get<T>(prices, i));
  for (let offset: usize = 0; offset < LINE; offset += VECTOR) {
    v128.store(higherLine(i) + offset, v128.add<T>(price, v128.load(line + offset, LINE)));
  }

  const lowers = lowerRow<T>(i);
  for (let k = i; k < min(row + 2, left); k++) foldGuess<T>(line, get<T>(lowers, k), k);

  const firstPaid = paysLast ? i : i + 1;
  for (let j = left; j < min(firstPaid, left + width<T>()); j++) set<T>(line, j - left, 0);

  // Each guess inside the strip needs the cell just before it. Cells that are already finished
  // need no mask: lower(i, k) is never below them.
  let cost = get<T>(costs, i);
  for (let k = max(i, left); k < min(left + width<T>(), size); k++) {
    const ifLower = <T>(get<T>(prices, k) + cost);
    set<T>(lowers, k, ifLower);
    foldGuess<T>(line, ifLower, k);
    cost = get<T>(line, k - left);
    if (i === 0) set<f64>(prefixes, k + 1, f64(cost));
  }
  set<T>(costs, i, cost);
  if (i < size) set<f64>(suffixes, i, f64(cost));
}

function foldGuess<T>(line: usize, ifLower: T, k: i32): void {
  const lowers = v128.splat<T>(ifLower);
  const highers = higherLine(k);
  storeLine(
    line,
    fold<T>(v128.load(line), lowers, v128.load(highers)),
    fold<T>(v128.load(line, VECTOR), lowers, v128.load(highers, VECTOR)),
    fold<T>(v128.load(line, VECTOR * 2), lowers, v128.load(highers, VECTOR * 2)),
    fold<T>(v128.load(line, VECTOR * 3), lowers, v128.load(highers, VECTOR * 3)),
  );
}

/** min(best, max(a, b)). No cost is NaN, so floats take the one-instruction pseudo forms. */
function fold<T>(best: v128, a: v128, b: v128): v128 {
  if (isFloat<T>()) return f64x2.pmin(best, f64x2.pmax(a, b));
  return i32x4.min_s(best, i32x4.max_s(a, b));
}

/** The number of columns in a strip. */
function width<T>(): i32 {
  return i32(LINE / sizeof<T>());
}

/** The address that lower(i, 0) would have. */
function lowerRow<T>(i: i32): usize {
  return lower + ((usize(i) * usize(2 * padded - i - 1)) / 2) * sizeof<T>();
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

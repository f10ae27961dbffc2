// The pruned method: the table of ../frame/frame.ts, without the guesses that bounds.ts rules out.
// A block is the guesses of one finished strip. A tile tests every far block, opens the few that
// may hold a winner, and folds the guesses of those that still may win.
//
// `lower` lies block after block, a line for each row, so that a tile's share of a block is one run:
//
//   | block 0: w rows | block 1: 2w rows          | …          | pasts: …, of tile 1, of tile 0 |
//
// where w is the width of a strip. The last strip is never a block. Where memory is short, the last
// blocks grow over the pasts, and a tile that has lost its own opens every block.

import {
  average,
  bottom,
  endRow,
  endTile,
  foldStripGuesses,
  higherLine,
  laneBytes,
  left,
  padded,
  ROW,
  rowLine,
  size,
  startFrame,
  startRow,
  startTile,
  tile,
  top,
} from "../frame/frame";
import { add, fold, LINE, lastOf, most, storeLine, unreached, VECTOR, width } from "../frame/lanes";
import { allocate, allocateArray, get, room, set } from "../memory";
import {
  addGrowth,
  boundOf,
  ceiling,
  clearLine,
  excess,
  findFloors,
  floors,
  growthLine,
  isOpen,
  liftRows,
  lifts,
  setCeiling,
  startBounds,
} from "./bounds";

const HEIGHT = 32;
const TRIPLES_PER_SLICE = 1 << 21;
const TILES_PER_SLICE = 128;

/** The triples (i, k, j) that this slice has folded. To open a block counts as a guess's fold. */
let triples = 0;

let lower: usize = 0;
let pastsEnd: usize = 0; // each tile has a row of pasts, with one for each block
let winners: usize = 0; // for each tile, a guess that did well in it
let blocks = 0;
let lastLeft = 0; // the first column of the last strip

export function start(
  input: usize,
  count: i32,
  threshold: bool,
  weighted: bool,
  bytes: i32,
  margin: f64,
  maxMemory: f64,
): void {
  startFrame(input, count, threshold, weighted, bytes, HEIGHT);
  startBounds(margin);
  blocks = (padded * bytes) / i32(LINE);
  lastLeft = padded - i32(LINE) / bytes;
  const tiles = count / HEIGHT + 1;
  winners = allocateArray<i32>(tiles);
  memory.fill(winners, 0, tiles * sizeof<i32>());

  const lowerBytes = ((u64(lastLeft) * blocks) / 2) * LINE;
  const pastBytes = u64(tiles * blocks * bytes);
  const shared = max(lowerBytes, min(lowerBytes + pastBytes, room(maxMemory)));
  lower = allocate(shared);
  pastsEnd = lower + usize(shared);
  const cleared = usize(min(pastBytes, shared));
  memory.fill(pastsEnd - cleared, 0, cleared);
}

/** Does one slice of the work. Returns the share that is done: 1 at the end. */
export function step(): f64 {
  triples = 0;
  for (let tiles = 0; tiles < TILES_PER_SLICE && triples < TRIPLES_PER_SLICE; tiles++) {
    if (laneBytes === 2) fillTile<u16>();
    else if (laneBytes === 4) fillTile<u32>();
    else fillTile<f64>();
    if (endTile()) return 1;
  }
  const share = f64(left) / f64(size);
  return share * share;
}

function fillTile<T extends number>(): void {
  startTile<T>();
  clearLine<T>(ceiling);
  for (let i = top; i < bottom; i++) clearLine<T>(rowLine(i));
  if (bottom < left) foldFarGuesses<T>();
  for (let i = bottom - 1; i >= top; i--) finishRow<T>(i);
}

function foldFarGuesses<T extends number>(): void {
  const drop = average ? liftRows<T>() : <T>0;
  // The last strip's winner gives a ceiling that is nearly final.
  const seed = max(get<i32>(winners, top / HEIGHT), bottom);
  foldBlock<T>(bottom, seed, seed);

  // Its block goes first, as that may lower the ceiling for the others.
  const middle = seed & -width<T>();
  testBlocks<T>(middle, left, drop);
  testBlocks<T>(bottom, middle, drop);
}

function testBlocks<T extends number>(first: i32, end: i32, drop: T): void {
  const pasts = pastsEnd - usize((top / HEIGHT + 1) * blocks) * sizeof<T>();
  if (pasts < lowerAt<T>(0, min(left + width<T>(), lastLeft))) {
    for (let block = first; block < end; block += width<T>()) openBlock<T>(block);
    return;
  }
  let at = pasts + usize(first / width<T>()) * sizeof<T>();
  let growth = growthLine<T>(first);
  const highest = lastOf<T>(ceiling); // every line rises from left to right
  for (let block = first; block < end; block += width<T>()) {
    const past = excess<T>(load<T>(at), drop);
    const open = past <= highest && isOpen<T>(past, growth);
    store<T>(at, open ? openBlock<T>(block) : boundOf<T>(past, growth));
    at += sizeof<T>();
    growth += LINE;
  }
}

/** Folds the block from its first guess that may win to its last. Returns its next past. */
function openBlock<T extends number>(block: i32): T {
  findFloors<T>(lowerAt<T>(bottom - 1, block));
  triples += HEIGHT * width<T>();

  let past = unreached<T>();
  let winner = block;
  let first = -1;
  let last = -1;
  for (let k = block; k < block + width<T>(); k++) {
    const floor = get<T>(floors, k - block);
    const bound = boundOf<T>(floor, higherLine(k));
    winner = select<i32>(k, winner, bound < past);
    past = select<T>(bound, past, bound < past);
    if (!isOpen<T>(floor, higherLine(k))) continue;
    if (first < 0) first = k;
    last = k;
  }
  if (first < 0) return past;

  const highest = lastOf<T>(ceiling);
  foldBlock<T>(bottom, first, last);
  if (lastOf<T>(ceiling) < highest) set<i32>(winners, top / HEIGHT, winner);
  return past;
}

/** Folds the guesses first..last of one block into the rows above `end`, and renews the ceiling. */
function foldBlock<T extends number>(end: i32, first: i32, last: i32): void {
  let ceiling0 = i32x4.splat(0);
  let ceiling1 = ceiling0;
  let ceiling2 = ceiling0;
  let ceiling3 = ceiling0;
  const adds = average;
  const firstLine = higherLine(first);
  const lastLine = higherLine(last);
  let rowLowers = lowerAt<T>(end - 1, first);
  let liftAt = lifts + usize(end - 1) * sizeof<T>();
  const topLine = tile;
  for (let line = rowLine(end - 1); line >= topLine; line -= ROW) {
    let best0 = v128.load(line);
    let best1 = v128.load(line, VECTOR);
    let best2 = v128.load(line, VECTOR * 2);
    let best3 = v128.load(line, VECTOR * 3);
    let lowers = rowLowers;
    let highers = firstLine;
    if (adds) {
      do {
        const ifLower = v128.load_splat<T>(lowers);
        best0 = fold<T, T>(best0, ifLower, v128.load(highers));
        best1 = fold<T, T>(best1, ifLower, v128.load(highers, VECTOR));
        best2 = fold<T, T>(best2, ifLower, v128.load(highers, VECTOR * 2));
        best3 = fold<T, T>(best3, ifLower, v128.load(highers, VECTOR * 3));
        lowers += sizeof<T>();
        highers += LINE;
      } while (highers <= lastLine);
    } else {
      do {
        const ifLower = v128.load_splat<T>(lowers);
        best0 = fold<T, void>(best0, ifLower, v128.load(highers));
        best1 = fold<T, void>(best1, ifLower, v128.load(highers, VECTOR));
        best2 = fold<T, void>(best2, ifLower, v128.load(highers, VECTOR * 2));
        best3 = fold<T, void>(best3, ifLower, v128.load(highers, VECTOR * 3));
        lowers += sizeof<T>();
        highers += LINE;
      } while (highers <= lastLine);
    }
    storeLine(line, best0, best1, best2, best3);
    const lift = v128.load_splat<T>(liftAt);
    ceiling0 = most<T>(ceiling0, add<T>(lift, best0));
    ceiling1 = most<T>(ceiling1, add<T>(lift, best1));
    ceiling2 = most<T>(ceiling2, add<T>(lift, best2));
    ceiling3 = most<T>(ceiling3, add<T>(lift, best3));
    rowLowers -= LINE;
    liftAt -= sizeof<T>();
  }
  setCeiling<T>(ceiling0, ceiling1, ceiling2, ceiling3);
  triples += (end - top) * (last + 1 - first) * width<T>();
}

/** Takes guess i, which is near for the rows above, and then the strip's guesses for row i. */
function finishRow<T extends number>(i: i32): void {
  const highers = higherLine(i);
  const before = lastOf<T>(highers);
  startRow<T>(i);
  if (i < left) {
    addGrowth<T>(i, before);
    if (load<T>(highers) < lastOf<T>(ceiling)) foldBlock<T>(i + 1, i, i);
  }
  const lowers = left < lastLeft ? lowerAt<T>(i, left) : floors; // any spare line will do
  foldStripGuesses<T>(i, lowers);
  endRow<T>(i);
}

function lowerAt<T>(i: i32, k: i32): usize {
  const block = k & -width<T>();
  const line = (block * (block / width<T>() + 1)) / 2 + i;
  return lower + usize(line) * LINE + usize(k - block) * sizeof<T>();
}

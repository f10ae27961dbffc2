// The cubic method: the frame's recurrence in full, arranged like a (min, max) matrix product.
// A tile is two rows, and stays in registers while the rows of `lower` stream past.
//
//                 lower              higher
//            \ . . . . . . |       |       |
//   tile  →    \ a a a a a |       | t t t |      t = min(t, max(a, b)), for each k between the
//   rows  →      \ a a a a |       | t t t |      tile and the strip
//                  \ . . . |       | b b b |
//                    \ . . |       | b b b |
//                          ↑ left

import {
  average,
  bottom,
  endRow,
  endTile,
  foldGuesses,
  foldStripGuesses,
  higherLine,
  laneBytes,
  left,
  padded,
  ROW,
  right,
  rowLine,
  size,
  startFrame,
  startRow,
  startTile,
  tile,
  top,
} from "../frame/frame";
import { fold, LINE, storeLine, unreached, VECTOR, width } from "../frame/lanes";
import { allocate } from "../memory";

const HEIGHT = 2;
const TRIPLES_PER_SLICE: i32 = 1 << 22;

let lower: usize = 0; // a triangle, row after row

export function start(input: usize, count: i32, threshold: bool, weighted: bool, bytes: i32): void {
  startFrame(input, count, threshold, weighted, bytes, HEIGHT);
  lower = allocate(((u64(padded) * (padded + 1)) / 2) * bytes);
}

/** Does one slice of the work. Returns the share that is done: 1 at the end. */
export function step(): f64 {
  if (laneBytes === 2) return fillTiles<u16>();
  return laneBytes === 4 ? fillTiles<u32>() : fillTiles<f64>();
}

function fillTiles<T extends number>(): f64 {
  for (let triples = 0; triples < TRIPLES_PER_SLICE; ) {
    startTile<T>();
    if (average) foldFarGuesses<T, T>(top);
    else foldFarGuesses<T, void>(top);
    for (let i = bottom - 1; i >= top; i--) {
      startRow<T>(i);
      if (i < left) foldGuesses<T>(rowLine(i), lowerAt<T>(i, i), i, bottom);
      // On the diagonal this spills into the row above, but into columns yet to be written.
      foldStripGuesses<T>(i, lowerAt<T>(i, left));
      endRow<T>(i);
    }
    if (endTile()) return 1;
    triples += HEIGHT * width<T>() * (right - top);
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

  storeLine(tile, upper0, upper1, upper2, upper3);
  if (i + 1 < bottom) storeLine(tile + ROW, under0, under1, under2, under3);
}

function lowerAt<T>(i: i32, k: i32): usize {
  return lower + usize((u64(i) * u64(2 * padded - i - 1)) / 2 + k) * sizeof<T>();
}

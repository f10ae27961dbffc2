// The quadratic method: one column of the table at a time, visiting only the cells that change.
//
//   cost(i, j) = min over k in i..j of max(lower(i, k), higher(k, j))          as in ../cubic
//
// `higher` is the larger of the two up to a crossing point and `lower` after it, so a cell is the
// cheaper of two sliding minima:
//
//   i             crossed                j
//   |───────────────|────────────────────|
//     min of higher    min of lower
//     one deque for    one deque for
//     the column       each row
//
// A cell equals the one to its left unless the row's best guess k has grown too dear, and only a
// change in row k + 1 can do that. So each row watches its guess, and sleeps until that wakes it.
//
// T is i32 where no sum can overflow, and f64 otherwise.

import { prefixes, startEdges, suffixes } from "../edges";
import { allocate, allocateArray, get, set } from "../memory";
import { costAt, DEQUE, front, guessAt, open, push, shift, startPool } from "./deque";

// A row starts with its deque of lower(i, k).
const COST: usize = DEQUE; // cost(i, column)
const FILLED: usize = COST + 8; // the last column that the deque has seen
const CROSSED: usize = FILLED + 4; // the last guess dropped from the deque's front
const NEXT_WATCHER: usize = CROSSED + 4; // the next row that watches the same guess
const ROW: usize = 32;

const NONE = -1;
const WORK_PER_SLICE = 1 << 14;
const WORTH_A_WALK = 2; // how far the column's deque must lag before a walk is tried instead
const LONGEST_WALK = 16;

let size = 0;
let paysLast = false; // whether a range of one number costs its price
let wide = false;
let column = 0;
let work = 0;

let prices: usize = 0;
let rows: usize = 0;
let higher: usize = 0; // higher[k] = higher(k, column)
let watchers: usize = 0; // watchers[k] = the first row whose best guess is k
let awake: usize = 0; // one bit for each row that this column has yet to update
let awakeCount = 0;
let awakeWord = 0; // no word above this one has a bit set

let cheaperBelow: usize = 0; // cheaperBelow[k] = the nearest guess below k with a lower price
let minima: usize = 0; // in order, the guesses cheaper than all later ones up to the column
let minimaCount = 0;

let queue: usize = 0; // the column's deque: guesses, whose higher[k] rise from front to back
let queueFront = 0;
let queueEnd = 0;
let queued = 0; // the lowest guess that the column's deque has seen

export function start(input: usize, count: i32, threshold: bool, useF64: bool): void {
  size = count;
  paysLast = threshold;
  wide = useF64;
  if (wide) layOut<f64>(input);
  else layOut<i32>(input);
}

/** Does one slice of the work. Returns the share that is done: 1 at the end. */
export function step(): f64 {
  return wide ? fillColumns<f64>() : fillColumns<i32>();
}

function layOut<T extends number>(input: usize): void {
  const words = (size + 31) >> 5;
  startEdges(size);
  startPool();
  prices = allocateArray<T>(size);
  rows = allocate(u64(size) * ROW);
  higher = allocateArray<T>(size);
  watchers = allocateArray<i32>(size);
  awake = allocateArray<u32>(words);
  cheaperBelow = allocateArray<i32>(size);
  minima = allocateArray<i32>(size);
  queue = allocateArray<i32>(size);
  for (let k = 0; k < size; k++) set<T>(prices, k, <T>get<f64>(input, k));
  for (let word = 0; word < words; word++) set<u32>(awake, word, 0);
  awakeCount = 0;
  minimaCount = 0;
  startColumn<T>(0);
}

function fillColumns<T extends number>(): f64 {
  for (work = 0; work < WORK_PER_SLICE; work++) {
    if (awakeCount > 0) {
      updateRow<T>(takeHighestAwake());
      continue;
    }
    set<f64>(prefixes, column + 1, f64(load<T>(rowAt(0), COST)));
    if (column + 1 === size) {
      for (let i = 0; i < size; i++) set<f64>(suffixes, i, f64(load<T>(rowAt(i), COST)));
      return 1;
    }
    startColumn<T>(column + 1);
  }
  const share = f64(column) / f64(size);
  return share * share;
}

/** Opens column j, and with it row j, the range of one number. */
function startColumn<T extends number>(j: i32): void {
  const price = get<T>(prices, j);
  while (minimaCount > 0 && get<T>(prices, get<i32>(minima, minimaCount - 1)) >= price) {
    minimaCount--;
  }
  set<i32>(cheaperBelow, j, minimaCount > 0 ? get<i32>(minima, minimaCount - 1) : NONE);
  set<i32>(minima, minimaCount++, j);

  column = j;
  awakeWord = j >> 5;
  queueFront = 0;
  queueEnd = 0;
  queued = j + 1;

  const row = rowAt(j);
  open<T>(row, j, price);
  store<i32>(row, j, FILLED);
  store<i32>(row, j - 1, CROSSED);
  set<T>(higher, j, price);
  set<i32>(watchers, j, NONE);
  settleRow<T>(j, j, paysLast ? price : 0);
}

function updateRow<T extends number>(i: i32): void {
  const row = rowAt(i);
  catchUpRow<T>(row);

  let entry = front(row);
  while (get<T>(higher, guessAt(entry)) > costAt<T>(entry)) {
    store<i32>(row, guessAt(entry), CROSSED);
    entry = shift<T>(row);
  }
  let guess = guessAt(entry);
  let cost = costAt<T>(entry);

  const rival = cheapestCrossed<T>(i, load<i32>(row, CROSSED), cost);
  if (rival !== NONE) {
    guess = rival;
    cost = get<T>(higher, rival);
  }
  inline.always(settleRow<T>(i, guess, cost));
}

/** A row's cost was flat while it slept, so of the guesses it missed only `minima` matter. */
function catchUpRow<T extends number>(row: usize): void {
  const cost = load<T>(row, COST);
  const filled = load<i32>(row, FILLED);
  let index = minimaCount - 1;
  while (index > 0 && get<i32>(minima, index - 1) > filled) index--;
  work += minimaCount - index;
  for (; index < minimaCount; index++) {
    const k = get<i32>(minima, index);
    push<T>(row, k, <T>(get<T>(prices, k) + cost));
  }
  store<i32>(row, column, FILLED);
}

/** The guess in i..crossed with the least higher[k], or NONE if that is not under `toBeat`. */
function cheapestCrossed<T extends number>(i: i32, crossed: i32, toBeat: T): i32 {
  // Going down, only a cheaper guess can do better, and often there are just a few of those.
  if (queued - i > WORTH_A_WALK) {
    let best = NONE;
    let least = toBeat;
    let k = crossed;
    for (let steps = 0; k >= i && steps < LONGEST_WALK; steps++) {
      if (get<T>(higher, k) < least) {
        least = get<T>(higher, k);
        best = k;
      }
      k = get<i32>(cheaperBelow, k);
    }
    if (k < i) return best;
  }

  catchUpColumn<T>(i);
  for (; queueFront < queueEnd; queueFront++) {
    const k = get<i32>(queue, queueFront);
    if (get<T>(higher, k) >= toBeat) break;
    if (k <= crossed) return k;
  }
  return NONE;
}

function catchUpColumn<T extends number>(i: i32): void {
  let end = queueEnd;
  for (let k = queued - 1; k >= i; k--) {
    const cost = get<T>(higher, k);
    while (end > queueFront && get<T>(higher, get<i32>(queue, end - 1)) >= cost) end--;
    set<i32>(queue, end++, k);
  }
  work += (queued - i) >> 2;
  queueEnd = end;
  queued = i;
}

/** Records a row's cost and best guess, and wakes the rows whose own guess that makes too dear. */
function settleRow<T extends number>(i: i32, guess: i32, cost: T): void {
  store<T>(rowAt(i), cost, COST);
  watch(i, guess);
  if (i === 0) return;

  const k = i - 1;
  const ifHigher = <T>(get<T>(prices, k) + cost);
  set<T>(higher, k, ifHigher);
  let watcher = get<i32>(watchers, k);
  set<i32>(watchers, k, NONE);
  while (watcher !== NONE) {
    const next = load<i32>(rowAt(watcher), NEXT_WATCHER);
    if (load<T>(rowAt(watcher), COST) < ifHigher) wake(watcher);
    else watch(watcher, k);
    watcher = next;
  }
}

function watch(i: i32, guess: i32): void {
  store<i32>(rowAt(i), get<i32>(watchers, guess), NEXT_WATCHER);
  set<i32>(watchers, guess, i);
}

function wake(i: i32): void {
  set<u32>(awake, i >> 5, get<u32>(awake, i >> 5) | (1 << i));
  awakeCount++;
}

function takeHighestAwake(): i32 {
  while (get<u32>(awake, awakeWord) === 0) awakeWord--;
  const bits = get<u32>(awake, awakeWord);
  const bit = 31 - clz(bits);
  set<u32>(awake, awakeWord, bits ^ (1 << bit));
  awakeCount--;
  return (awakeWord << 5) + bit;
}

function rowAt(i: i32): usize {
  return rows + usize(i) * ROW;
}

// Finds the best tree of a stick. docs/methods/zoom.md has the proof, whose steps are numbered here.
//
// A stick runs from a to a + m, and to cut it l units along costs (a + l) * m. Its two halves, in
// a slightly cheaper game, put a floor under its cost, and tell which few first cuts can be best.
//
// The memo records only work that is finished. So a slice may end anywhere, by unwinding the stack,
// and the next one starts from the top and soon finds its place again.

import { bitLength, twoTo } from "../numbers.js";
import { type Memo, RUN, STICK } from "./memo.js";
import { halve, leastPaths, rebate, shiftOf } from "./stick.js";
import { Sum } from "./sum.js";

const { LENGTH, START, UNTIL, HIGH, LOW, SLOPE, CUT, GAP } = STICK;
const { CHEAPER, FIRST, LAST, DOWN, UP, RUNS, SLACK } = STICK;
const { LATER, FROM, TO, COSTS } = RUN;

/** A stick of up to this length tries every cut. The proof needs at least 4. */
const SHORT = 8;

/** A wider gap suggests that the halves favour rival cuts. Any value gives the same answers. */
const JUMP = 4000;

/** While every gap and room is below this, no rounded difference can mislead (step 6). */
const MOST_ROOM = 2 ** 51;

/** A slice takes about a millisecond. */
const SLICE_CUTS = 8192;
const END_OF_SLICE = Symbol();

export class Zoom {
  /** How many cuts it has tried. */
  tried = 0;
  /** The length of the longest stick that it has solved. */
  longest = 1;
  /** If this turns false, the answer must not be used. No range is known to do that. */
  exact = true;
  #sliceEnd = 0;
  readonly #memo: Memo;
  readonly #sum = new Sum();
  readonly #jump: number;

  constructor(memo: Memo, jump = JUMP) {
    this.#memo = memo;
    this.#jump = jump;
  }

  /** Does one slice of the work. Says whether the memo now holds the stick, in the real game. */
  step(a: number, m: number): boolean {
    this.#sliceEnd = this.tried + SLICE_CUTS;
    try {
      this.#find(0, a, m);
      return true;
    } catch (thrown) {
      if (thrown === END_OF_SLICE) return false;
      throw thrown;
    }
  }

  #find(cheaper: number, a: number, m: number): number {
    return this.#memo.solved(cheaper, a, m) || this.#solveLow(cheaper, a, m);
  }

  /** Tries lower starts first, as a stick that is flat there serves for all above (step 4). */
  #solveLow(cheaper: number, a: number, m: number): number {
    for (let start = twoTo(bitLength((m - 1) / 4)); ; start *= 2) {
      const stick = this.#solve(cheaper, Math.min(start, a), m, 1, m - 1);
      if (a <= this.#memo.cells[stick + UNTIL]) return stick;
    }
  }

  #solve(cheaper: number, a: number, m: number, first: number, last: number): number {
    const memo = this.#memo;
    const stick = memo.stick(cheaper, a, m, first, last);
    if (memo.cells[stick + SLACK] >= 0) return stick;
    if (m <= SHORT) {
      this.#try(stick, first, last);
      memo.cells[stick + SLACK] = Infinity;
    } else {
      if (!memo.cells[stick + DOWN]) this.#setFloor(stick, a, m);
      this.#tryFavourites(stick, a);
      this.#widen(stick, 0);
    }
    const flat = memo.cells[stick + SLOPE] === leastPaths(m);
    if (memo.isWhole(stick)) memo.cells[stick + UNTIL] = flat ? Infinity : a;
    if (m > this.longest) this.longest = m;
    return stick;
  }

  /** The floor of step 3 stands as the stick's cost until the first cut is tried. */
  #setFloor(stick: number, a: number, m: number): void {
    const down = this.#solveHalf(stick, a, m, 0);
    const up = this.#solveHalf(stick, a, m, 1);
    const { cells } = this.#memo;
    const sum = this.#sum;
    const loss = a < 5 ? 8 : 0;
    sum.high = 2 * (cells[down + HIGH] + cells[up + HIGH]);
    sum.low = 2 * (cells[down + LOW] + cells[up + LOW]) - loss;
    sum.addProduct(2 * halve(a, 0), cells[down + SLOPE]);
    sum.addProduct(2 * halve(a, 1), cells[up + SLOPE]);
    sum.addProduct(2 * halve(a + m, 0), halve(a + m, 1));
    sum.addProduct(2 * halve(a, 0), -halve(a, 1));
    sum.store(cells, stick + HIGH);
    cells[stick + DOWN] = down;
    cells[stick + UP] = up;
  }

  #solveHalf(stick: number, a: number, m: number, up: number): number {
    const start = halve(a, up);
    const length = halve(a + m, up) - start;
    if (this.#memo.isWhole(stick)) return this.#find(1, start, length);
    const { cells } = this.#memo;
    const first = Math.max(1, Math.min(length - 1, halve(a + cells[stick + FIRST], up) - start));
    const last = Math.max(1, Math.min(length - 1, halve(a + cells[stick + LAST], up) - start));
    return this.#solve(1, start, length, first, last);
  }

  /** Tries the cuts that round to the halves' best ones, as one run if they are near. */
  #tryFavourites(stick: number, a: number): void {
    const { cells } = this.#memo;
    const p = 2 * cells[cells[stick + DOWN] + CUT] + shiftOf(a, 0);
    const q = 2 * cells[cells[stick + UP] + CUT] + shiftOf(a, 1);
    if (Math.abs(p - q) <= SHORT) {
      this.#try(stick, Math.min(p, q), Math.max(p, q) + 1);
    } else {
      this.#try(stick, p, p + 1);
      this.#try(stick, q, q + 1);
    }
  }

  /** Tries every cut whose excess can be as little as `wanted` (step 3). */
  #widen(stick: number, wanted: number): void {
    const { cells } = this.#memo;
    if (wanted <= cells[stick + SLACK]) return;
    const slack = wanted + Math.floor(wanted / 4); // the next to ask often wants a little more
    const room = cells[stick + GAP] + slack;
    if (room >= MOST_ROOM) this.exact = false;
    const a = cells[stick + START];
    const m = cells[stick + LENGTH];
    const down = cells[stick + DOWN] | 0;
    const up = cells[stick + UP] | 0;

    const apart = Math.abs(cells[down + CUT] - cells[up + CUT]) > SHORT;
    const first = Math.max(cells[stick + FIRST], 2);
    const middle = cells[down + CUT] + cells[up + CUT];
    const last = Math.min(cells[stick + LAST], m - 2);
    if (cells[stick + GAP] > this.#jump && apart && first <= middle && middle < last) {
      this.#tryWindow(stick, first, middle, slack);
      this.#tryWindow(stick, middle + 1, last, slack);
    } else {
      this.#tryCutsOf(down, Math.floor(room / 4), stick, 2, shiftOf(a, 0));
      this.#tryCutsOf(up, Math.floor(room / 4), stick, 2, shiftOf(a, 1));
    }

    // That leaves the cuts that take off an end unit. In a whole stick, its bonus must fit the room.
    const whole = this.#memo.isWhole(stick);
    const bonus = 2 * (halve(m, 0) - 1);
    if (!whole || halve(a, 1) * bonus <= room) this.#try(stick, 1, 1);
    if (!whole || halve(a + m - 1, 1) * bonus <= room) this.#try(stick, m - 1, m - 1);
    this.#memo.cells[stick + SLACK] = slack;
  }

  /** Solves a window alone, and tries those of its cuts that the stick wants (step 5). */
  #tryWindow(stick: number, first: number, last: number, slack: number): void {
    const memo = this.#memo;
    const a = memo.cells[stick + START];
    const m = memo.cells[stick + LENGTH];
    const window = this.#solve(memo.cells[stick + CHEAPER] | 0, a, m, first, last);
    const { cells } = memo;
    const sum = this.#sum;
    sum.high = cells[window + HIGH] - cells[stick + HIGH];
    sum.low = cells[window + LOW] - cells[stick + LOW];
    sum.addProduct(a, cells[window + SLOPE] - cells[stick + SLOPE]);
    this.#tryCutsOf(window, slack - Math.max(0, sum.high + sum.low), stick, 1, 0);
  }

  /**
   * Each cut l of `source` whose excess is at most `slack` stands for `scale` cuts of `stick`, from
   * `scale * l + shift` on. This tries them, with neighbours in one run.
   */
  #tryCutsOf(source: number, slack: number, stick: number, scale: number, shift: number): void {
    this.#widen(source, slack);
    const { cells } = this.#memo;
    const most = cells[source + GAP] + slack;
    let from = 0;
    let end = 0;
    for (let run = cells[source + RUNS] | 0; run; run = cells[run + LATER] | 0) {
      const to = cells[run + TO];
      for (let l = cells[run + FROM], cell = run + COSTS; l <= to; l++, cell++) {
        if (cells[cell] > most) continue;
        if (l !== end) {
          if (end) this.#try(stick, scale * from + shift, scale * end + shift - 1);
          from = l;
        }
        end = l + 1;
      }
    }
    if (end) this.#try(stick, scale * from + shift, scale * end + shift - 1);
  }

  /** Adds runs to a stick, until they hold all the cuts `from..to` that lie in its window. */
  #try(stick: number, from: number, to: number): void {
    const memo = this.#memo;
    const last = Math.min(to, memo.cells[stick + LAST]);
    let link = stick + RUNS;
    for (let l = Math.max(from, memo.cells[stick + FIRST]); l <= last; ) {
      const later = memo.cells[link] | 0;
      const known = later ? memo.cells[later + FROM] : Infinity;
      if (l < known) {
        const added = memo.run(l, Math.min(last, known - 1), later);
        this.#fill(stick, added);
        memo.cells[link] = added;
        if (this.tried > this.#sliceEnd) throw END_OF_SLICE;
      }
      const run = memo.cells[link] | 0;
      l = Math.max(l, memo.cells[run + TO] + 1);
      link = run + LATER;
    }
  }

  /** Finds the exact cost of each cut of a run, by solving its two parts. */
  #fill(stick: number, run: number): void {
    const memo = this.#memo;
    const sum = this.#sum;
    const cheaper = memo.cells[stick + CHEAPER] | 0;
    const a = memo.cells[stick + START];
    const m = memo.cells[stick + LENGTH];
    const to = memo.cells[run + TO];
    for (let l = memo.cells[run + FROM], cell = run + COSTS; l <= to; l++, cell++) {
      const lower = this.#find(cheaper, a, l);
      const higher = this.#find(cheaper, a + l, m - l);
      const { cells } = memo;
      sum.high = cells[lower + HIGH] + cells[higher + HIGH] - cells[stick + HIGH];
      sum.low = cells[lower + LOW] + cells[higher + LOW] - cells[stick + LOW];
      if (cheaper) sum.low -= rebate(l, m - l);
      sum.addProduct(a, cells[lower + SLOPE] - cells[stick + SLOPE]);
      sum.addProduct(a + l, cells[higher + SLOPE] + m);
      const excess = sum.high + sum.low;
      cells[cell] = cells[stick + GAP] + excess;
      if (excess <= 0 || !cells[stick + CUT]) this.#keep(stick, l, lower, higher, excess);
      this.tried++;
    }
  }

  /**
   * Takes a cut as the best so far. Of equals it keeps the middlemost, as the tables do. So a guess
   * depends neither on the order of the work, nor on which flat stick stands in for its own.
   */
  #keep(stick: number, l: number, lower: number, higher: number, excess: number): void {
    const { cells } = this.#memo;
    const m = cells[stick + LENGTH];
    const best = cells[stick + CUT];
    const middle = halve(m, 0) + 0.25; // of two that are as near, the higher
    if (excess === 0 && best && Math.abs(l - middle) > Math.abs(best - middle)) return;

    const paths = m + cells[lower + SLOPE] + cells[higher + SLOPE];
    const partsFlat = cells[lower + UNTIL] === Infinity && cells[higher + UNTIL] === Infinity;
    const slope = partsFlat && paths === leastPaths(m) ? paths : 0;
    const sum = this.#sum;
    sum.high = cells[stick + HIGH];
    sum.low = cells[stick + LOW] + excess;
    sum.addProduct(cells[stick + START], cells[stick + SLOPE] - slope);
    sum.store(cells, stick + HIGH);
    cells[stick + SLOPE] = slope;
    cells[stick + CUT] = l;
    cells[stick + GAP] += excess;
    if (Math.abs(cells[stick + GAP]) >= MOST_ROOM) this.exact = false;
  }
}

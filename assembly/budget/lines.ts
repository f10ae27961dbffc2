// A small set of straight lines, one for each slope, of which only the lowest matters.
//
//   lines   | count | line | line | … |
//   line    | slope | value at 0 |

import { allocate } from "../memory";

const LINE: usize = 16;
const SLOPE: usize = 0;
const VALUE: usize = 8;

// A slope counts the guesses on one path of a strategy for 1..m, where m < 2^29. The budget is
// under 30m, each guess costs m/5 or more, and a bound adds at most 29 guesses.
const MOST_LINES: usize = 180;

export function newLines(): usize {
  const lines = allocate(LINE * (MOST_LINES + 1));
  clearLines(lines);
  return lines;
}

export function clearLines(lines: usize): void {
  store<usize>(lines, 0);
}

export function addLine(lines: usize, slope: i32, value: i64): void {
  const count = load<usize>(lines);
  let line = lines + count * LINE;
  while (line > lines && load<i32>(line, SLOPE) !== slope) line -= LINE;
  if (line === lines) {
    line = lines + (count + 1) * LINE;
    store<usize>(lines, count + 1);
    store<i32>(line, slope, SLOPE);
    store<i64>(line, value, VALUE);
  } else if (value < load<i64>(line, VALUE)) {
    store<i64>(line, value, VALUE);
  }
}

/** The least value of any line at x. With no lines, more than any cost. */
export function lowestAt(lines: usize, x: i64): i64 {
  let lowest: i64 = 1 << 53;
  for (let line = lines + load<usize>(lines) * LINE; line > lines; line -= LINE) {
    lowest = min(lowest, load<i64>(line, VALUE) + load<i32>(line, SLOPE) * x);
  }
  return lowest;
}

// The arithmetic of the full tables, on vectors of T.
//
//   u16   eight lanes, whose sums stop at 65535. Every cell below that is still exact.
//   u32   four lanes, where the host has shown that no cost reaches 2^31
//   f64   two lanes, for all else

export const VECTOR: usize = 16;
export const LINE: usize = VECTOR * 4;

/** The number of lanes in a line, and so of columns in a strip. */
export function width<T>(): i32 {
  return i32(LINE / sizeof<T>());
}

export function storeLine(line: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(line, a);
  v128.store(line, b, VECTOR);
  v128.store(line, c, VECTOR * 2);
  v128.store(line, d, VECTOR * 3);
}

export function lastOf<T>(line: usize): T {
  return load<T>(line, LINE - sizeof<T>());
}

/** Stands for a cell that no guess has reached yet. */
export function unreached<T extends number>(): T {
  if (isFloat<T>()) return <T>f64.POSITIVE_INFINITY;
  return <T>(sizeof<T>() === 2 ? i32(u16.MAX_VALUE) : i32.MAX_VALUE);
}

export function add<T>(a: v128, b: v128): v128 {
  return sizeof<T>() === 2 ? i16x8.add_sat_u(a, b) : v128.add<T>(a, b);
}

// No cost is NaN, so floats take the one-instruction pseudo forms of min and max.

export function least<T>(a: v128, b: v128): v128 {
  return isFloat<T>() ? f64x2.pmin(a, b) : v128.min<T>(a, b);
}

export function most<T>(a: v128, b: v128): v128 {
  return isFloat<T>() ? f64x2.pmax(a, b) : v128.max<T>(a, b);
}

/** Is not 0 in the lanes where a < b. */
export function below<T>(a: v128, b: v128): v128 {
  return v128.xor(b, least<T>(b, a));
}

/** A guess's cost from its two sides: max(a, b) where the type W of the weights is void, or a + b. */
function join<T, W>(a: v128, b: v128): v128 {
  return isVoid<W>() ? most<T>(a, b) : add<T>(a, b);
}

/** One more guess for a cell. */
export function fold<T, W>(best: v128, a: v128, b: v128): v128 {
  return least<T>(best, join<T, W>(a, b));
}

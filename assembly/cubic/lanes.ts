// The cubic kernel's arithmetic, on vectors of T.
//
//   u16   eight lanes, whose sums stop at 65535. Every cell below that is still exact.
//   u32   four lanes, where the host has shown that no cost reaches 2^31
//   f64   two lanes, for all else

/** Stands for a cell that no guess has reached yet. */
export function unreached<T extends number>(): T {
  if (isFloat<T>()) return <T>f64.POSITIVE_INFINITY;
  return <T>(sizeof<T>() === 2 ? i32(u16.MAX_VALUE) : i32.MAX_VALUE);
}

export function add<T>(a: v128, b: v128): v128 {
  return sizeof<T>() === 2 ? i16x8.add_sat_u(a, b) : v128.add<T>(a, b);
}

/**
 * One more guess for a cell: min(best, max(a, b)) for the worst case, where the type W of the
 * weights is void, and min(best, a + b) for the average. No cost is NaN, so floats take the
 * one-instruction pseudo forms.
 */
export function fold<T, W>(best: v128, a: v128, b: v128): v128 {
  if (isFloat<T>()) return f64x2.pmin(best, isVoid<W>() ? f64x2.pmax(a, b) : add<T>(a, b));
  return v128.min<T>(best, isVoid<W>() ? v128.max<T>(a, b) : add<T>(a, b));
}

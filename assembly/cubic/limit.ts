// For the benchmark only: the cubic kernel's two instructions on registers alone, with no loads and
// no table. It is the most that 128-bit SIMD can do on this machine.

export const TRIPLES_PER_TURN = 32;

export function spin(turns: i32, seed: i32): i32 {
  const low = i32x4.splat(seed);
  const high = i32x4.splat(seed * 9);
  let a = i32x4.splat(seed + 1);
  let b = i32x4.splat(seed + 2);
  let c = i32x4.splat(seed + 3);
  let d = i32x4.splat(seed + 4);
  let e = i32x4.splat(seed + 5);
  let f = i32x4.splat(seed + 6);
  let g = i32x4.splat(seed + 7);
  let h = i32x4.splat(seed + 8);
  for (let turn = 0; turn < turns; turn++) {
    a = i32x4.min_s(high, i32x4.max_s(low, a));
    b = i32x4.min_s(high, i32x4.max_s(low, b));
    c = i32x4.min_s(high, i32x4.max_s(low, c));
    d = i32x4.min_s(high, i32x4.max_s(low, d));
    e = i32x4.min_s(high, i32x4.max_s(low, e));
    f = i32x4.min_s(high, i32x4.max_s(low, f));
    g = i32x4.min_s(high, i32x4.max_s(low, g));
    h = i32x4.min_s(high, i32x4.max_s(low, h));
  }
  const first = i32x4.add(i32x4.add(a, b), i32x4.add(c, d));
  const second = i32x4.add(i32x4.add(e, f), i32x4.add(g, h));
  return i32x4.extract_lane(i32x4.add(first, second), 0);
}

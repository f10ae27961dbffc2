// For the benchmark only: the cubic kernel's two instructions on registers alone, with no loads and
// no table. It is the most that 128-bit SIMD can do on this machine.

import { fold, VECTOR } from "../frame/lanes";

export const VECTORS_PER_TURN = 12;

const BOUNDS = memory.data(i32(VECTOR) * 2);

export function spin(turns: i32, laneBytes: i32): i32 {
  if (laneBytes === 2) return spinOn<u16>(turns);
  return laneBytes === 4 ? spinOn<u32>(turns) : spinOn<f64>(turns);
}

function spinOn<T extends number>(turns: i32): i32 {
  // V8 would make a splat again in every turn, where it leaves a load outside the loop.
  v128.store(BOUNDS, v128.splat<T>(<T>1));
  v128.store(BOUNDS, v128.splat<T>(<T>turns), VECTOR);
  const low = v128.load(BOUNDS);
  const high = v128.load(BOUNDS, VECTOR);
  let a = v128.splat<T>(<T>(turns + 1));
  let b = v128.splat<T>(<T>(turns + 2));
  let c = v128.splat<T>(<T>(turns + 3));
  let d = v128.splat<T>(<T>(turns + 4));
  let e = v128.splat<T>(<T>(turns + 5));
  let f = v128.splat<T>(<T>(turns + 6));
  let g = v128.splat<T>(<T>(turns + 7));
  let h = v128.splat<T>(<T>(turns + 8));
  let i = v128.splat<T>(<T>(turns + 9));
  let j = v128.splat<T>(<T>(turns + 10));
  let k = v128.splat<T>(<T>(turns + 11));
  let l = v128.splat<T>(<T>(turns + 12));
  for (let turn = 0; turn < turns; turn++) {
    a = fold<T, void>(high, low, a);
    b = fold<T, void>(high, low, b);
    c = fold<T, void>(high, low, c);
    d = fold<T, void>(high, low, d);
    e = fold<T, void>(high, low, e);
    f = fold<T, void>(high, low, f);
    g = fold<T, void>(high, low, g);
    h = fold<T, void>(high, low, h);
    i = fold<T, void>(high, low, i);
    j = fold<T, void>(high, low, j);
    k = fold<T, void>(high, low, k);
    l = fold<T, void>(high, low, l);
  }
  const first = i32x4.add(i32x4.add(a, b), i32x4.add(c, d));
  const second = i32x4.add(i32x4.add(e, f), i32x4.add(g, h));
  const third = i32x4.add(i32x4.add(i, j), i32x4.add(k, l));
  return i32x4.extract_lane(i32x4.add(i32x4.add(first, second), third), 0);
}

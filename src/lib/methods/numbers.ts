// Small helpers for the methods. Their integers pass 2^32, so no bitwise operator may touch them.

const POWERS = /* @__PURE__ */ Float64Array.from({ length: 340 }, (_, exponent) =>
  Number(1n << BigInt(exponent)),
);

const TWO_TO_32 = 4294967296;

/** A constant, as V8 checks at each inlined call of a declared function that it is unchanged. */
export const twoTo = (exponent: number): number => POWERS[exponent];

export function bitLength(integer: number): number {
  return integer < TWO_TO_32 ? 32 - Math.clz32(integer) : 64 - Math.clz32(integer / TWO_TO_32);
}

export function trailingOnes(integer: number): number {
  const zeros = ~integer; // of the low 32 bits
  return zeros ? 31 - Math.clz32(zeros & -zeros) : 32 + trailingOnes(integer / TWO_TO_32);
}

export function reversed(values: Float64Array): Float64Array {
  return values.slice().reverse();
}

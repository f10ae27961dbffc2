// Seeded price lists of many shapes, for the benchmarks and the tests.

type Shape = (k: number, size: number, random: () => number, last: number) => number;

export const SHAPES = {
  random: (_k, _size, random) => 1 + Math.floor(random() * 1000),
  "few-valued": (_k, _size, random) => [1, 5, 60][Math.floor(random() * 3)],
  "noisy rising": (k, _size, random) => 1 + k + Math.floor(random() * 100),
  "noisy falling": (k, size, random) => size - k + Math.floor(random() * 100),
  "random walk": (k, _size, random, last) =>
    k === 0 ? 1000 : Math.abs(last - 10 + Math.floor(random() * 21)),
  hill: (k, size) => 1 + Math.min(k, size - 1 - k),
  V: (k, size) => 1 + Math.abs(k - Math.floor(size / 2)),
  fractional: (_k, _size, random) => random() * 100,
} satisfies Record<string, Shape>;

export function pricesOf(size: number, shape: Shape, seed = 1): number[] {
  const random = seededRandom(seed);
  const prices: number[] = [];
  for (let k = 0; k < size; k++) prices.push(shape(k, size, random, prices.at(-1) ?? 0));
  return prices;
}

/** floor(ratio^k): steep enough, and the budget method meets its work cap. */
export function geometric(ratio: number, size: number): number[] {
  return pricesOf(size, (k) => Math.floor(ratio ** k));
}

/** Uniform on [0, 1), from a 64-bit linear congruential generator with Knuth's constants. */
export function seededRandom(seed: number): () => number {
  let state = BigInt(seed);
  return () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 11n) / 2 ** 53;
  };
}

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

/** Shapes that long lists have: build times, say, over a project's life. */
export const LONG_SHAPES = {
  builds: (k, size, random) => 270 + Math.floor((600 * k) / size + random() * 60),
  trend: (k, size, random) => 1 + k + Math.floor((random() * size) / 10),
  sine: (k, size, random) =>
    Math.floor(1000 + 500 * Math.sin((6 * Math.PI * k) / size) + random() * 100),
  walk: (k, size, random, last) =>
    k === 0 ? Math.round(50 * Math.sqrt(size)) : SHAPES["random walk"](k, size, random, last),
  hill: SHAPES.hill,
  V: SHAPES.V,
  smooth: SHAPES["noisy rising"],
  random: SHAPES.random,
  cached: (k) => (k % 50 === 0 ? 1 : 30),
} satisfies Record<string, Shape>;

export function samplePrices(size: number, shape: Shape, seed = 1): number[] {
  const random = seededRandom(seed);
  const prices: number[] = [];
  for (let k = 0; k < size; k++) prices.push(shape(k, size, random, prices.at(-1) ?? 0));
  return prices;
}

/** floor(ratio^k): steep enough, and the budget method meets its work cap. */
export function geometric(ratio: number, size: number): number[] {
  return samplePrices(size, (k) => Math.floor(ratio ** k));
}

/** Uniform on [0, 1), from a 64-bit linear congruential generator with Knuth's constants. */
export function seededRandom(seed: number): () => number {
  let state = BigInt(seed);
  return () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 11n) / 2 ** 53;
  };
}

// Seeded price lists from families of shapes, with every parameter drawn at random.

import { seededRandom } from "../src/tools/race/shapes.js";

type Random = () => number;

/** Gives `size` prices. */
type DrawPrices = (size: number, random: Random) => number[];

/** A height from 0 to 1, for each place from 0 to 1. */
type Curve = (place: number) => number;

const SIMPLE = {
  hills: curved((random) => {
    const valley = valleyAt(random);
    return (place) => 1 - valley(place);
  }),
  Vs: curved(valleyAt),
  saws: curved((random) => {
    const teeth = between(random, 1.5, 300);
    return (place) => (place * teeth) % 1;
  }),
  steps: curved((random) => {
    const heights = Array.from({ length: between(random, 2, 200) }, random);
    if (random() < 0.3) heights.sort((a, b) => a - b);
    return (place) => heights[Math.floor(place * heights.length)];
  }),
  trends: curved((random) => {
    const growth = between(random, 2, 1e5);
    if (random() < 0.3) return (place) => growth ** (place - 1);
    const power = random() < 0.5 ? 1 : between(random, 0.3, 4);
    return (place) => place ** power;
  }),
  noise: (size, random) => {
    const least = Math.floor(between(random, 1, 1000));
    const spread = between(random, 2, 1e5);
    const skew = between(random, 0.3, 5);
    return Array.from({ length: size }, () => least + Math.floor(spread * random() ** skew));
  },
} satisfies Record<string, DrawPrices>;

const FAMILIES: Record<string, DrawPrices> = {
  ...SIMPLE,
  "runs of zeros": (size, random) => {
    const share = 0.3 + 0.69 * random();
    const period = between(random, 2, size * 2);
    const phase = random();
    const isFree = (k: number): boolean => (k / period + phase) % 1 < share;
    return anySimple(size, random).map((price, k) => (isFree(k) ? 0 : price));
  },
  joins: (size, random) => {
    const cuts = Array.from({ length: 1 + random() * 3 }, () => Math.floor(random() * size));
    const ends = [0, ...cuts.sort((a, b) => a - b), size];
    return ends.slice(1).flatMap((end, index) => {
      const length = end - ends[index];
      return random() < 0.15 ? new Array(length).fill(0) : anySimple(length, random);
    });
  },
};

export interface Drawn {
  family: string;
  prices: number[];
  rules: "guess" | "threshold";
}

/** The families take turns. Sizes are spread evenly over the orders of magnitude. */
export function drawList(seed: number, leastSize: number, mostSize: number): Drawn {
  const random = seededRandom(seed);
  random(); // close seeds start alike
  const names = Object.keys(FAMILIES);
  const family = names[seed % names.length];
  const prices = FAMILIES[family](Math.round(between(random, leastSize, mostSize)), random);
  return { family, prices, rules: random() < 0.5 ? "guess" : "threshold" };
}

/** Prices along a curve, at any level and height, either way round, and with noise or without. */
function curved(drawCurve: (random: Random) => Curve): DrawPrices {
  return (size, random) => {
    const curve = drawCurve(random);
    const height = between(random, 30, 1e5);
    const level = random() < 0.4 ? 0 : height * between(random, 0.01, 5);
    const noise = random() < 0.5 ? 0 : height * between(random, 0.001, 0.3);
    const round = random() < 0.8 ? Math.round : Number;
    const prices = Array.from({ length: size }, (_, k) =>
      round(level + height * curve(k / size) + noise * random()),
    );
    return random() < 0.5 ? prices : prices.reverse();
  };
}

function valleyAt(random: Random): Curve {
  const floor = random();
  const power = random() < 0.5 ? 1 : between(random, 0.5, 3);
  const even = random() < 0.5; // whether both ends are equally high, or both sides equally steep
  const widthAt = (place: number): number =>
    even ? (place < floor ? floor : 1 - floor) : Math.max(floor, 1 - floor);
  return (place) => (Math.abs(place - floor) / widthAt(place)) ** power;
}

function anySimple(size: number, random: Random): number[] {
  const families = Object.values(SIMPLE);
  return families[Math.floor(random() * families.length)](size, random);
}

function between(random: Random, least: number, most: number): number {
  return least * (most / least) ** random();
}

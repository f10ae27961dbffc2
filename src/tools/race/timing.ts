// What a race measures, and how it reads.

export interface Timing {
  /** The median, in milliseconds. */
  ms: number;
  /** The median distance from the median, as a share of it. Null after a single run. */
  spread: number | null;
  runs: number;
}

export function summarise(samples: readonly number[]): Timing {
  const ms = median(samples);
  const distance = median(samples.map((sample) => Math.abs(sample - ms)));
  return { ms, spread: samples.length > 1 ? distance / ms : null, runs: samples.length };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function formatTime(ms: number): string {
  const time = threeDigits(ms);
  if (time < 1) return `${threeDigits(time * 1000)} µs`;
  return time < 1000 ? `${time} ms` : `${threeDigits(time / 1000)} s`;
}

export function formatSpread(spread: number): string {
  return `±${Math.round(spread * 100)}%`;
}

export function threeDigits(value: number): number {
  return Number(value.toPrecision(3));
}

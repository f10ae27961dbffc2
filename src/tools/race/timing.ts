// What a race measures, and how it reads.

/** Two times whose spreads add up to more than this give no ratio to trust; nor do so few runs. */
const MOST_SPREAD = 0.1;
const LEAST_RUNS = 3;

export interface Timing {
  /** The median, in milliseconds. */
  ms: number;
  /** The median distance from the median, as a share of it. Null with fewer than two runs. */
  spread: number | null;
  /** 0 for a rival that was stopped. Then `ms` is the time limit, and the truth is more. */
  runs: number;
}

export interface Ratio {
  /** How many times as fast. */
  times: number;
  /** Whether the slower rival was stopped, so that the truth is more. */
  atLeast: boolean;
  noisy: boolean;
}

export function summarise(samples: readonly number[]): Timing {
  const ms = median(samples);
  const distance = median(samples.map((sample) => Math.abs(sample - ms)));
  return { ms, spread: samples.length > 1 ? distance / ms : null, runs: samples.length };
}

export function stoppedAt(limitMs: number): Timing {
  return { ms: limitMs, spread: null, runs: 0 };
}

export function isStopped({ runs }: Timing): boolean {
  return runs === 0;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** How many times as fast `own` is. Nothing is to be trusted from a `busy` machine. */
export function ratioOf(other: Timing, own: Timing, busy = false): Ratio {
  const measured = [other, own].filter((timing) => !isStopped(timing));
  const spread = measured.reduce((sum, timing) => sum + (timing.spread ?? 0), 0);
  const noisy = busy || spread > MOST_SPREAD || measured.some(({ runs }) => runs < LEAST_RUNS);
  return { times: other.ms / own.ms, atLeast: isStopped(other), noisy };
}

export function formatTime(ms: number): string {
  const time = threeDigits(ms);
  if (time < 1) return `${threeDigits(time * 1000)} µs`;
  return time < 1000 ? `${time} ms` : `${threeDigits(time / 1000)} s`;
}

export function formatTiming(timing: Timing): string {
  const time = formatTime(timing.ms);
  if (isStopped(timing)) return `over ${time}`;
  return timing.spread === null ? time : `${time} ±${Math.round(timing.spread * 100)}%`;
}

export function formatRatio({ times, atLeast, noisy }: Ratio): string {
  const figure = threeDigits(times).toLocaleString("en-US", { maximumFractionDigits: 9 });
  return `${atLeast ? ">" : ""}${noisy ? "~" : ""}${figure}×`;
}

/** The meaning of each mark that these ratios have. */
export function keyTo(ratios: (Ratio | undefined)[], busy = false): string[] {
  const noise = busy ? "the machine was busy" : "too few runs, or too wide a spread";
  return [
    ratios.some((ratio) => ratio?.atLeast) && "> is a lower bound: the slower rival was stopped.",
    ratios.some((ratio) => ratio?.noisy) && `~ is too noisy to trust: ${noise}.`,
  ].filter((line) => line !== false);
}

export function threeDigits(value: number): number {
  return Number(value.toPrecision(3));
}

// Times rivals with tinybench. They take turns, so that a busy spell on the machine slows them all.

import { Bench } from "tinybench";

const ROUNDS = 7;
const TURN_MS = 20;

/** A browser's clock ticks in steps of up to 1 ms, so quicker calls are timed in batches. */
const LEAST_SAMPLE_MS = 2;

/** A rival sits out the remaining rounds once it has had this long. */
const ENOUGH_MS = 1000;

export interface Timing {
  /** The median, in milliseconds. */
  ms: number;
  /** The median distance from the median, as a share of it. Null after a single run. */
  spread: number | null;
  runs: number;
}

export type Rival = () => number | bigint;

/** `rivals` must all return the same answer. `yardsticks` only run beside them. */
export function race(
  rivals: Record<string, Rival | false>,
  yardsticks: Record<string, Rival> = {},
): Record<string, Timing> {
  const answers = new Map<string, number | bigint>();
  const entrants = Object.entries({ ...rivals, ...yardsticks }).flatMap(([name, run]) =>
    run ? [{ name, run, samples: [] as number[], spent: 0, batch: 1 }] : [],
  );

  for (let round = 0; round < ROUNDS; round++) {
    for (const entrant of entrants.filter(({ spent }) => spent < ENOUGH_MS)) {
      const run = (): unknown => answers.set(entrant.name, entrant.run());
      let samples = takeTurn(run, entrant.batch);
      while (median(samples) < LEAST_SAMPLE_MS) {
        entrant.batch *= 10;
        samples = takeTurn(run, entrant.batch);
      }
      entrant.samples.push(...samples.map((ms) => ms / entrant.batch));
      entrant.spent += samples.reduce((sum, ms) => sum + ms);
    }
  }

  const compared = [...answers].filter(([name]) => name in rivals);
  if (compared.some(([, answer]) => answer !== compared[0][1])) {
    throw new Error(`the answers differ: ${compared.map((pair) => pair.join(" ")).join(", ")}`);
  }
  return Object.fromEntries(entrants.map(({ name, samples }) => [name, summarise(samples)]));
}

export function summarise(samples: number[]): Timing {
  const ms = median(samples);
  const distance = median(samples.map((sample) => Math.abs(sample - ms)));
  return { ms, spread: samples.length > 1 ? distance / ms : null, runs: samples.length };
}

function takeTurn(run: () => unknown, batch: number): readonly number[] {
  const sample = (): void => {
    for (let call = 0; call < batch; call++) run();
  };
  const options = {
    time: TURN_MS,
    iterations: 1,
    warmup: false,
    retainSamples: true,
    throws: true,
  };
  const [{ result }] = new Bench(options).add("turn", sample, { async: false }).runSync();
  if (result.state !== "completed") throw new Error(`a turn ended as ${result.state}`);
  return result.latency.samples ?? [];
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

// Times rivals with tinybench. They take turns, so that a busy spell on the machine slows them all.

import { Bench } from "tinybench";
import type { Backend } from "../../index.js";
import type { Amount } from "../internal.js";
import { median, summarise, type Timing } from "./timing.js";

export const ROUNDS = 7;
const TURN_MS = 20;

/** A browser's clock ticks in steps of up to 1 ms, so quicker calls are timed in batches. */
const LEAST_SAMPLE_MS = 2;

/** The `tolerance` for fractions and averages, which each method rounds in its own way. */
export const ROUNDING = 1e-9;

export type Rival = () => Amount;

export type Pair = Record<"Wasm" | "fallback", Rival>;

export function onBothBackends(run: (backend: Backend) => Amount): Pair {
  return { Wasm: () => run("wasm"), fallback: () => run("js") };
}

export interface RaceOptions {
  /** These only run beside the rivals, and may answer anything. */
  yardsticks?: Record<string, Rival>;
  /** By what share of the larger two answers may differ. By default they must be equal. */
  tolerance?: number;
  /** A rival sits out the remaining rounds once another turn would take its total past this. */
  allowedMs?: number;
  /** Runs each turn, which gives its rival's answer. Returns false to take that rival out. */
  referee?: (turn: () => Amount, name: string, round: number) => boolean;
}

/** Throws if the rivals' answers differ. One that is `false`, or ends no turn, gets no time. */
export function race(
  rivals: Record<string, Rival | false>,
  { yardsticks = {}, tolerance = 0, allowedMs = 1500, referee = lenient }: RaceOptions = {},
): Record<string, Timing> {
  const entrants = Object.entries({ ...rivals, ...yardsticks }).flatMap(([name, run]) =>
    run ? [new Entrant(name, run)] : [],
  );
  const compared = entrants.filter(({ name }) => name in rivals);

  const running = new Set(entrants);
  for (let round = 1; round <= ROUNDS; round++) {
    for (const entrant of running) {
      const stays = referee(() => entrant.takeTurn(), entrant.name, round);
      if (!stays || entrant.spent + entrant.spent / round > allowedMs) running.delete(entrant);
    }
    checkAnswers(compared, tolerance);
  }

  const timed = entrants.filter(({ samples }) => samples.length > 0);
  return Object.fromEntries(timed.map(({ name, samples }) => [name, summarise(samples)]));
}

function lenient(turn: () => void): boolean {
  turn();
  return true;
}

class Entrant {
  readonly samples: number[] = [];
  spent = 0;
  answer: Amount | undefined;
  #batch = 1;

  constructor(
    readonly name: string,
    readonly run: Rival,
  ) {}

  takeTurn(): Amount {
    let times = this.#timeBatches();
    while (median(times) < LEAST_SAMPLE_MS) {
      this.#batch *= 10;
      times = this.#timeBatches();
    }
    this.samples.push(...times.map((ms) => ms / this.#batch));
    this.spent += times.reduce((sum, ms) => sum + ms);
    return this.answer as Amount;
  }

  #timeBatches(): readonly number[] {
    const batch = (): void => {
      for (let call = 0; call < this.#batch; call++) this.answer = this.run();
    };
    const bench = new Bench({
      time: TURN_MS,
      iterations: 1,
      warmup: false,
      retainSamples: true,
      throws: true,
    });
    const [{ result }] = bench.add(this.name, batch, { async: false }).runSync();
    if (result.state !== "completed") throw new Error(`a turn ended as ${result.state}`);
    return result.latency.samples ?? [];
  }
}

function checkAnswers(entrants: Entrant[], tolerance: number): void {
  const given = entrants.flatMap(({ name, answer }) =>
    answer === undefined ? [] : [{ name, answer }],
  );
  if (given.every(({ answer }) => agree(answer, given[0].answer, tolerance))) return;
  const list = given.map(({ name, answer }) => `${name} ${answer}`).join(", ");
  throw new Error(`the answers differ: ${list}`);
}

export function agree(a: Amount, b: Amount, tolerance: number): boolean {
  if (a <= b && b <= a) return true; // exact, even between a number and a bigint
  const [x, y] = [Number(a), Number(b)];
  return Math.abs(x - y) < tolerance * Math.max(x, y);
}

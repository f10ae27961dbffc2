// One game, raced on every method and back end that takes it, and by the textbook solution.

import { type Backend, type Options, solve } from "../../index.js";
import { listFor, METHOD_NAMES, type Refusal } from "../internal.js";
import { type AnyGame, inputOf, sizeOf } from "../model/game.js";
import { type Rival, ROUNDING, race } from "./race.js";
import { textbook } from "./textbook.js";
import type { Timing } from "./timing.js";

const BACKENDS = ["wasm", "js"] as const;

/** Its table is 800 MB here, and takes most of an hour to fill. */
const MOST_BY_TEXTBOOK = 10_000;

/** Two times whose spreads add up to more than this give no ratio to trust; nor do so few runs. */
const MOST_SPREAD = 0.1;
const LEAST_RUNS = 3;

export interface Contender {
  /** A method of the library, or "textbook", which has no back end. */
  method: string;
  backend?: Backend;
}

export interface Ratio {
  /** How many times as fast. */
  times: number;
  /** Whether the slower rival was stopped, so that the truth is more. */
  atLeast: boolean;
  noisy: boolean;
}

/** One that was stopped has no timing and no ratios. */
export interface Standing extends Contender, Partial<Timing> {
  /** Whether `solve` uses this method and back end. */
  chosen: boolean;
  stopped: boolean;
  versusFallback?: Ratio;
  versusTextbook?: Ratio;
}

interface Absence {
  reason: string;
  /** The reason in short, where it lies in the method, and names it. */
  declined?: string;
}

export interface Contest {
  /** What `solve` answers, unless it was stopped. */
  cost?: number | bigint;
  standings: Standing[];
  leftOut: (Contender & Absence)[];
  /** Why Wasm cannot start, where it cannot. */
  noWasm?: string;
}

/** What a contest needs of its host. */
export interface Clock {
  readonly limitMs: number;
  /** Runs `work`, and returns false if it had to stop it at the limit. */
  within(work: () => void): boolean;
  onTurn(name: string, round: number): void;
}

/** A `method` or `backend` in the options narrows the field. Throws if the answers differ. */
export function contest(game: AnyGame, options: Options, clock: Clock): Contest {
  const input = inputOf(game);
  const solveWith = (more?: Options): ReturnType<typeof solve> =>
    solve(input, { ...options, ...more });
  let chosen: ReturnType<typeof solve> | undefined;
  clock.within(() => {
    chosen = solveWith();
  });

  const noWasm = whyNoWasm();
  const backends = narrow(noWasm ? ["js"] : BACKENDS, options.backend);
  const entries: Contender[] = narrow(METHOD_NAMES.slice(1), options.method).flatMap((method) =>
    backends.map((backend) => ({ method, backend })),
  );
  const rivals: Record<string, Rival | false> = Object.fromEntries(
    entries.map((entry) => [nameOf(entry), () => solveWith(entry as Options).cost]),
  );

  const absences = new Map<string, Absence>();
  const exact = isExact(game);
  const tooMuch = beyondTextbook(game, exact, chosen?.cost);
  const declined = `the textbook solution ${tooMuch}`;
  if (tooMuch) absences.set("textbook", { reason: declined, declined });
  entries.push({ method: "textbook" });
  rivals.textbook = !tooMuch && (() => textbook(game));

  const timings = race(rivals, {
    tolerance: exact ? 0 : ROUNDING,
    allowedMs: clock.limitMs,
    referee(turn, name, round) {
      clock.onTurn(name, round);
      try {
        return clock.within(turn);
      } catch (error) {
        const { code, message, declined } = error as Refusal;
        if (!code?.startsWith("ERR_HILO_")) throw error;
        absences.set(name, { reason: message, declined });
        return false;
      }
    },
  });

  const ratioTo = (other: Contender, entry: Contender): Ratio | undefined => {
    const [name, own] = [nameOf(other), timings[nameOf(entry)]];
    if (!own || !(name in rivals) || absences.has(name) || name === nameOf(entry)) return undefined;
    return ratioOf(timings[name], own, clock.limitMs);
  };
  const standings: Standing[] = [];
  const leftOut: Contest["leftOut"] = [];
  for (const entry of entries) {
    const name = nameOf(entry);
    const absence = absences.get(name);
    if (absence) leftOut.push({ ...entry, ...absence });
    else {
      standings.push({
        ...entry,
        chosen: chosen !== undefined && name === nameOf(chosen),
        stopped: !timings[name],
        ...timings[name],
        versusFallback: ratioTo({ ...entry, backend: "js" }, entry),
        versusTextbook: ratioTo({ method: "textbook" }, entry),
      });
    }
  }
  return { cost: chosen?.cost, standings, leftOut, noWasm };
}

/** Without a time, `other` was stopped after `limitMs`. */
export function ratioOf(other: Timing | undefined, own: Timing, limitMs: number): Ratio {
  const measured = other ? [other, own] : [own];
  const spread = measured.reduce((sum, timing) => sum + (timing.spread ?? 0), 0);
  const noisy = spread > MOST_SPREAD || measured.some(({ runs }) => runs < LEAST_RUNS);
  return { times: (other?.ms ?? limitMs) / own.ms, atLeast: !other, noisy };
}

export function nameOf({ method, backend }: Contender): string {
  return backend ? `${method} on ${backend}` : method;
}

function narrow<T extends string>(all: readonly T[], wanted = "auto"): readonly T[] {
  return wanted === "auto" ? all : all.filter((name) => name === wanted);
}

function whyNoWasm(): string | undefined {
  try {
    solve(1, { backend: "wasm" });
    return undefined;
  } catch (error) {
    const { cause = error } = error as Error;
    return (cause as Error).message;
  }
}

function isExact({ objective, prices }: AnyGame): boolean {
  if (objective === "average") return false;
  const lists = prices ? [listFor(prices, "lower"), listFor(prices, "higher")] : [];
  return lists.every((list) => list.every(Number.isInteger));
}

function beyondTextbook(
  game: AnyGame,
  exact: boolean,
  cost: number | bigint = 0,
): string | undefined {
  if (sizeOf(game) > MOST_BY_TEXTBOOK) return `takes at most ${MOST_BY_TEXTBOOK} numbers`;
  const rounds = exact && cost > Number.MAX_SAFE_INTEGER;
  return rounds ? "adds in floats, which round a cost past 2^53" : undefined;
}

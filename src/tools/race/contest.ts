// One game, raced on every method and back end that takes it, and by the textbook solution.

import { type Backend, type Options, type Solution, solve } from "../../index.js";
import { type Amount, listFor, METHOD_NAMES, type Refusal } from "../internal.js";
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
  stopped: boolean;
  versusFallback?: Ratio;
  versusTextbook?: Ratio;
}

interface Absence {
  reason: string;
  /** The reason in short, where it lies in the method, and names it. */
  declined?: string;
}

export type Absentee = Contender & Absence;

export interface Heat {
  /** What the rivals answer, unless all were stopped. */
  cost?: Amount;
  standings: Standing[];
  leftOut: Absentee[];
}

export interface Contest extends Heat {
  /** What `solve` answers, unless it was stopped. */
  cost?: Amount;
  /** `chosen` is whether `solve` uses this method and back end. */
  standings: (Standing & { chosen: boolean })[];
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
  let solution: Solution<Amount> | undefined;
  clock.within(() => {
    solution = solve(inputOf(game), options);
  });
  const { field, noWasm } = fieldOf(narrow(METHOD_NAMES.slice(1), options.method), options.backend);
  const excused = new Map<string, string>();
  const { standings, leftOut } = heat(game, field, options, clock, excused, solution?.cost);
  const marked = standings.map(({ method, backend, ...rest }) => {
    const chosen = method === solution?.method && backend === solution.backend;
    return { method, backend, chosen, ...rest };
  });
  return { cost: solution?.cost, standings: marked, leftOut, noWasm };
}

/** Each method on each back end that is wanted and can start, and then the textbook. */
export function fieldOf(
  methods: readonly string[],
  wanted: Options["backend"],
): { field: Contender[]; noWasm?: string } {
  const noWasm = whyNoWasm();
  const backends = noWasm && wanted !== "wasm" ? (["js"] as const) : narrow(BACKENDS, wanted);
  const field = methods.flatMap((method) => backends.map((backend) => ({ method, backend })));
  return { field: [...field, { method: "textbook" }], noWasm };
}

/** Races a field on one game. `excused` has the reason for each rival that is not to start. */
export function heat(
  game: AnyGame,
  field: Contender[],
  options: Options,
  clock: Clock,
  excused: ReadonlyMap<string, string>,
  knownCost?: Amount,
): Heat {
  const absences = new Map<string, Absence>();
  for (const [name, reason] of excused) absences.set(name, { reason });
  const exact = isExact(game);
  const tooMuch = beyondTextbook(game, exact, knownCost);
  const declined = `the textbook solution ${tooMuch}`;
  if (tooMuch) absences.set("textbook", { reason: declined, declined });

  const input = inputOf(game);
  const costs: Amount[] = [];
  const rivalOf = (entry: Contender, index: number): Rival => {
    const own = { ...options, ...entry } as Options;
    return () => {
      costs[index] = entry.backend ? solve(input, own).cost : textbook(game);
      return costs[index];
    };
  };
  const rivals: Record<string, Rival | false> = Object.fromEntries(
    field.map((entry, index) => [
      nameOf(entry),
      !absences.has(nameOf(entry)) && rivalOf(entry, index),
    ]),
  );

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
  const leftOut: Absentee[] = [];
  for (const entry of field) {
    const name = nameOf(entry);
    const absence = absences.get(name);
    if (absence) leftOut.push({ ...entry, ...absence });
    else {
      standings.push({
        ...entry,
        stopped: !timings[name],
        ...timings[name],
        versusFallback: ratioTo({ ...entry, backend: "js" }, entry),
        versusTextbook: ratioTo({ method: "textbook" }, entry),
      });
    }
  }
  return { cost: costs.find((cost) => cost !== undefined), standings, leftOut };
}

export function ratiosIn(standings: Standing[]): Ratio[] {
  return standings
    .flatMap(({ versusFallback, versusTextbook }) => [versusFallback, versusTextbook])
    .filter((ratio) => ratio !== undefined);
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

function beyondTextbook(game: AnyGame, exact: boolean, cost: Amount = 0): string | undefined {
  if (sizeOf(game) > MOST_BY_TEXTBOOK) return `takes at most ${MOST_BY_TEXTBOOK} numbers`;
  const rounds = exact && cost > Number.MAX_SAFE_INTEGER;
  return rounds ? "adds in floats, which round a cost past 2^53" : undefined;
}

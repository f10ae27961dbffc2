// One game, raced on every method and back end that takes it, and by the textbook solution.

import { type Backend, type Options, type Solution, solve } from "../../index.js";
import { type Amount, listFor, METHOD_NAMES, type Refusal } from "../internal.js";
import { type AnyGame, inputOf, sizeOf } from "../model/game.js";
import { type Lanes, lanesOf, METHODS_WITH_LANES, widen, widerLanes } from "./lanes.js";
import { type Rival, ROUNDING, race } from "./race.js";
import { textbook } from "./textbook.js";
import { type Ratio, ratioOf, stoppedAt, type Timing } from "./timing.js";

const BACKENDS = ["wasm", "js"] as const;
const CORE = "cubic on wasm";

/** Its table is 800 MB here, and takes most of an hour to fill. */
const MOST_BY_TEXTBOOK = 10_000;

/** A process that got less of a core than this was waiting for others. */
const LEAST_SHARE_OF_CORE = 0.85;

export interface Contender {
  /** A method of the library, or "textbook", which has no back end. */
  method: string;
  backend?: Backend;
  /** Lanes that it is made to take, though the game needs none so wide. */
  wider?: Lanes;
}

export interface Standing extends Contender {
  lanes?: Lanes;
  /** Whether `solve` uses it. Only a contest says. */
  chosen?: boolean;
  timing: Timing;
  versusFallback?: Ratio;
  versusTextbook?: Ratio;
}

interface Absence {
  reason: string;
  /** The reason in short, where it lies in the method, and names it. */
  declined?: string;
}

export interface Heat {
  /** What the rivals answer, unless all were stopped. */
  cost?: Amount;
  standings: Standing[];
  leftOut: (Contender & Absence)[];
  /** A steady load slows long runs more than short ones, and shows in no spread. */
  busy: boolean;
}

/** What a race needs of its host. */
export interface Clock {
  readonly limitMs: number;
  /** Runs `work`, and returns false if it had to stop it at the limit. */
  within(work: () => void): boolean;
  onTurn(name: string, round: number, game: AnyGame): void;
  /** The processor time that the host has used, where it can tell. */
  cpuMs?(): number;
}

/**
 * A `method` or `backend` in the options narrows the field. The `cost` is what `solve` answers,
 * unless it was stopped. Throws if the answers differ.
 */
export function contest(game: AnyGame, options: Options, clock: Clock): Heat {
  let solution: Solution<Amount> | undefined;
  clock.within(() => {
    solution = solve(inputOf(game), options);
  });
  const cost = solution?.cost;
  // The wider lanes fill the gap between the core and the textbook, so they keep to its games.
  const wider = cost === undefined || beyondTextbook(game, cost) ? [] : widerLanes(game, cost);
  const field = fieldOf(narrow(METHOD_NAMES.slice(1), options.method), options.backend, wider);
  const result = heat(game, field, options, clock, new Map(), cost);
  const chosen = solution && nameOf(solution);
  for (const standing of result.standings) standing.chosen = nameOf(standing) === chosen;
  return { ...result, cost };
}

/**
 * Each method on each back end that is wanted and can start, and then the textbook. In Wasm, the
 * cubic method also runs on the `wider` lanes.
 */
export function fieldOf(
  methods: readonly string[],
  wanted: Options["backend"],
  wider: Lanes[] = [],
): Contender[] {
  const backends = wanted !== "wasm" && whyNoWasm() ? (["js"] as const) : narrow(BACKENDS, wanted);
  const field = methods
    .flatMap((method) => backends.map((backend) => ({ method, backend })))
    .flatMap((entry) =>
      nameOf(entry) === CORE
        ? [entry, ...wider.map((lanes) => ({ ...entry, wider: lanes }))]
        : [entry],
    );
  return [...field, { method: "textbook" }];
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
  const tooMuch = beyondTextbook(game, knownCost);
  const declined = `the textbook solution ${tooMuch}`;
  if (tooMuch) absences.set("textbook", { reason: declined, declined });

  const answers = new Map<string, Amount>();
  const starters = field.filter((entry) => !absences.has(nameOf(entry)));
  const rivals = Object.fromEntries(
    starters.map((entry) => [nameOf(entry), rivalOf(entry, game, options)]),
  );
  const [start, cpuAtStart] = [performance.now(), clock.cpuMs?.() ?? 0];
  const timings = race(rivals, {
    tolerance: isExact(game) ? 0 : ROUNDING,
    allowedMs: clock.limitMs,
    referee(turn, name, round) {
      if (name.startsWith(`${CORE} with`) && !answers.has(CORE)) {
        absences.set(name, { reason: "the narrower lanes gave no time" });
        return false;
      }
      clock.onTurn(name, round, game);
      try {
        return clock.within(() => answers.set(name, turn()));
      } catch (error) {
        const { code, message, declined } = error as Refusal;
        if (!code?.startsWith("ERR_HILO_")) throw error;
        absences.set(name, { reason: message, declined });
        return false;
      }
    },
  });
  const [cost = knownCost] = answers.values();
  const usedMs = (clock.cpuMs?.() ?? Infinity) - cpuAtStart;
  const busy = usedMs < (performance.now() - start) * LEAST_SHARE_OF_CORE;

  const runners = field.filter((entry) => !absences.has(nameOf(entry)));
  const timingOf = (name: string): Timing => timings[name] ?? stoppedAt(clock.limitMs);
  const ratio = (own: string, other: string): Ratio | undefined =>
    own in timings && other !== own && runners.map(nameOf).includes(other)
      ? ratioOf(timingOf(other), timings[own], busy)
      : undefined;
  const standings = runners.map((entry) => {
    const { method, backend, wider } = entry;
    const name = nameOf(entry);
    const hasLanes = backend === "wasm" && METHODS_WITH_LANES.includes(method);
    return {
      ...entry,
      lanes: wider ?? (hasLanes && cost !== undefined ? lanesOf(inputOf(game), cost) : undefined),
      timing: timingOf(name),
      versusFallback: ratio(name, nameOf({ method, backend: "js" })),
      versusTextbook: ratio(name, "textbook"),
    };
  });
  const leftOut = field.flatMap((entry) => {
    const absence = absences.get(nameOf(entry));
    return absence ? [{ ...entry, ...absence }] : [];
  });
  return { cost, standings, leftOut, busy };
}

function rivalOf({ method, backend, wider }: Contender, game: AnyGame, options: Options): Rival {
  if (!backend) return () => textbook(game);
  const own = { ...options, method, backend } as Options;
  const wide = wider && widen(game, wider);
  const input = wide ? wide.game : inputOf(game);
  return wide ? () => solve(input, own).cost / wide.scale : () => solve(input, own).cost;
}

export function nameOf({ method, backend, wider }: Contender): string {
  if (!backend) return method;
  return wider ? `${method} on ${backend} with ${wider} lanes` : `${method} on ${backend}`;
}

/** One for each reason. One that is about the game, and not a method, gets its rivals' names. */
export function reasonsIn(leftOut: Heat["leftOut"]): string[] {
  return [...new Set(leftOut.map(({ reason }) => reason))].map((reason) => {
    const rivals = leftOut.filter((rival) => rival.reason === reason);
    return rivals[0].declined ?? `${rivals.map(nameOf).join(", ")}, as ${reason}`;
  });
}

export function whyNoWasm(): string | undefined {
  try {
    solve(1, { backend: "wasm" });
    return undefined;
  } catch (error) {
    const { cause = error } = error as Error;
    return (cause as Error).message;
  }
}

function narrow<T extends string>(all: readonly T[], wanted = "auto"): readonly T[] {
  return wanted === "auto" ? all : all.filter((name) => name === wanted);
}

function isExact({ objective, prices }: AnyGame): boolean {
  if (objective === "average") return false;
  const lists = prices ? [listFor(prices, "lower"), listFor(prices, "higher")] : [];
  return lists.every((list) => list.every(Number.isInteger));
}

function beyondTextbook(game: AnyGame, cost: Amount = 0): string | undefined {
  if (sizeOf(game) > MOST_BY_TEXTBOOK) return `takes at most ${MOST_BY_TEXTBOOK} numbers`;
  const rounds = isExact(game) && cost > Number.MAX_SAFE_INTEGER;
  return rounds ? "adds in floats, which round a cost past 2^53" : undefined;
}

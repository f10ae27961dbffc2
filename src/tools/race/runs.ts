// The JSON of a run, as `hilo bench` and the suites write it, and the times that it holds.

import type { Amount } from "../internal.js";
import type { AnyGame } from "../model/game.js";
import { type Contender, type Heat, nameOf } from "./contest.js";
import type { Lanes } from "./lanes.js";
import { formatCell, isTiming, type Table } from "./table.js";
import { isStopped, stoppedAt, type Timing } from "./timing.js";

type Terms = Pick<AnyGame, "rules" | "objective">;

interface SavedHeat {
  cost?: Amount | string;
  busy: boolean;
  standings: (Contender & Partial<Timing> & { lanes?: Lanes; stopped: boolean })[];
  leftOut: object[];
}

interface Origin {
  machine: string;
  /** Of hilo. The releases before 0.3.0 did not write it. */
  version?: string;
}

export type OfCommand = Origin & Terms & { timeLimit: number };

/** One game, a race over sizes, or the suites' tables. */
export type Run =
  | (OfCommand & SavedHeat & { game: string })
  | (OfCommand & { sizes: (SavedHeat & { n: Amount | string })[] })
  | (Origin & { tables: Table[] });

export interface Time {
  /** These two name it alike in every kind of run. */
  game: string;
  rival: string;
  timing: Timing;
  /** Tells apart two games that have one name, such as two lists of 100 prices. */
  cost?: number;
  busy?: boolean;
}

/** The suites' tables that race what `--sizes` does, and the columns that hold the same rivals. */
const OVER_SIZES = /^The (\w+) method on 1\.\.n$/;
const RIVALS: Record<string, (method: string) => Contender> = {
  Wasm: (method) => ({ method, backend: "wasm" }),
  fallback: (method) => ({ method, backend: "js" }),
  "textbook table": () => ({ method: "textbook" }),
};

/** Takes Node's `os.cpus()` and `process`. */
export function describeMachine(
  cores: { model: string }[],
  { arch, platform, version }: Record<"arch" | "platform" | "version", string>,
): string {
  const model = cores[0]?.model.trim() || arch;
  const count = cores.length === 1 ? "1 core" : `${cores.length} cores`;
  return `${model}, ${count}, ${platform}, Node ${version}`;
}

export function describeRun({ machine, version = "before 0.3.0" }: Origin): string {
  return `${machine}, hilo ${version}`;
}

export function inJson<T extends Heat>(heat: T): Omit<T, keyof Heat> & SavedHeat {
  const standings = heat.standings.map(({ wider: _, timing, ...rest }) =>
    isStopped(timing) ? { ...rest, stopped: true } : { ...rest, stopped: false, ...timing },
  );
  const leftOut = heat.leftOut.map(({ method, backend, wider, reason }) => {
    return { method, backend, lanes: wider, reason };
  });
  return { ...heat, standings, leftOut };
}

/** Throws unless the text is a run, with a sound time in every place for one. */
export function parseRun(text: string): Run {
  const isSound = ({ timing: { ms, spread, runs } }: Time): boolean =>
    ms > 0 && [ms, spread === null ? 0 : spread, runs].every(Number.isFinite);
  try {
    const run: Run = JSON.parse(text);
    const times = timesOf(run);
    if (typeof run.machine === "string" && times.length > 0 && times.every(isSound)) return run;
  } catch {
    // Whatever has another shape throws on the way, and gets the same message.
  }
  throw new TypeError("it holds no times written by the benchmark's --json");
}

export function timesOf(run: Run): Time[] {
  if ("tables" in run) return run.tables.flatMap(timesInTable);
  const heats =
    "sizes" in run ? run.sizes.map((size) => ({ ...size, game: `1..${size.n}` })) : [run];
  return heats.flatMap(({ game, cost, busy, standings }) =>
    standings.map(({ method, backend, lanes, stopped, ...timing }, index) => {
      // A rival's runs on wider lanes follow its own.
      const before = standings[index - 1];
      const wider = before?.method === method && before.backend === backend ? lanes : undefined;
      return {
        game: nameOfGame(game, run),
        rival: nameOf({ method, backend, wider }),
        timing: stopped ? stoppedAt(run.timeLimit * 1000) : (timing as Timing),
        cost: cost === undefined ? undefined : Number(cost),
        busy,
      };
    }),
  );
}

/** Such as "1..500, threshold rules". The default terms go without saying. */
export function nameOfGame(game: string, { rules, objective }: Terms): string {
  const terms = [rules !== "guess" && `${rules} rules`, objective !== "worst" && "best average"];
  return [game, ...terms.filter(Boolean)].join(", ");
}

/** A row goes by its table, and by its cells before the first time. */
function timesInTable({ title, rows }: Table): Time[] {
  const method = OVER_SIZES.exec(title)?.[1];
  return rows.flatMap((row) => {
    const cells = Object.entries(row).filter(([, cell]) => cell !== undefined);
    const firstTime = cells.findIndex(([, cell]) => isTiming(cell));
    const labels = cells.slice(0, firstTime).map(([name, cell]) => `${name} ${formatCell(cell)}`);
    return cells.flatMap(([column, timing]) => {
      if (!isTiming(timing)) return [];
      if (!method) return [{ game: [title, ...labels].join(", "), rival: column, timing }];
      const rival = RIVALS[column] ? nameOf(RIVALS[column](method)) : `${column}, beside ${method}`;
      return [{ game: `1..${row.n}`, rival, timing }];
    });
  });
}

// Runs jobs in turns, between which the event loop is free. Overlapping calls wait in one queue,
// so the host gets the thread back just as often for a hundred as for one.

import type { Controls } from "../game/options.js";
import type { Job } from "./job.js";
import { inNextTask, now } from "./tasks.js";

const TURN_MS = 10;

/** Ends a turn where the clock stands still, as in a deployed Worker. These take 8 to 30 ms. */
const TURN_SLICES = 64;

interface Call {
  signal: AbortSignal | undefined;
  resume(turn: Turn): void;
}

/** The queue that a new call joins. */
let openQueue: Call[] = [];

export async function finishInTurns<T>(job: Job<T>, { signal, onProgress }: Controls): Promise<T> {
  const queue = openQueue;
  let done = 0;
  try {
    while (true) {
      const slice = await takeTurn(job, signal, queue);
      if (!slice || signal?.aborted) throw reasonOf(signal);
      done = slice.done ? 1 : Math.max(done, slice.value);
      onProgress?.(done);
      if (slice.done) return slice.value;
    }
  } catch (error) {
    job.throw(error); // lets the job give back its workspace
    throw error;
  }
}

/** The signals of older hosts and of polyfills have no reason. */
function reasonOf(signal: Call["signal"]): unknown {
  if (signal?.reason !== undefined) return signal.reason;
  return Object.assign(new Error("This operation was aborted"), { name: "AbortError" });
}

/** Waits for a turn, and works through it. Gives the last slice, or null after an abort. */
function takeTurn<T>(
  job: Job<T>,
  signal: Call["signal"],
  queue: Call[],
): Promise<IteratorResult<number, T> | null> {
  return new Promise((resolve, reject) => {
    const resume = (turn: Turn): void => {
      try {
        resolve(signal?.aborted ? null : turn.work(job));
      } catch (error) {
        reject(error);
      }
    };
    if (queue.length === 0) serveLater(queue);
    queue.push({ signal, resume });
  });
}

/**
 * A timer can be lost, with its queue: workerd drops those of a request that has ended, and a test
 * drops its fake ones. So a queue that waits by timer takes only the calls that start together.
 */
function serveLater(queue: Call[]): void {
  const way = inNextTask(() => serve(queue));
  if (way !== "timer") return;
  Promise.resolve().then(() => {
    if (openQueue === queue) openQueue = [];
  });
}

/** Takes one turn. A task is on its way here whenever the queue is not empty. */
function serve(queue: Call[]): void {
  const turn = new Turn();
  // A job that is cut short keeps its memory while it waits, so none starts late in a turn.
  let open = true;
  for (const call of queue.splice(0)) {
    if (open || call.signal?.aborted) call.resume(turn);
    else queue.push(call);
    open &&= turn.used() < 0.5;
  }
  if (queue.length > 0) serveLater(queue);
}

class Turn {
  readonly #start = now();
  #slices = 0;

  /** The share of the turn that has gone. */
  used(): number {
    return (now() - this.#start) / TURN_MS || this.#slices / TURN_SLICES;
  }

  work<T>(job: Job<T>): IteratorResult<number, T> {
    while (true) {
      const slice = job.next();
      this.#slices++;
      if (slice.done || this.used() >= 1) return slice;
    }
  }
}

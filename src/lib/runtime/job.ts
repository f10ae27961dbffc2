// A job is work that can pause. It runs straight through here, or in turns in turns.ts.

/** Yields the share that is done after each slice of work: about a millisecond, or less. */
export type Job<T> = Generator<number, T, void>;

export function finish<T>(job: Job<T>): T {
  let slice = job.next();
  while (!slice.done) slice = job.next();
  return slice.value;
}

/** A job whose work is already done. */
// biome-ignore lint/correctness/useYield: it ends in its first slice
export function* atOnce<T>(result: T): Job<T> {
  return result;
}

/** Runs a job as the stage of a larger one that takes it from the share `start` to `end`. */
export function stage<T>(job: Job<T>, start: number, end: number): Job<T> {
  return measured(job, (share) => start + (end - start) * share);
}

/** Makes a job of work that yields something else, by saying what share each slice stands for. */
export function* measured<Slice, T>(
  work: Generator<Slice, T, void>,
  shareAt: (slice: Slice) => number,
): Job<T> {
  try {
    while (true) {
      const slice = work.next();
      if (slice.done) return slice.value;
      yield shareAt(slice.value);
    }
  } finally {
    work.return(undefined as T); // an abort must reach it too
  }
}

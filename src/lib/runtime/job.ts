// A job is work that can pause. It runs straight through here, or in turns in turns.ts.

/** Yields the share that is done after each slice of work: about a millisecond, or less. */
export type Job<T> = Generator<number, T, void>;

export function finish<T>(job: Job<T>): T {
  let slice = job.next();
  while (!slice.done) slice = job.next();
  return slice.value;
}

/** Runs a job as the stage of a larger one that takes it from the share `start` to `end`. */
export function* stage<T>(job: Job<T>, start: number, end: number): Job<T> {
  try {
    while (true) {
      const slice = job.next();
      if (slice.done) return slice.value;
      yield start + (end - start) * slice.value;
    }
  } finally {
    job.return(undefined as T); // an abort must reach it too
  }
}

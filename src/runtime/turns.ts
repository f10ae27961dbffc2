// Runs a job in turns with the event loop.

import type { Controls } from "../game/options.js";
import type { Job } from "./job.js";

const TURN_MS = 10;

export async function finishInTurns<T>(job: Job<T>, { signal, onProgress }: Controls): Promise<T> {
  let done = 0;
  try {
    while (true) {
      await nextTask();
      if (signal?.aborted) throw signal.reason;
      const turnEnd = performance.now() + TURN_MS;
      let slice = job.next();
      while (!slice.done && performance.now() < turnEnd) slice = job.next();
      done = slice.done ? 1 : Math.max(done, slice.value);
      onProgress?.(done);
      if (slice.done) return slice.value;
    }
  } catch (error) {
    job.throw(error); // lets the job give back its workspace
    throw error;
  }
}

/** A message is a real task, as a timer is, but browsers neither delay nor throttle it. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof MessageChannel === "undefined") return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

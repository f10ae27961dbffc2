// Lends a job the place where its kernel runs: a Wasm instance, or for the fallback, the heap.

import type { Backend } from "../game/options.js";
import { limitOf } from "../game/refusal.js";
import { Heap } from "./heap.js";
import { borrowInstance, type Instance } from "./instance.js";

/** Starting a kernel in it ends the one before. After `release`, its arrays must not be read. */
export type Workspace = Instance | Heap;

export function borrowWorkspace(backend: Backend | "auto", maxMemory: number): Workspace {
  if (backend === "js") return new Heap(maxMemory);
  const instance = borrowInstance();
  if (instance instanceof Error) {
    if (backend === "auto") return new Heap(maxMemory);
    throw instance;
  }
  instance.maxMemory = maxMemory;
  return instance;
}

/**
 * Whether to start again on the fallback. A host may give Wasm less memory than it gives typed
 * arrays. Nothing else in a running kernel leads there: a trap would be a bug.
 */
export function fallsBack(error: unknown, space: Workspace, wanted: Backend | "auto"): boolean {
  return wanted === "auto" && space.backend === "wasm" && limitOf(error) === "host";
}

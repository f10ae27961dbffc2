// From what a caller passes to checked options.

import { checkChoice, checkNumber, isRecord, wrongType, wrongValue } from "./check.js";
import { checkNoGameKeys, checkOptionKeys } from "./keys.js";

const DEFAULT_MAX_MEMORY = 2147483648; // 2 GiB

/** Where the kernels run: in WebAssembly, or in the pure-TypeScript fallback. */
export type Backend = "wasm" | "js";

export interface CheckedOptions {
  readonly method: string;
  readonly backend: Backend | "auto";
  readonly maxMemory: number;
}

export interface Controls {
  /** Aborting rejects the promise with the signal's reason. */
  signal?: AbortSignal;
  /** Receives an estimate of the share done. It never falls, and ends at 1. */
  onProgress?: (fraction: number) => void;
}

export function checkOptions(
  game: unknown,
  options: unknown = {},
  methods: readonly string[],
): CheckedOptions {
  if (!isRecord(options)) throw wrongType("options", "an object", options);
  checkNoGameKeys(options, game);
  checkOptionKeys("solve", options, game);
  const maxMemory =
    options.maxMemory === undefined
      ? DEFAULT_MAX_MEMORY
      : checkNumber("maxMemory", options.maxMemory);
  if (!(maxMemory > 0)) throw wrongValue("maxMemory", "a positive number of bytes", maxMemory);
  return {
    method: checkChoice("method", options.method, methods),
    backend: checkChoice("backend", options.backend, ["auto", "wasm", "js"] as const),
    maxMemory,
  };
}

export function checkControls(options: unknown = {}, game?: unknown): Controls {
  if (!isRecord(options)) throw wrongType("options", "an object", options);
  checkOptionKeys("solveAsync", options, game);
  const { signal, onProgress } = options as Controls;
  if (signal !== undefined && typeof signal?.aborted !== "boolean") {
    throw wrongType("signal", "an AbortSignal", signal);
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw wrongType("onProgress", "a function", onProgress);
  }
  return options;
}

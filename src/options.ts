import { checkChoice, checkNumber, isRecord, wrongType } from "./check.js";
import type { AsyncOptions, Options } from "./types.js";

const DEFAULT_MAX_MEMORY = 2147483648; // 2 GiB

export type CheckedOptions = Readonly<Required<Options>>;

export function checkOptions(options: unknown = {}): CheckedOptions {
  if (!isRecord(options)) throw wrongType("options", "an object", options);
  if (options.rules !== undefined) {
    throw new TypeError("rules is not an option: it belongs in a game, as in solve({ to, rules })");
  }
  const maxMemory =
    options.maxMemory === undefined
      ? DEFAULT_MAX_MEMORY
      : checkNumber("maxMemory", options.maxMemory);
  if (!(maxMemory > 0)) {
    throw new RangeError(`maxMemory must be a positive number of bytes; got ${maxMemory}`);
  }
  return {
    method: checkChoice("method", options.method, ["auto", "cubic", "quadratic", "budget"]),
    backend: checkChoice("backend", options.backend, ["auto", "wasm", "js"]),
    maxMemory,
  };
}

export function checkAsyncOptions(options: AsyncOptions = {}): AsyncOptions {
  const { signal, onProgress } = options;
  if (signal !== undefined && typeof signal?.aborted !== "boolean") {
    throw wrongType("signal", "an AbortSignal", signal);
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw wrongType("onProgress", "a function", onProgress);
  }
  return options;
}

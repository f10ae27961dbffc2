import { jsKernels } from "./js/index.js";
import type { Kernels } from "./kernel.js";
import type { CheckedOptions } from "./options.js";
import { wasmKernels } from "./wasm/index.js";
import { borrowInstance } from "./wasm/loader.js";

/** Only a failure to start leads to the fallback: a trap in a running kernel would be a bug. */
export function borrowKernels({ backend, maxMemory }: CheckedOptions): Kernels {
  if (backend === "js") return jsKernels(maxMemory);
  const instance = borrowInstance();
  if (!(instance instanceof Error)) return wasmKernels(instance, maxMemory);
  if (backend === "auto") return jsKernels(maxMemory);
  throw instance;
}

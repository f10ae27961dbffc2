// The kernels as a WebAssembly module, from the embedded binary.

import { BINARY } from "./binary.js";

/** The bytes are JSON, which every host reads natively, and which gzips better than base64. */
export function compile(): WebAssembly.Module {
  return new WebAssembly.Module(new Uint8Array(JSON.parse(BINARY)));
}

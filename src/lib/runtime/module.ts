// The kernels as a WebAssembly module, from the embedded binary.

import { BINARY } from "./binary.js";

export function compile(): WebAssembly.Module {
  return new WebAssembly.Module(Uint8Array.from(atob(BINARY), (byte) => byte.charCodeAt(0)));
}

// The kernels as a WebAssembly module, from the embedded binary.

import { BINARY } from "./binary.js";
import { fromText } from "./embedding.js";

export function compile(): WebAssembly.Module {
  return new WebAssembly.Module(fromText(BINARY));
}

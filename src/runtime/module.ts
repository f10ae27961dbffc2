// The kernels as a WebAssembly module, from the embedded binary.

import { BINARY } from "./binary.js";

export function compile(): WebAssembly.Module {
  const text = atob(BINARY);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new WebAssembly.Module(bytes);
}

// The kernels as a WebAssembly module, from the embedded binary.

import { BINARY } from "./binary.js";

export function compile(): WebAssembly.Module {
  const bytes = new Uint8Array(BINARY.length / 2);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = hexDigit(index * 2) * 16 + hexDigit(index * 2 + 1);
  }
  return new WebAssembly.Module(bytes);
}

function hexDigit(index: number): number {
  const code = BINARY.charCodeAt(index);
  return code < 97 ? code - 48 : code - 87; // "0" is 48, and "a" is 97
}

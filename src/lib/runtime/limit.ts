// The memory limit, and its errors, for both back ends.

import { limitMet } from "../game/refusal.js";

/** What 32-bit Wasm can address, less one page. The fallback keeps to it too. */
export const ADDRESSABLE = 4294901760;

export function checkMemory(bytes: number, maxMemory: number): void {
  if (bytes <= maxMemory && bytes <= ADDRESSABLE) return;
  const limit =
    bytes > ADDRESSABLE
      ? "the 4 GiB that a kernel can address, whatever maxMemory is; try a smaller game"
      : `maxMemory (${formatBytes(maxMemory)}); raise that, or try a smaller game`;
  throw limitMet(
    "memory",
    `this needs at least ${formatBytes(bytes)} of memory, more than ${limit}`,
  );
}

export function memoryRefused(bytes: number, cause: unknown): RangeError {
  const message = `the host refused ${formatBytes(bytes)} of memory; free some, or try a smaller game`;
  return limitMet("host", message, { cause });
}

function formatBytes(bytes: number): string {
  return `${bytes.toLocaleString("en-US")} bytes`;
}

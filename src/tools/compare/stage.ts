import type { AsyncOptions } from "../../index.js";

/** The options for one stage of the work, whose progress fills `start..end` of the whole. */
export function optionsForStage(options: AsyncOptions, start: number, end: number): AsyncOptions {
  return { ...options, onProgress: (done) => options.onProgress?.(start + done * (end - start)) };
}

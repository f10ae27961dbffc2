// The loader: compiles the kernels on first use, and lends each job an instance of its own.

import type { Exports } from "./exports.js";
import { ADDRESSABLE, checkMemory, memoryRefused } from "./limit.js";
import { compile } from "./module.js";

const PAGE = 65536;

/** Wasm memory never shrinks, so an instance that grew past this is dropped after its job. */
const MOST_KEPT = 16777216;

export class Instance {
  readonly backend = "wasm";
  readonly exports: Exports;
  /** The current job's limit. */
  maxMemory = 0;
  #buffer: ArrayBuffer;

  constructor(module: WebAssembly.Module) {
    const imports = { memory: { reserve: (bytes: number): void => this.#reserve(bytes) } };
    this.exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    this.#buffer = this.exports.memory.buffer;
  }

  /** Forgets the last kernel, and copies in the next one's inputs, end to end. Returns where. */
  load(...inputs: ArrayLike<number>[]): number {
    const address = this.exports.reset(inputs.reduce((count, { length }) => count + length, 0));
    let next = address;
    for (const input of inputs) {
      this.view(next, input.length).set(input);
      next += input.length * 8;
    }
    return address;
  }

  /** A view that lasts until memory next grows. */
  view(address: number, length: number): Float64Array {
    return new Float64Array(this.#buffer, address >>> 0, length);
  }

  release(): void {
    if (this.#buffer.byteLength <= MOST_KEPT) idle = this;
  }

  #reserve(bytes: number): void {
    checkMemory(bytes, this.maxMemory);
    const current = this.#buffer.byteLength;
    if (bytes <= current) return;
    const pagesTo = (size: number): number => Math.ceil((size - current) / PAGE);
    const needed = pagesTo(bytes);
    // Growing is slow, and untouched pages cost nothing. So ask for a quarter more than there was,
    // and after each refusal for half as much.
    const ample = pagesTo(Math.min(current * 1.25, this.maxMemory, ADDRESSABLE));
    for (let pages = ample; ; pages >>= 1) {
      try {
        this.exports.memory.grow(Math.max(pages, needed));
        break;
      } catch (cause) {
        if (pages <= needed) throw memoryRefused(bytes, cause);
      }
    }
    this.#buffer = this.exports.memory.buffer;
  }
}

let working: WebAssembly.Module | undefined;
let unavailable: Error | undefined;
let idle: Instance | undefined;

/**
 * Returns an instance, or the reason that there is none. Trying is the only sure test: under a
 * Content Security Policy a module validates and then fails to compile, and under a limit on
 * address space it compiles and then fails to instantiate.
 */
export function borrowInstance(): Instance | Error {
  const spare = idle;
  idle = undefined;
  return spare ?? unavailable ?? instantiate();
}

function instantiate(): Instance | Error {
  try {
    const module = working ?? compile();
    const instance = new Instance(module);
    working = module;
    return instance;
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    const message = `WebAssembly cannot start here (${reason}); use the back end "auto" or "js"`;
    const error = new Error(message, { cause });
    // Failing is slow, so remember it, unless an earlier success shows that it may pass.
    if (!working) unavailable = error;
    return error;
  }
}

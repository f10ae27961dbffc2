// Allocates a fallback kernel's typed arrays, and counts them against maxMemory.

import { ADDRESSABLE, checkMemory, memoryRefused } from "./limit.js";

interface ArrayType<T> {
  new (length: number): T;
  readonly BYTES_PER_ELEMENT: number;
}

export class Heap {
  readonly backend = "js";
  readonly #maxMemory: number;
  #used = 0;

  constructor(maxMemory: number) {
    this.#maxMemory = maxMemory;
  }

  allocate<T>(type: ArrayType<T>, length: number): T {
    this.#used += length * type.BYTES_PER_ELEMENT;
    checkMemory(this.#used, this.#maxMemory);
    try {
      return new type(length);
    } catch (cause) {
      throw memoryRefused(this.#used, cause);
    }
  }

  /** How many items to add to `count` of them: as many again, or what fits, but at least one. */
  growth(count: number, itemBytes: number): number {
    const room = Math.min(this.#maxMemory, ADDRESSABLE) - this.#used;
    return Math.max(1, Math.min(count, Math.floor(room / itemBytes)));
  }

  /** Replaces an array with a longer copy. */
  extend<T extends Int32Array | Float64Array>(array: T, extra: number): T {
    this.#used -= array.byteLength;
    const longer = this.allocate(
      array.constructor as unknown as ArrayType<T>,
      array.length + extra,
    );
    longer.set(array);
    return longer;
  }

  release(): void {} // the garbage collector does it
}

// Allocates a kernel's typed arrays, and counts them against maxMemory.

import { sizeOf } from "../game.js";
import { type Task, writePrices } from "../kernel.js";
import { ADDRESSABLE, checkMemory, memoryRefused } from "../memory.js";

interface ArrayType<T> {
  new (length: number): T;
  readonly BYTES_PER_ELEMENT: number;
}

export class Memory {
  private used = 0;

  constructor(private readonly maxMemory: number) {}

  allocate<T>(type: ArrayType<T>, length: number): T {
    this.used += length * type.BYTES_PER_ELEMENT;
    checkMemory(this.used, this.maxMemory);
    try {
      return new type(length);
    } catch (cause) {
      throw memoryRefused(this.used, cause);
    }
  }

  /** The task's prices, followed by zeros up to `length`. */
  prices(task: Task, length: number): Float64Array {
    const prices = this.allocate(Float64Array, length);
    writePrices(task, prices, sizeOf(task.game));
    return prices;
  }

  /** How many items to add to `count` of them: as many again, or what fits, but at least one. */
  growth(count: number, itemBytes: number): number {
    const room = Math.min(this.maxMemory, ADDRESSABLE) - this.used;
    return Math.max(1, Math.min(count, Math.floor(room / itemBytes)));
  }

  /** Replaces an array with a longer copy. */
  extend<T extends Int32Array | Float64Array>(array: T, extra: number): T {
    this.used -= array.byteLength;
    const longer = this.allocate(
      array.constructor as unknown as ArrayType<T>,
      array.length + extra,
    );
    longer.set(array);
    return longer;
  }
}

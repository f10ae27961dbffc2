// Runs a Wasm kernel that fills the frame, on the narrowest lanes that hold the game.

import type { Exports } from "../../runtime/exports.js";
import type { Instance } from "../../runtime/instance.js";
import { reversed } from "../numbers.js";
import { type Edges, edgesIn, inMirror, type TableKernel } from "../table.js";
import type { FrameTask } from "./task.js";

const FULL_16_BITS = 65535;

/** One strip of 16-bit lanes. A game no longer than that gains nothing by them. */
const NARROW_STRIP = 32;

/** The bytes of the narrowest lane that holds a table whose last cell is `total`. */
export function laneBytesFor(task: FrameTask, total: number): number {
  if (!task.integral) return 8;
  // Sums saturate in 16 bits, so the total itself can decide. Products do not.
  const fits = total < FULL_16_BITS && (!task.weights || task.dearest <= FULL_16_BITS);
  if (fits && task.lowerPrices.length > NARROW_STRIP) return 2;
  return task.limit < 2 ** 31 ? 4 : 8;
}

export function bindFrame(
  task: FrameTask,
  instance: Instance,
  startKernel: Exports["cubicStart"],
  stepKernel: Exports["cubicStep"],
): TableKernel {
  const { lowerPrices, higherPrices, weights, threshold } = task;
  const size = lowerPrices.length;

  let narrow = laneBytesFor(task, 0) === 2;
  // With the dearer end first, lanes that are too narrow fill early, and little work is lost.
  const mirrored =
    lowerPrices[0] + higherPrices[0] < lowerPrices[size - 1] + higherPrices[size - 1];

  const start = (): void => {
    // In a mirror, lower and higher change places.
    const turned = narrow && mirrored;
    const inputs = turned ? [higherPrices, lowerPrices] : [lowerPrices, higherPrices];
    if (weights) inputs.push(weights);
    const input = instance.load(...(turned ? inputs.map(reversed) : inputs));
    const bytes = narrow ? 2 : laneBytesFor(task, FULL_16_BITS);
    startKernel(input, size, threshold, weights !== undefined, bytes);
  };

  const step = (): number => {
    const done = stepKernel();
    if (done < 1 || !narrow || edgesIn(instance, size).suffixes[0] < FULL_16_BITS) return done;
    narrow = false;
    start();
    return 0;
  };

  const edges = (): Edges =>
    narrow && mirrored ? inMirror(edgesIn(instance, size)) : edgesIn(instance, size);

  start();
  return { step, edges };
}

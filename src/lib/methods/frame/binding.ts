// Runs a Wasm kernel that fills the frame, on the narrowest lanes that hold the game.

import type { Exports } from "../../runtime/exports.js";
import type { Instance } from "../../runtime/instance.js";
import { reversed } from "../numbers.js";
import { type Edges, edgesIn, type TableKernel } from "../table.js";
import type { FrameTask } from "./task.js";

const FULL_16_BITS = 65535;

/** One strip of 16-bit lanes. A game no longer than that gains nothing by them. */
const NARROW_STRIP = 32;

export function bindFrame(
  task: FrameTask,
  instance: Instance,
  startKernel: Exports["cubicStart"],
  stepKernel: Exports["cubicStep"],
): TableKernel {
  const { lowerPrices, higherPrices, weights, threshold, integral } = task;
  const size = lowerPrices.length;

  // Sums saturate in 16 bits, so the cost itself can decide. Products do not.
  let narrow = integral && size > NARROW_STRIP && (!weights || task.dearest <= FULL_16_BITS);
  // With the dearer end first, lanes that are too narrow fill early, and little work is lost.
  const mirrored =
    lowerPrices[0] + higherPrices[0] < lowerPrices[size - 1] + higherPrices[size - 1];

  const start = (): void => {
    // In a mirror, lower and higher change places.
    const inMirror = narrow && mirrored;
    const inputs = inMirror ? [higherPrices, lowerPrices] : [lowerPrices, higherPrices];
    if (weights) inputs.push(weights);
    const input = instance.load(...(inMirror ? inputs.map(reversed) : inputs));
    const wideBytes = integral && task.limit < 2 ** 31 ? 4 : 8;
    startKernel(input, size, threshold, weights !== undefined, narrow ? 2 : wideBytes);
  };

  const step = (): number => {
    const done = stepKernel();
    if (done < 1 || !narrow || edgesIn(instance, size).suffixes[0] < FULL_16_BITS) return done;
    narrow = false;
    start();
    return 0;
  };

  const edges = (): Edges => {
    const { prefixes, suffixes } = edgesIn(instance, size);
    if (!(narrow && mirrored)) return { prefixes, suffixes };
    return { prefixes: reversed(suffixes), suffixes: reversed(prefixes) };
  };

  start();
  return { step, edges };
}

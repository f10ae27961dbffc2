// Runs the Wasm kernel on the narrowest lanes that hold the game.

import type { Instance } from "../../runtime/instance.js";
import { reversed } from "../numbers.js";
import { type Edges, edgesIn, fitsIn32Bits, type TableKernel } from "../table.js";
import type { CubicTask } from "./kernel.js";

const FULL_16_BITS = 65535;

/** One strip of 16-bit lanes. A game no longer than that gains nothing by them. */
const NARROW_STRIP = 32;

export function bindCubic(task: CubicTask, instance: Instance): TableKernel {
  const { exports } = instance;
  const { prices, weights, threshold, integral } = task;
  const size = prices.length;
  const weight = weights ? weights.reduce((sum, each) => sum + each) : 1;

  // Sums saturate in 16 bits, so the cost itself can decide. Products do not.
  const productsFit =
    !weights || prices.every((price) => Math.max(price, 1) * weight <= FULL_16_BITS);
  let narrow = integral && size > NARROW_STRIP && productsFit;
  // With the dearer end first, lanes that are too narrow fill early, and little work is lost.
  const mirrored = prices[0] < prices[size - 1];

  const start = (): void => {
    const inputs = weights ? [prices, weights] : [prices];
    const input = instance.load(...(narrow && mirrored ? inputs.map(reversed) : inputs));
    const wideBytes = fitsIn32Bits(task, weight) ? 4 : 8;
    exports.cubicStart(input, size, threshold, weights !== undefined, narrow ? 2 : wideBytes);
  };

  const step = (): number => {
    const done = exports.cubicStep();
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

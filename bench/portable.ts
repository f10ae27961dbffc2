// The portable races, on the built package. The browser suite bundles this file.

import * as built from "hilo-solver";
import { type Results, racePortably } from "../src/tools/race/portable.js";

export function raceBuild(): Results {
  return racePortably(built);
}

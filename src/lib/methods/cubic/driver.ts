// The cubic method tries every guess for every cell of the table.

import { bindFrame } from "../frame/binding.js";
import { frameDriver } from "../frame/driver.js";
import { Cubic } from "./kernel.js";

export const cubic = /* @__PURE__ */ frameDriver("cubic", (task, space) =>
  space.backend === "wasm"
    ? bindFrame(task, space, space.exports.cubicStart, space.exports.cubicStep)
    : new Cubic(task, space),
);

// The form's fields as the reader's settings.

import type { Settings } from "../../src/tools/reader/index.js";
import type { Setup } from "../state.js";

export function settingsOf(setup: Setup): Settings {
  return {
    column: setup.column.trim() || undefined,
    failColumn: setup.failColumn.trim() || undefined,
    label: setup.label.trim() || undefined,
    weights: setup.weights.trim() || undefined,
    labels: setup.labels !== "no",
    header: setup.header ? setup.header === "yes" : undefined,
    reverse: setup.reverse === "yes",
  };
}

// The form's fields as the reader's settings, and back.

import type { InputError } from "../../src/tools/errors.js";
import { type Column, readColumns, type Settings, type Way } from "../../src/tools/reader/index.js";
import type { Setup } from "../state.js";

export function settingsOf(setup: Setup): Settings {
  const answerOf = (field: string): boolean | undefined => (field ? field === "yes" : undefined);
  return {
    column: setup.column.trim() || undefined,
    failColumn: setup.failColumn.trim() || undefined,
    label: setup.label.trim() || undefined,
    weights: setup.weights.trim() || undefined,
    separator: setup.separator || undefined,
    labels: answerOf(setup.labels),
    header: answerOf(setup.header),
    allRows: answerOf(setup.allRows),
    reverse: answerOf(setup.reverse),
  };
}

export function changeOf({ setting, value = "" }: Way): Partial<Setup> {
  if (typeof value === "string") return { [setting]: value };
  return { [setting]: value ? "yes" : "no" };
}

/** A text with no table in it has none. */
export function columnsIn(setup: Setup): Column[] {
  try {
    return readColumns(setup.prices, settingsOf(setup));
  } catch (error) {
    if ((error as InputError).code !== "ERR_HILO_INPUT") throw error;
    return [];
  }
}

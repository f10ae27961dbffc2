// The short hashes by which a log knows a list again, without holding it.
//
//   # price list 5f0c…
//   # labels 9a1b… in this order, 03de… sorted
//
// Both lines speak of the answers below them. They are remarks, so every release passes over them.

import { createHash } from "node:crypto";
import type { Rows } from "../../tools/model/labelled.js";
import type { Order } from "./fit.js";

const LIST = /^# price list ([\da-f]{16})$/;
const LABELS = /^# labels ([\da-f]{16}) in this order, ([\da-f]{16}) sorted$/;

export interface LabelMarks {
  inOrder: string;
  sorted: string;
}

export function markOf({ prices, labels, weights, failPrices }: Rows): string {
  return hash([prices, labels ?? null, weights ?? null, ...(failPrices ? [failPrices] : [])]);
}

export function writeListLine(mark: string): string {
  return `# price list ${mark}\n`;
}

export function parseListLine(line: string): string | undefined {
  return LIST.exec(line)?.[1];
}

export function writeLabelsLine(labels: string[]): string {
  return `# labels ${hash(labels)} in this order, ${hash(labels.toSorted())} sorted\n`;
}

export function parseLabelsLine(line: string): LabelMarks | undefined {
  const [, inOrder, sorted] = LABELS.exec(line) ?? [];
  return inOrder ? { inOrder, sorted } : undefined;
}

export function orderSince(marks: LabelMarks | undefined, labels: string[] | undefined): Order {
  if (!marks || !labels) return "unknown";
  if (hash(labels) === marks.inOrder) return "same";
  return hash(labels.toSorted()) === marks.sorted ? "other" : "unknown";
}

function hash(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}

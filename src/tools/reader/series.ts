// What cells look like together.

import { isWhole } from "./shapes.js";

/** The first row with a cell that an earlier row has too, or else -1. Empty cells do not count. */
export function firstRepeat(cells: string[]): number {
  const seen = new Set<string>();
  return cells.findIndex((cell) => {
    if (seen.has(cell)) return cell !== "";
    seen.add(cell);
    return false;
  });
}

export const isUnique = (cells: string[]): boolean => firstRepeat(cells) < 0;

/** Whether cells only rise, or only fall. */
export function isSorted(cells: string[], toNumber: (cell: string) => number = Number): boolean {
  const runs = (sign: number): boolean =>
    cells.every((cell, i) => i === 0 || (toNumber(cell) - toNumber(cells[i - 1])) * sign > 0);
  return runs(1) || runs(-1);
}

export function countsRows(cells: string[]): boolean {
  const counts = (from: number): boolean => cells.every((cell, row) => cell === `${from + row}`);
  return cells.length > 1 && (counts(0) || counts(1));
}

/** Whether cells are whole and distinct, and in order or of one length. */
export function isSerial(cells: string[]): boolean {
  if (cells.length < 2 || !cells.every(isWhole)) return false;
  if (cells.length > 2 && isSorted(cells)) return true;
  return cells.every(({ length }) => length > 2 && length === cells[0].length) && isUnique(cells);
}

export const areClose = (cells: string[], share: number): boolean =>
  cells.every((cell) => Math.abs(Number(cell) / Number(cells[0]) - 1) < share);

/** Whether numbers lie as close together as a counter's do, and are long or in order. */
export function areCrowded(cells: string[]): boolean {
  if (Number(cells[0]) >= 1e6) return areClose(cells, 0.01) && isSerial(cells);
  return Number(cells[0]) >= 100 && cells.length > 2 && areClose(cells, 0.1) && isSorted(cells);
}

// The lines for the worst and the average of each strategy, and their labels.

import type { Picture } from "../worker/payments.js";

/** Pixels from one label to the next. */
const LINE_HEIGHT = 13.5;

export interface Level {
  key: "best" | "plain";
  goal: string;
  value: number;
  label: string;
}

/** From the highest down, with the fullest labels that fit in so many letters. */
export function levelsOf(
  picture: Picture,
  letters: number,
  compact: (value: number) => string,
): Level[] {
  const totals = (["plain", "best"] as const)
    .flatMap((key) =>
      Object.entries(picture[key]).map(([goal, total]) => ({ key, goal, ...total })),
    )
    .sort((a, b) => b.value - a.value);
  const short = (goal: string): string => (goal === "average" ? "avg" : goal);
  const wordings = [
    totals.map(({ goal, text }) => `${goal} ${text}`),
    totals.map(({ goal, figure }) => `${short(goal)} ${figure}`),
  ];
  const labels =
    wordings.find((all) => all.every(({ length }) => length <= letters)) ??
    totals.map(({ goal, value }) => `${short(goal)} ${compact(value)}`);
  return totals.map(({ key, goal, value }, index) => ({ key, goal, value, label: labels[index] }));
}

/** Where the labels of lines at these pixels stand: a line apart, and none below the `lowest`. */
export function spread(pixels: number[], lowest: number): number[] {
  let above = -Infinity;
  return pixels.map((pixel, index) => {
    const floor = lowest - (pixels.length - 1 - index) * LINE_HEIGHT;
    above = Math.min(Math.max(pixel, above + LINE_HEIGHT), floor);
    return above;
  });
}

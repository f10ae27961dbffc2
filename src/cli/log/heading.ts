// The line of a log that says which search it belongs to.
//
//   game: 1..4, threshold rules, finding a fix, objective worst, price list 5f0c…
//
// The range, the rules and the direction decide what an answer means. The objective and the list's
// mark say how the search began.

import { givenEndsOf, type Labelled, type Rows } from "../../tools/model/labelled.js";
import { markOf } from "./marks.js";

const HEADING = /^game: (.+? rules)(, finding a fix)?, objective (\w+)(?:, price list (\w+))?$/;

export interface Heading {
  /** The range and the rules. */
  game: string;
  findFix: boolean;
  objective: string;
  /** Absent for a range. */
  mark: string | undefined;
}

export function headingOf(loaded: Labelled & { file?: Rows }): Heading {
  const { game, file, findFix = false } = loaded;
  const { from, to } = givenEndsOf(loaded);
  const mark = file && markOf(file);
  return { game: `${from}..${to}, ${game.rules} rules`, findFix, objective: game.objective, mark };
}

export function writeHeading({ game, findFix, objective, mark }: Heading): string {
  const parts = [game, findFix && "finding a fix", `objective ${objective}`];
  return `game: ${[...parts, mark && `price list ${mark}`].filter(Boolean).join(", ")}`;
}

export function parseHeading(line: string): Heading | undefined {
  const [, game, fix, objective, mark] = HEADING.exec(line) ?? [];
  return game ? { game, findFix: Boolean(fix), objective, mark } : undefined;
}

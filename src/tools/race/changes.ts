// Sets a run's times beside those of an earlier run.

import { agree, ROUNDING } from "./race.js";
import { describeRun, type Run, type Time, timesOf } from "./runs.js";
import type { Table } from "./table.js";
import { isStopped, keyTo, ratioOf, type Timing } from "./timing.js";

/** Only about half of the samples lie within one spread of their median, so allow two. */
const SPREADS = 2;

/** No spread shows how one process differs from the next, in its compiled code and its memory. */
const LEAST_NOISE = 0.05;

/** Each row has a `verdict`. */
export function compareRuns(earlier: Run, later: Run): Table {
  const [before, after] = [timesOf(earlier), timesOf(later)];
  const namesakes = after.flatMap((now) => {
    const was = before.find(({ game, rival }) => game === now.game && rival === now.rival);
    return was ? [{ was, now }] : [];
  });
  const pairs = namesakes.filter(({ was, now }) => costsAgree(was, now));
  const rows = pairs.map(({ was, now }) => {
    const ratio = ratioOf(now.timing, was.timing, was.busy || now.busy);
    return {
      game: now.game,
      rival: now.rival,
      earlier: was.timing,
      now: now.timing,
      "now ÷ earlier": isStopped(was.timing) ? undefined : ratio,
      verdict: judge(was.timing, now.timing, ratio.noisy),
    };
  });

  const verdicts = rows.map(({ verdict }) => verdict);
  const count = (verdict: string): number => verdicts.filter((each) => each === verdict).length;
  const tally = [...new Set(verdicts)].sort().map((verdict) => `${count(verdict)} ${verdict}`);
  if (rows.length < after.length) tally.push(`${after.length - rows.length} new`);
  const busy = pairs.some(({ was, now }) => was.busy || now.busy);
  const notes = [
    `Earlier: ${describeRun(earlier)}.`,
    `Now: ${describeRun(later)}.`,
    `Times compared: ${tally.join(", ")}.`,
    pairs.length < namesakes.length && "A game that cost something else before is not compared.",
    ...keyTo(
      rows.map((row) => row["now ÷ earlier"]),
      busy,
    ),
  ].filter((note) => note !== false);
  return { title: "Beside the earlier run", rows, left: 2, notes };
}

function costsAgree(was: Time, now: Time): boolean {
  return was.cost === undefined || now.cost === undefined || agree(was.cost, now.cost, ROUNDING);
}

function judge(was: Timing, now: Timing, noisy: boolean): string {
  const [fast, slow] = was.ms < now.ms ? [was, now] : [now, was];
  // A stopped time is a lower bound, so it can only show that it is the slower.
  if (fast.spread === null || (slow.spread === null && !isStopped(slow))) return "too few runs";
  const noise = Math.max(SPREADS * (fast.spread + (slow.spread ?? 0)), LEAST_NOISE);
  if (slow.ms > fast.ms * (1 + noise))
    return `${noisy ? "~" : ""}${slow === now ? "slower" : "faster"}`;
  return isStopped(slow) ? "too few runs" : "within noise";
}

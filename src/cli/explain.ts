// hilo explain: the first guesses near the best as a table, and one dearest secret; or the
// cost of every part.

import type { Options } from "../index.js";
import { costTable, type Explanation, explain } from "../tools/compare/explanation.js";
import { type Amount, paymentFor } from "../tools/internal.js";
import { endsOf } from "../tools/model/game.js";
import { givenEndsOf, type Labelled, meansNone } from "../tools/model/labelled.js";
import { Words } from "../tools/words/words.js";
import { plainTable } from "./table.js";
import { printLine, withProgress } from "./terminal.js";

const HEADINGS = ["  guess", "price", "lower part", "higher part", "total"];

/** A secret that meets more guesses than this gets only their count. */
const MOST_NAMED = 20;

export async function printExplanation(labelled: Labelled, options: Options): Promise<void> {
  const explanation = await withProgress((onProgress) =>
    explain(labelled.game, { ...options, onProgress }),
  );
  const words = new Words(labelled);
  const { solution, dearest } = explanation;
  const lines = [
    `${costOfWhole(solution.cost, words)}, by the first guess marked *.`,
    "",
    ...tableOf(explanation, words),
    "",
    ...keyTo(words),
    ...(dearest ? storyOf(dearest, words) : []),
  ];
  for (const line of lines) await printLine(line);
}

export async function printCostTable(labelled: Labelled, options: Options): Promise<void> {
  const { game, labels } = labelled;
  const costs = await costTable(game, options);
  const words = new Words(labelled);
  const guesses = costs.map((_, index) => BigInt(game.from) + BigInt(index));
  // Labels would make the columns wide, so only the rows have them, beside their numbers.
  const headOf = (i: bigint): string[] => (labels ? [words.rawName(i), `${i}`] : [`${i}`]);
  const headings = [...(labels ? [""] : []), "i \\ j", ...guesses.map(String)];
  const rows = costs.map((row, index) => [
    ...headOf(guesses[index]),
    ...new Array<string>(index).fill(""),
    ...row.map((cost) => figure(cost, words)),
  ]);
  const lines = [
    `${costOfWhole(costs[0].at(-1), words)}, at the top right.`,
    "",
    ...plainTable({ rows: [headings, ...rows], left: labels ? 1 : 0 }),
    "",
    "A cell is cost(i, j): what is still to pay when only the guesses i..j are left.",
    "It is the least total of any guess k, whose parts are cost(i, k - 1) and cost(k + 1, j).",
    ...keyTo(words),
  ];
  for (const line of lines) await printLine(line);
}

function costOfWhole(cost: Amount | undefined, words: Words): string {
  const { from, to } = givenEndsOf(words.labelled);
  const onAverage = words.game.objective === "average" ? " on average" : "";
  return `${words.name(from)}..${words.name(to)} costs ${figure(cost, words)}${onAverage}`;
}

function figure(cost: Amount | undefined, words: Words): string {
  if (cost === undefined) return "-";
  return String(words.game.objective === "average" ? words.average(cost) : words.sum(cost));
}

function tableOf({ solution, openings }: Explanation, words: Words): string[] {
  const rows = openings.map(({ guess, lower, higher, total }) => [
    `${guess === BigInt(solution.guess) ? "*" : " "} ${words.name(guess)}`,
    words.price(guess),
    ...[lower, higher, total].map((cost) => figure(cost, words)),
  ]);
  const [headings, ...lines] = plainTable({ rows: [HEADINGS, ...rows], left: 1 });
  const { from, to } = endsOf(words.game);
  const gap = (count: bigint): string[] =>
    count > 0n ? [`  … ${count} ${count === 1n ? "guess" : "guesses"} left out`] : [];
  const [first, last] = [openings[0].guess, openings[openings.length - 1].guess];
  return [headings, ...gap(first - from), ...lines, ...gap(to - last)];
}

function keyTo({ game }: Words): string[] {
  const answers = game.rules === "threshold" ? ["A fail leads lower, and a pass higher."] : [];
  if (game.objective === "average") {
    return [...answers, "A total weighs each part, with its price, by how likely it is."];
  }
  const onePrice = Array.isArray(game.prices ?? []);
  const total = onePrice
    ? "the price plus the dearer part"
    : "the dearer part, once each has its price added";
  return [...answers, `A total is ${total}.`];
}

function storyOf(
  { secret, guesses, paid }: NonNullable<Explanation["dearest"]>,
  words: Words,
): string[] {
  const { game, labelled } = words;
  const name = meansNone(labelled, secret) ? "that none fails" : words.name(secret);
  const opening = `One dearest secret is ${name}.`;
  const total = words.sum(paid);
  if (guesses.length > MOST_NAMED) {
    return [`${opening} The strategy makes ${guesses.length} guesses, and pays ${total}.`];
  }
  const charged = game.rules === "guess" ? guesses.slice(0, -1) : guesses;
  const payments = charged.map((guess) =>
    paymentFor(game, guess, secret <= guess ? "lower" : "higher"),
  );
  const sum = payments.length > 1 ? `${payments.join(" + ")} = ${total}` : total;
  const names = guesses.map((guess) => words.name(guess)).join(", ");
  return [`${opening} The strategy guesses ${names}, and pays ${sum}.`];
}

// hilo explain: the first guesses near the best as a table, and one dearest secret.

import type { Options } from "../index.js";
import { type Explanation, explain } from "../tools/compare/explanation.js";
import { type Amount, paymentFor } from "../tools/internal.js";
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
  const { solution, shortened, dearest } = explanation;
  const { from, to } = givenEndsOf(labelled);
  const span = `${words.name(from)}..${words.name(to)}`;
  const onAverage = dearest ? "" : " on average";
  const lines = [
    `${span} costs ${figure(solution.cost, words)}${onAverage}, by the first guess marked *.`,
    "",
    ...tableOf(explanation, words),
    "",
    ...keyTo(words),
    ...(shortened ? ["Fewer guesses are shown, as each takes as long as the game to solve."] : []),
    ...(dearest ? storyOf(dearest, words) : []),
  ];
  for (const line of lines) await printLine(line);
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
  return plainTable({ rows: [HEADINGS, ...rows], left: 1 });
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

// What programs may rely on in a release's searches: each step, and where a resumed one stands.

import { LONG_SHAPES, SHAPES, samplePrices, seededRandom } from "../../src/tools/race/shapes.js";
import { digest } from "./library.js";

const builds = samplePrices(300, LONG_SHAPES.builds);
const few = samplePrices(300, SHAPES["few-valued"]);
const threshold = { rules: "threshold" };

const games = {
  "1..300": { to: 300 },
  "1..300, threshold": { to: 300, ...threshold },
  "1..10^12, threshold": { to: 1e12, ...threshold },
  "1..10^20, threshold": { to: 10n ** 20n, ...threshold },
  "1..300, average": { to: 300, objective: "average", ...threshold },
  "few prices": { prices: few },
  builds: { prices: builds, ...threshold },
  "cached builds": { prices: samplePrices(300, LONG_SHAPES.cached), ...threshold },
  "mostly free": { prices: samplePrices(300, (k) => (k % 31 ? 0 : 4)), ...threshold },
  fractions: { prices: samplePrices(300, SHAPES.fractional), ...threshold },
  "weighted builds": { prices: builds, objective: "average", weights: [...few, 1], ...threshold },
  "two prices": { prices: { pass: builds, fail: few }, ...threshold },
};

function truthfully({ rules }, guess, secret) {
  if (rules === "threshold") return secret <= guess ? "fail" : "pass";
  return ["lower", "right", "higher"][1 + Math.sign(secret - guess)];
}

const fieldsOf = (at) => [at.guess, at.first, at.last, at.spent, at.remaining].join();

/** Its guesses, and a digest of every step, both as it is reached and as it is resumed. */
async function follow({ search }, game, secret, isBroken) {
  const steps = [];
  let at = await search(game);
  while (at.guess !== null) {
    const skips = game.rules === "threshold" && isBroken(at.trials.length);
    at = await at.after(skips ? "skip" : truthfully(game, at.guess, secret));
    if (at.trials.length > 12 && at.guess !== null) steps.push(fieldsOf(at));
    else steps.push(fieldsOf(at), fieldsOf(await search(game, { trials: at.trials })));
  }
  return `${at.trials.length} trials, ${fieldsOf(at)}, ${digest(steps)}`;
}

export const SEARCHES = Object.fromEntries(
  Object.entries(games).map(([name, game]) => [
    `searches of ${name}`,
    async ({ library }) => {
      const random = seededRandom(375);
      const outcomes = [];
      for (const broken of [[], [0], [2], [0, 1, 4], [1, 2, 3, 5, 6]]) {
        const secret = Math.ceil((0.5 + random() / 2) * Number(game.to ?? 300));
        outcomes.push(await follow(library, game, secret, (step) => broken.includes(step)));
      }
      return outcomes;
    },
  ]),
);

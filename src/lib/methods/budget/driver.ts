// The budget method takes ranges and sorted prices, within a cap on its work.

import { type CheckedGame, guessAt, priceOf, pricesOf, sizeOf } from "../../game/game.js";
import { isSorted, MOST_UNROUNDED } from "../../game/prices.js";
import type { Job } from "../../runtime/job.js";
import type { Attempt, Driver, Found, GiveWay, Reason } from "../method.js";
import { reversed } from "../numbers.js";
import { bindBudget } from "./binding.js";
import { Budget, type BudgetTask } from "./kernel.js";

/** Above this, the kernel's sums could pass 2^53. */
const MOST_BUDGET_TO = 100000000000000n;

/** Thirty times what the largest ranges need, and seconds of work. */
const WORK_CAP = 5e7;

/** The calls that the kernel makes before a table joins in. Nearly all lists need fewer. */
const headStart = (size: number): number => 2 * size + 1e4;

/** These take a table about as long as one slice takes the kernel. */
const TABLE_SLICES = 2;

export const budget: Driver<"budget", GiveWay> = {
  name: "budget",
  rival: "quadratic",
  mismatch,
  refuses,
  solve,
};

function refuses(game: CheckedGame): Reason | undefined {
  const tooLong = game.kind === "range" && game.to > MOST_BUDGET_TO;
  return tooLong ? "takes a range up to 10^14 at most" : undefined;
}

function mismatch(game: CheckedGame): Reason | undefined {
  if (game.kind === "range") return undefined;
  if (game.unit === 0 && sizeOf(game) <= MOST_UNROUNDED) {
    return "takes fractions only in a long sorted list";
  }
  if (!isSorted(pricesOf(game))) return "needs sorted prices, but these both rise and fall";
  return game.unit === 0
    ? "cannot round fractions that span a factor of over 10^12 (give them as whole numbers)"
    : undefined;
}

function* solve(game: CheckedGame, attempt: Attempt): Job<Found | Reason | GiveWay> {
  const { space, followed, rival } = attempt;
  const mirrored = game.kind === "list" && priceOf(game, game.from) > priceOf(game, game.to);
  const task = taskOf(game, mirrored);
  const kernel = space.backend === "wasm" ? bindBudget(task, space) : new Budget(task, space);

  // Some steep prices take exponential time, so soon a table gets half of the work.
  // Past `mostCalls` it goes on alone. It breaks ties in another way, so that figure decides guesses.
  const size = sizeOf(game);
  const mostCalls = followed ? Math.min((size * size) / 100 + 1e5, WORK_CAP) : WORK_CAP;
  let table: IteratorResult<number, Found | undefined> = { done: false, value: 0 };
  for (let done = kernel.step(); done < 1; done = kernel.step()) {
    if (kernel.calls() > mostCalls) {
      const found = table.done ? table.value : rival && (yield* rival);
      if (found) return found;
      if (mostCalls < WORK_CAP) return { givesWay: true };
      return `met its work cap of ${WORK_CAP} steps on these prices`;
    }
    if (rival && !table.done && kernel.calls() > headStart(size)) {
      for (let slice = 0; slice < TABLE_SLICES && !table.done; slice++) table = rival.next();
      if (table.done && table.value && wouldGuess(game, table.value, mirrored)) return table.value;
    }
    // Where a table may yet take over, only its progress can be promised.
    yield followed ? (table.done ? 0 : table.value) : done;
  }
  const index = mirrored ? task.to - kernel.guess() : kernel.guess() - task.from;
  const cost = kernel.cost() * (game.kind === "list" ? game.unit : 1);
  return { cost, guess: guessAt(game, index) };
}

/**
 * Whether a table's guess is sure to be this method's too. The table takes the best guess nearest the
 * middle, and this method the cheapest from a third of the way up. So past two thirds they agree.
 */
function wouldGuess(game: CheckedGame, { guess }: Found, mirrored: boolean): boolean {
  const index = mirrored ? Number(game.to) - Number(guess) : Number(guess) - Number(game.from);
  return index > (2 * sizeOf(game)) / 3 + 2;
}

function taskOf(game: CheckedGame, mirrored: boolean): BudgetTask {
  const threshold = game.rules === "threshold";
  if (game.kind === "range") {
    return { prices: null, from: Number(game.from), to: Number(game.to), threshold };
  }
  let prices = mirrored ? reversed(pricesOf(game)) : pricesOf(game);
  if (game.unit !== 1) prices = inUnits(prices, game.unit);
  return { prices, from: 0, to: prices.length - 1, threshold };
}

function inUnits(prices: Float64Array, unit: number): Float64Array {
  const counts = new Float64Array(prices.length);
  for (let k = 0; k < prices.length; k++) counts[k] = prices[k] / unit;
  return counts;
}

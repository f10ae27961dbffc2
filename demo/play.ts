// A game in which the user holds the secret and the strategy guesses.

import { byId, formatNumber } from "./dom.js";
import { type Step, unfold } from "./strategy.js";

export type Answer = "lower" | "right" | "higher";

/** Where a game stands: at its next step, or at the secret that it has found. */
interface Position {
  next: Step | number;
  spent: number;
}

export class Play {
  readonly #root: Step;
  readonly #history: Position[];

  constructor(root: Step) {
    this.#root = root;
    this.#history = [{ next: root, spent: 0 }];
  }

  /** The steps so far, the current one last. */
  get steps(): Step[] {
    return this.#history.flatMap(({ next }) => (typeof next === "number" ? [] : next));
  }

  get #position(): Position {
    return this.#history[this.#history.length - 1];
  }

  async answer(answer: Answer): Promise<void> {
    const position = this.#position;
    const { next: step, spent } = position;
    if (typeof step === "number" || !isPossible(step, answer)) return;
    if (answer === "right") return void this.#history.push({ next: step.guess, spent });

    await Promise.all(this.steps.map(unfold));
    if (position !== this.#position) return; // another answer came first
    const next = step.parts?.[answer] ?? (answer === "lower" ? step.guess : step.guess + 1);
    this.#history.push({ next, spent: spent + step.price });
  }

  undo(): void {
    if (this.#history.length > 1) this.#history.pop();
  }

  restart(): void {
    this.#history.length = 1;
  }

  draw(): void {
    const { next, spent } = this.#position;
    const threshold = this.#root.rules === "threshold";
    const over = typeof next === "number";
    const range = `1..${formatNumber(this.#root.to)}`;
    byId("invitation").textContent = threshold
      ? `Think of the first number in ${range} that fails, or let none fail.`
      : `Think of a number in ${range}.`;
    byId("question").textContent = over ? this.#verdict(next) : question(next);
    byId("account").textContent = over
      ? `Spent ${formatNumber(spent)} of at most ${formatNumber(this.#root.cost)}.`
      : `Spent ${formatNumber(spent)}, and at most ${formatNumber(next.cost)} more.`;

    byId("lower").textContent = threshold ? "Fail" : "Lower";
    byId("higher").textContent = threshold ? "Pass" : "Higher";
    byId("right").hidden = threshold;
    // Not `disabled`, which would take the keyboard's focus away.
    for (const answer of ["lower", "right", "higher"] as const) {
      byId(answer).setAttribute("aria-disabled", String(over || !isPossible(next, answer)));
    }
    for (const id of ["undo", "restart"]) {
      byId(id).setAttribute("aria-disabled", String(this.#history.length === 1));
    }
  }

  #verdict(secret: number): string {
    if (this.#root.rules === "guess") return `Your number is ${formatNumber(secret)}.`;
    return secret > this.#root.to ? "None fails." : `${formatNumber(secret)} is the first to fail.`;
  }
}

function question({ rules, guess }: Step): string {
  return rules === "guess" ? `Is it ${formatNumber(guess)}?` : `Does ${formatNumber(guess)} pass?`;
}

function isPossible({ rules, from, to, guess }: Step, answer: Answer): boolean {
  if (rules === "threshold" || answer === "right") return true;
  return answer === "lower" ? guess > from : guess < to;
}

// What an answer to a guess pays. Everything that adds up payments asks here.

/** A guess, a price or a cost. */
export type Amount = number | bigint;

/** The guesses below a guess, or those above it. */
export type Side = "lower" | "higher";

/** The first three are those of the guess rules, and the others those of the threshold rules. */
export type Answer = "lower" | "higher" | "right" | "pass" | "fail" | "skip";

export interface Trial<N = number> {
  guess: N;
  answer: Answer;
}

/** One price for each guess, or one for each answer to it. */
export type Prices<List = ArrayLike<number>> =
  List | { pass: List; fail: List } | { lower: List; higher: List };

/** Any game as its caller gives it. Without `prices`, guess k has price k. */
export interface Tariff {
  readonly from?: Amount;
  readonly prices?: Prices;
}

export function paymentFor({ from = 1, prices }: Tariff, guess: Amount, answer: Answer): Amount {
  if (answer === "right") return 0;
  if (!prices) return guess;
  const index = Number(guess) - Number(from);
  if (answer !== "skip") return listFor(prices, sideOf(answer))[index];
  return Math.min(listFor(prices, "lower")[index], listFor(prices, "higher")[index]);
}

/** Exact in a range. Else last first, as the kernels add, so that it never rounds past the cost. */
export function totalPaid(tariff: Tariff, trials: readonly Trial<Amount>[]): Amount {
  const payments = trials.map(({ guess, answer }) => paymentFor(tariff, guess, answer));
  if (!tariff.prices) return payments.reduce<bigint>((sum, paid) => sum + BigInt(paid), 0n);
  return payments.reduceRight<number>((sum, paid) => Number(paid) + sum, 0);
}

export function sideOf(answer: Answer): Side {
  return answer === "lower" || answer === "fail" ? "lower" : "higher";
}

/** The prices of the answer that leads to one side. */
export function listFor<List extends ArrayLike<number>>(prices: Prices<List>, side: Side): List {
  if ("length" in prices) return prices;
  return "fail" in prices ? prices[side === "lower" ? "fail" : "pass"] : prices[side];
}

// The form of the reader's decisions. docs/price-files.md states each rule, under the same name.

export interface Rule<Facts, Outcome> {
  name: string;
  /** Gives nothing where the rule does not fit. */
  apply(facts: Facts): Outcome | undefined | false;
}

/** The outcome of the first rule that fits. */
export function decide<Facts, Outcome>(
  rules: Rule<Facts, Outcome>[],
  facts: Facts,
): Outcome | undefined {
  for (const rule of rules) {
    const outcome = rule.apply(facts);
    if (outcome) return outcome;
  }
  return undefined;
}

// Every list of words that the reader knows. They are English, so shape decides wherever it can.

/** A test for any of these words in a name, be it "build time", build_time or buildTime. */
function anyOf(list: string): (name: string) => boolean {
  const pattern = new RegExp(`(\\b|_)(${list})s?(\\b|_)`, "i");
  return (name) => pattern.test(spaced(name));
}

const spaced = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])/g, " ");

const PRICES = "price|cost|time|duration|elapsed|hour|min(ute)?|sec(ond)?|ms";
export const namesPrice = anyOf(PRICES);
/** One word that names a price, where a title such as "Build times" has more. */
export const isPriceWord = (name: string): boolean => namesPrice(name) && !name.includes(" ");
/** Those of the words that cannot name a time of day. */
export const namesCost = anyOf("price|cost|duration|elapsed");
export const namesTinyUnit = anyOf("[nu]s|(nano|micro)(second)?");
export const namesId = anyOf("i?id|nr|number(?!.?of)|date|timestamp|version");
export const namesLabel = anyOf("commit|sha\\d*|hash|revision|build|run|job|pr|label|name");
/** A whole key that can only name an id, unlike "build" or "pr-checks". */
export const isIdWord = (key: string): boolean =>
  /^(pr|job|(build|run|job|pr).?(no|num))$/i.test(key);
const AMOUNTS = `${PRICES}|value|amount|weight|took|runtime|size|mean`;
export const namesAmount = anyOf(AMOUNTS);
export const namesColumn = anyOf(`${AMOUNTS}|^build$`);
export const namesStart = anyOf("start(ed)?|begin|began");
export const namesEnd = anyOf("end(ed)?|finish(ed)?|completed?|stop(ped)?");
/** The first cell of a header. */
export const CORNER = /^(|commit|sha|hash|version|revision|label|name|id)$/i;
export const COMMIT = /(commit|sha\d*|hash|rev|revision|version|tag)(.?id)?$/i;

/** Whether two names are of one series, as "Run 1" and "Run 2" are. */
export function areNumbered(a: string, b: string): boolean {
  const [first, second] = [a, b].map((name) => /^(\p{L}\D*[ #])\d+\b/u.exec(name)?.[1]);
  return a !== b && first !== undefined && first === second;
}

const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));
/** The length of the currency that a text starts with, such as "USD " or "R$", or else 0. */
export function currencyLength(text: string): number {
  const [all = "", code] = /^(?:[A-Z]{0,3}\p{Sc}|([A-Z]{3})(?!\p{L}))\s?/u.exec(text) ?? [];
  return !code || CURRENCIES.has(code) ? all.length : 0;
}

/** A word that may mean something else, as in "second run" or "min cost", must end the name. */
const UNITS = Object.entries({
  days: /\bdays\b/,
  hours: /\b(hours|hrs)\b|. hr?$/,
  minutes: /\b(minutes|mins|min$)\b/,
  seconds: /\b(seconds|secs|sec$)\b|. s$/,
  milliseconds: /\b(milliseconds|millis|msecs?|ms)\b/,
  microseconds: /\bmicroseconds\b|(time u|[µμ])s$/,
  nanoseconds: /\bnanoseconds\b|. ns$/,
});

/** The one unit or currency that a name has. A rate, such as "cost per hour", has none. */
export function unitIn(name: string): string | undefined {
  const words: string[] = spaced(name).match(/\p{L}+|\p{Sc}|\//gu) ?? [];
  const phrase = words.join(" ").toLowerCase();
  const times = UNITS.filter(([, form]) => form.test(phrase)).map(([unit]) => unit);
  // A code may be a word too, as ALL and TRY are, so a rare one counts only beside small letters.
  const isCode = (word: string): boolean => CURRENCIES.has(word) && /[a-z]/.test(name);
  const money = words.filter((word) => /^(\p{Sc}|usd|eur|gbp)$/iu.test(word) || isCode(word));
  const [unit, other] = [...times, ...money.map((word) => word.toUpperCase())];
  return other || /\/|\bper\b/.test(phrase) ? undefined : unit;
}

export const TOTAL = /^(grand |sub)?(totals?|sum)\b[ :]*/i;
export const FOOTER = /^(©|copyright|exported|generated|printed|last updated)/i;
const MEAN = /^(average|avg|mean|median)\b[ :]*/i;
const OTHER = /^(min|max|count)\b[ :]*/i;

/** Whether a row has each kind of name. "Total minutes" is one, but "Total rewrite" may be a label. */
export function summaryNames(row: string[]): boolean[] {
  const isEnding = (rest: string): boolean => rest === "" || namesPrice(rest);
  return [TOTAL, MEAN, OTHER].map((word) =>
    row.some((cell) => word.test(cell) && isEnding(cell.replace(word, ""))),
  );
}

/** What stands where a price is missing. */
export const MISSING =
  /^(|[-–—?]+|n\/?a|nan|null|none|inf(inity)?|tb[acd]|todo|wip|unknown|missing|waiting|building|in.progress|not (yet|run)|time(d )?out|failed|error|skipped|pending|queued|running|cancell?ed|#.*[!?]|#n\/a)$/i;
/** A comment, a code fence, or the last line that a SQL shell or a data frame prints. */
export const REMARK =
  /^ *(#+( (?!\|)|$)|#[a-z]{2}[^,;|\t]*[a-z.]$|```\w*$|[([]?\d+ rows?( in set.*| affected\)| selected\.|\)| x \d+ columns\])$|(Name: .*)?dtype: \w+$)/i;

// What one cell looks like. Every list of words that the reader knows is here.

/** A number with this decimal mark, perhaps with its thousands grouped and with a currency sign. */
function numberPattern(mark: string, groupMark: string): RegExp {
  const whole = `(?:[1-9]\\d{0,2}(?:[${groupMark}_'’ \\u00a0\\u202f]\\d{3}){1,110}|\\d+)`;
  const number = `(?:${whole}(?:[${mark}]\\d*)?|[${mark}]\\d+)(?:e[-+]?\\d+)?`;
  return new RegExp(`^[-−+]?(?:\\p{Sc}\\s?[-−]?)?${number}(?:\\s?\\p{Sc})?$`, "iu");
}

export const PLAIN = /^\d+(\.\d+)?$/;
export const WITH_POINT = numberPattern(".", ",");
export const WITH_COMMA = numberPattern(",", ".");

export function isNumber(cell: string): boolean {
  return PLAIN.test(cell) || WITH_POINT.test(cell) || WITH_COMMA.test(cell);
}

// Each form of a duration captures a count for each unit, from days down.
const SECONDS = [86400, 3600, 60, 1, 1e-3, 1e-6, 1e-9];
const UNITS =
  "d|days? h|hrs?|hours? m|mins?|minutes? s|secs?|seconds? ms|msecs?|milliseconds? [uµμ]s ns";
const COUNT = String.raw`(\d+(?:\.\d+|,(?!\d{3}\D)\d+)?)`; // 1,200 ms could mean two things
const IN_WORDS = UNITS.split(" ").map((unit) => String.raw`(?:${COUNT}\s?(?:${unit}),?\s?)?`);
const DURATIONS = [
  new RegExp(String.raw`^(?=\d)${IN_WORDS.join("")}$`, "i"),
  new RegExp(`^P(?=T?\\d)(?:${COUNT}D)?(?:T(?:${COUNT}H)?(?:${COUNT}M)?(?:${COUNT}S)?)?$`),
  /^(?:(\d+) days?,? )?(\d+):([0-5]\d):([0-5]\d(?:[.,]\d+)?)$/,
  /^()()(\d+):([0-5]\d(?:\.\d+)?)$/,
];

/** The counts of a duration's units. 8M is no duration: it may be millions. */
function countsOf(cell: string): string[] | undefined {
  if (!/^[\dP]/.test(cell) || /^[\d.]+M?$/.test(cell)) return undefined;
  return DURATIONS.find((form) => form.test(cell))
    ?.exec(cell)
    ?.slice(1);
}

export function isDuration(cell: string): boolean {
  return countsOf(cell) !== undefined;
}

export function toSeconds(cell: string): number {
  const parts = countsOf(cell)?.map(
    (count = "", i) => Number(count.replace(",", ".")) * SECONDS[i],
  );
  return Number((parts ?? [0]).reduce((sum, part) => sum + part).toPrecision(15));
}

export function isWhole(cell: string): boolean {
  return /^\d+$/.test(cell);
}

export function isValue(cell: string): boolean {
  return isNumber(cell) || isDuration(cell);
}

// Cells that are no values, but may stand where a price was meant
export const MISSING =
  /^(|[-–—?]+|n\/?a|nan|null|none|inf(inity)?|tb[acd]|todo|wip|unknown|missing|waiting|building|in.progress|not (yet|run)|time(d )?out|failed|error|skipped|pending|queued|running|cancell?ed|#.*[!?]|#n\/a)$/i;
export const STARTS_WITH_NUMBER = /^[-+~<>(]?[.,]?\d/;
export const HOLDS_NUMBER = /(^|[^\p{L}\p{Nd}_])\p{Nd}/u;

const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));

/** A number with a word that this reader does not know, as in "8 credits" or "USD 8". */
export function isAmount(cell: string): boolean {
  if (/^[A-Z]{3} ?\d/.test(cell)) return CURRENCIES.has(cell.slice(0, 3));
  return STARTS_WITH_NUMBER.test(cell) && !/[a-z]\d|\.\d*\./i.test(cell); // not a hash or a version
}

export const DATE =
  /^(\d{4}[-/.]\d\d?[-/.]\d|\d\d?[-/.]\d\d?[-/.]\d\d|\d\d?[- ]\p{L}{3,9}[- ]\d\d|(\p{L}{3},? )?\p{L}{3,9} \d\d?,? \d\d|(19|20)\d\d(0\d|1[0-2])[0-3]\d$)/u;
export const TIME_OF_DAY = /^(0[1-9]|[6-9]|1\d|2[0-3]):\d\d(:\d\d)?$/;

/** Whether two labels are of one series, as a1f3 and b27c are, or "run 9" and "run 10". */
export function areAlike(a = "", b = ""): boolean {
  return seriesOf(a) !== undefined && seriesOf(a) === seriesOf(b);
}

function seriesOf(label: string): string | undefined {
  if (/^[a-z]$/i.test(label)) return "a letter";
  if (/^([^\s\d]*\d|[a-f]{4,}$)/.test(label))
    return label.includes(" ") ? "a code and words" : "a code";
  return /^(\S+ ){1,2}\S*\d\S*$/.test(label) ? label.replace(/\d+/g, "0") : undefined;
}

/** A test for any of these words in a name, be it "build time", build_time or buildTime. */
function words(list: string): (name: string) => boolean {
  const pattern = new RegExp(`(\\b|_)(${list})s?(\\b|_)`, "i");
  return (name) => pattern.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, " "));
}

export const namesPrice = words("price|cost|time|duration|elapsed|hour|min(ute)?|sec(ond)?|ms");
export const namesLength = words("duration|elapsed");
export const namesId = words("i?id|number(?!.?of)|date|timestamp");
export const namesLabel = words(
  "commit|sha\\d*|hash|version|revision|build|run|job|pr|label|name|id",
);
export const LABEL_NAME = /^(commit|sha|hash|version|revision|build|label|name|id)$/i;
export const INDEX_NAME = /^(|index|unnamed: 0)$/i;
export const SUMMARY =
  /^(?:grand |sub)?(?:(totals?|sum)|(average|avg|mean|median)|min|max|count)\b[ :]*(.*)/i;
/** A comment, a code fence, or the last line that a SQL shell or a data frame prints. */
export const REMARK =
  /^ *(#+( |$)|#[a-z]{2}[^,;|\t]*[a-z.]$|```\w*$|[([]?\d+ rows?( in set.*|\)| x \d+ columns\])$|(Name: .*)?dtype: \w+$)/i;

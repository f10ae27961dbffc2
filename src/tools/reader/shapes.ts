// What one cell looks like.

const CODES = "USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|SEK|NOK|DKK|PLN|CZK";
/** A currency or a size, such as $, R$, CHF, kr or MB. */
const SIGN = RegExp(`[A-Z]{0,2}\\p{Sc}|${CODES}|kr|zł|Kč|Ft|[kKMGT]i?B`, "u");

/** A number with this decimal mark, perhaps with its thousands grouped and with a sign. */
function numberPattern(mark: string, group: string): RegExp {
  const whole = `(?:[1-9]\\d{0,2}(?:(?:${group}|[_'’ \\u00a0\\u202f])\\d{3}){1,110}|\\d+)`;
  const number = `(?:${whole}(?:[${mark}]\\d*)?|[${mark}]\\d+)(?:[eE][-+]?\\d+)?`;
  const front = `(?:[A-Z]{0,2}\\p{Sc}\\s?|(?:${CODES})\\s)[-−]?`;
  return new RegExp(`^[-−+]?(?:${front})?${number}(?:\\s?(?:${SIGN.source}))?$`, "u");
}

/** A number that reads the same in any column of its like, and is finite. */
export const PLAIN = /^ *(?:0|[1-9]\d{0,99})(?:\.\d+)?(?:e[-+]?\d\d?)? *$/;
export const WITH_POINT = numberPattern(".", ",|(?<=₹\\d\\d?)(?:,\\d\\d){1,9},"); // as in ₹1,20,000
export const WITH_COMMA = numberPattern(",", "\\.");

// Each form of a duration captures a count for each unit, from weeks down. Libraries for ISO 8601
// either take "PT8M oops", or refuse P1.5D, or drop what is less than a millisecond.
const SECONDS = [604800, 86400, 3600, 60, 1, 1e-3, 1e-6, 1e-9];
const UNITS =
  "d|days? h|hrs?|hours? m|mins?|minutes? s|secs?|seconds? ms|msecs?|milliseconds? [uµμ]s ns";
const ANY_UNIT = UNITS.replaceAll(" ", "|");
const COUNT = String.raw`(\d+(?:[.,]\d+)?|\.\d+)`;
const unitForm = (unit: string): string => `(?:${COUNT}\\s?(?:${unit}),?\\s?)?`;
const isoForm = (letters: string): string => letters.replace(/./g, `(?:${COUNT}$&)?`);
const FORMS = [
  String.raw`()(\d+)-([01]?\d|2[0-3]):([0-5]\d)`, // Slurm's days, hours and minutes
  String.raw`()(?:(\d+)(?: days?,? |[-.:](?=[0-2]?\d:)))?(\d+):([0-5]\d):([0-5]\d(?:[.,]\d+)?)`,
  String.raw`()()()(\d+):([0-5]\d(?:[.,]\d+)?)`,
  `P(?=T?\\.?\\d)(?:0+Y)?(?:0+M)?${isoForm("WD")}(?:T${isoForm("HMS")})?`, // a month has no one length
  `()(?=\\.?\\d)${UNITS.split(" ").map(unitForm).join("")}`,
];
const DURATIONS = FORMS.map((form) => RegExp(`^${form}$`, "i"));
/** The number of a duration that has one unit, as "1,200.5 ms" has. It takes any number's marks. */
export const AMOUNT = RegExp(`^[\\d\\s.,_'’]*\\d(?=\\s?(${ANY_UNIT})$)`, "i");

/** 8M is no duration, as it may be millions, and nor is 417d, which may be a hash. */
export function isDuration(cell: string): boolean {
  if (!/^[\d.P]/.test(cell) || /^([\d.,]+M?|\d{3,}d|P\d+d)$/.test(cell)) return false;
  return DURATIONS.some((form) => form.test(cell)) || isNumber(AMOUNT.exec(cell)?.[0] ?? "");
}

export function toSeconds(cell: string): number {
  const counts = DURATIONS.flatMap((form) => form.exec(cell)?.slice(1) ?? []);
  const parts = counts.map((count = "", i) => Number(count.replace(",", ".")) * SECONDS[i]);
  return Number(parts.reduce((sum, part) => sum + part, 0).toPrecision(15));
}

/** Where single spaces part cells, these stay whole: quotes, durations, "8 €", a date and its time. */
const PHRASES = [
  '"[^"]*"',
  ...FORMS,
  `[\\d.,]+ (\\p{Sc}|${ANY_UNIT})`,
  "[-/\\d]{8,10} \\d\\d:\\S+",
];
export const WORD = RegExp(`(?:${PHRASES.join("|")})(?!\\S)|[^ ]+`, "giu");
/** A label such as a1f3, v1.2, "run 9", "c" or HEAD, which no total or title would have. */
export const CODE = /^([^\s\d]*\d|\S+ [^\s\d]*\d\S*$|[a-f]{4,}\b|[a-zA-Z]$|HEAD$)/;

export const isNumber = (cell: string): boolean => WITH_POINT.test(cell) || WITH_COMMA.test(cell);
export const isValue = (cell: string): boolean => isNumber(cell) || isDuration(cell);
export const isWhole = (cell: string): boolean => /^\d+$/.test(cell);
export const isYear = (cell: string): boolean => /^(199|20[0-4])\d$/.test(cell);
export const holdsNumber = (cell: string): boolean => /(^|[^\p{L}\p{Nd}_])\p{Nd}/u.test(cell);
export const signOf = (cell = ""): string | undefined => SIGN.exec(cell)?.[0];

/** Labels are alike if they agree in these: a code, a phrase, one letter, a capital, a script. */
const MARKS = [CODE, / /, /^\D$/, /^\p{Lu}\p{Ll}/u, /^\p{Lo}/u];
export const isLike = (label: string, others: string[]): boolean =>
  others.some((other) => MARKS.every((mark) => mark.test(label) === mark.test(other)));

// Every list of words that the reader knows. They are English, so shape decides wherever it can.

/** A test for any of these words in a name, be it "build time", build_time or buildTime. */
function anyOf(list: string): (name: string) => boolean {
  const pattern = new RegExp(`(\\b|_)(${list})s?(\\b|_)`, "i");
  return (name) => pattern.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, " "));
}

const PRICES = "price|cost|time|duration|elapsed|hour|min(ute)?|sec(ond)?|ms";
export const namesPrice = anyOf(PRICES);
export const namesId = anyOf("i?id|nr|number(?!.?of)|date|timestamp|version");
export const namesLabel = anyOf("commit|sha\\d*|hash|revision|build|run|job|pr|label|name");
export const namesColumn = anyOf(`${PRICES}|value|amount|weight|took|runtime|size|mean|^build$`);
/** The first cell of a header. */
export const CORNER = /^(|commit|sha|hash|version|revision|label|name|id)$/i;

export const TOTAL = /^(grand |sub)?(totals?|sum)\b[ :]*/i;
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
  /^ *(#+( (?!\|)|$)|#[a-z]{2}[^,;|\t]*[a-z.]$|```\w*$|[([]?\d+ rows?( in set.*|\)| x \d+ columns\])$|(Name: .*)?dtype: \w+$)/i;

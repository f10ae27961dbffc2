// Every list of words that the reader knows. They are English, so shape decides wherever it can.

/** A test for any of these words in a name, be it "build time", build_time or buildTime. */
function anyOf(list: string): (name: string) => boolean {
  const pattern = new RegExp(`(\\b|_)(${list})s?(\\b|_)`, "i");
  return (name) => pattern.test(spaced(name));
}

export const spaced = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])/g, " ");

export const fold = (name: string): string =>
  name.trim().replace(/^# /, "").normalize().toLowerCase();

const LENGTHS = "price|cost|duration|elapsed|took|(run|build|wall|cpu)time";
const PRICES = `${LENGTHS}|time|hour|min(ute)?|sec(ond)?|milli(second)?|[mn]s`;
export const namesPrice = anyOf(PRICES);
/** One word that names a price, where a title such as "Build times" has more. */
export const isPriceWord = (name: string): boolean => namesPrice(name) && !/ \p{L}/u.test(name);
/** Those of the words that cannot name a date or a time of day. */
export const namesLength = anyOf(`${LENGTHS}|ns/op`);
export const namesHours = anyOf("hh?:mm(?!:)|hour|hr|(h|std)(?=\\.?[)\\]])");
/** A price, or a figure that may be the price as well as one that is named so. */
export const namesFigure = anyOf(`${PRICES}|mean|median|average|avg|max|total|value|amount`);
/** A time that is no price, though it has a price's unit. */
export const namesLimit = anyOf(
  "timeout|limit|budget|age|uptime|queued?|wait(ing)?|idle|estimated",
);
/** Clocks under these names are times of day. */
export const namesMoment = anyOf(
  "start(ed)?|beg[ia]n|end(ed)?|finish(ed)?|completed|(cre|upd)ated",
);

/** Numbers under these names are never prices. */
export const namesId = anyOf(
  "(i|run|job|build)?id|nr|no$|number(?!.?of)|^pr$|date|year|timestamp|version|commit$|sha|attempt|(re)?trie|exit|status",
);
export const namesLabel = anyOf(
  "commit|sha\\d*|hash|revision|build|run|job|pipeline|pr|label|name",
);
/** A commit other than the row's own. */
export const namesKin = anyOf("parent|base|before|prev(ious)?|tree");
export const namesCommit = (name: string): boolean =>
  /(commit|sha\d*|hash|oid|\brev|revision|version|\btag)(.?id)?$/i.test(name) && !namesKin(name);
/** The first cell of a header. */
export const CORNER = /^(|commit|sha|hash|version|revision|label|name|id)$/i;

export const TOTAL =
  /^((grand |sub)?(totals?|sum)\b|(overall|summ?[ae]|somme|gesamt|totaal|totale|итого|合[计計]):?$)/i;
export const STATISTIC = /^(average|avg|mean|median|min|max|count)\b/i;

/** What stands where a price is missing. */
export const MISSING =
  /^(|[-–—?]+|n\/?a|nan|null|none|inf(inity)?|tb[acd]|todo|wip|soon|later|unknown|missing|waiting|building|in.progress|not (yet|run)|timed?.?out|fail(ed|ure)?|error|aborted|broken|skipped|pending|queued|running|cancell?ed|#.*[!?]|#n\/a)$/i;
/** A comment, a code fence, or the last line that a SQL shell or a data frame prints. */
export const REMARK =
  /^ *(#+( (?!\|)|$)|#[a-z]{2}[^,;|\t]*[a-z.]$|```\w*$|[([]?\d+ rows?( in set.*| affected\)| selected\.|\)| x \d+ columns\])$|(Name: .*)?dtype: \w+$)/i;
/** A line of dashes, or of a table's frame, as in |---|--:|, +---+---+ or ├───┼───┤. */
export const RULER = /^(?=.*(---|--[|:+]|==|─|━|:-|\|-\|))[-=+|:,;\t \u2500-\u257f]{3,99999}$/;

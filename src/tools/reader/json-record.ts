// A flat JSON object may be one record, as {"pr": 400, "took": 71} is, or names with their prices.

import { areDates } from "./dates.js";
import { COLUMN_SETTINGS, Doubt, type Settings } from "./doubt.js";
import { rankColumns } from "./kinds.js";
import { type Column, profileOf } from "./profile.js";
import { decide, type Rule } from "./rules.js";
import { isDuration, isValue, shapeOf } from "./shapes.js";
import { WIDEST_ROW } from "./split.js";
import { LIMITS } from "./text.js";
import { CORNER, isIdWord, namesAmount, namesId, namesPrice } from "./vocabulary.js";

/** The object as a table of one row, in which step 3 finds one price. */
interface Row {
  price: Column;
  others: Column[];
}

interface Facts {
  /** Each key with its cell. */
  fields: string[][];
  settings: Settings;
  row?: Row;
}

interface Verdict {
  isRecord: boolean;
  /** Set where the other reading is as good. */
  doubt?: Doubt;
}

/** An object that fits none of these holds names. */
const OBJECT_RULES: Rule<Facts, Verdict>[] = [
  {
    name: "given key",
    apply: ({ fields, settings }) => {
      const given = COLUMN_SETTINGS.map((setting) => settings[setting]?.toLowerCase());
      const isGiven = fields.some(([key]) => /\D/.test(key) && given.includes(key.toLowerCase()));
      return isGiven && { isRecord: true };
    },
  },
  {
    // The prices of names are in column 2.
    name: "given field",
    apply: (facts) => isFieldGiven(facts) && facts.settings.column !== "2" && asRecord(facts),
  },
  {
    // The values of names would all be numbers, or all durations.
    name: "mixed values",
    apply: (facts) => facts.row && isMixed(facts.row) && asRecord(facts),
  },
  {
    name: "amount beside ids",
    apply: (facts) => facts.row && isNamed(facts.row) && hasOnlyIds(facts.row) && asRecord(facts),
  },
  {
    // Names such as test_time and test_id are of one family, whatever their words.
    name: "family",
    apply: (facts) => {
      const { fields } = facts;
      const stems = new Set(fields.map(([key]) => key.slice(0, 4)));
      const isFamily = fields.length > 1 && stems.size === 1;
      return isFamily && fields.every(([, cell]) => isValue(cell)) && asNames(facts);
    },
  },
  { name: "only ids", apply: (facts) => facts.row && hasOnlyIds(facts.row) && asRecord(facts) },
  { name: "odd fields", apply: (facts) => standOut(facts.fields) && asRecord(facts) },
  { name: "named amount", apply: (facts) => facts.row && isNamed(facts.row) && asRecord(facts) },
];

/** Under a key, an object is not tried as a row, since no record is read there. */
export function judgeObject(fields: string[][], settings: Settings, isInner: boolean): Verdict {
  const facts = { fields, settings, row: isInner ? undefined : rowOf(fields, settings) };
  return decide(OBJECT_RULES, facts) ?? asNames(facts);
}

function rowOf(fields: string[][], { column }: Settings): Row | undefined {
  if (fields.length > LIMITS.columns) return undefined;
  const values = fields.filter(([, cell]) => isValue(cell)).length;
  if (values === 0 || values > WIDEST_ROW) return undefined;
  const columns = fields.map(([key, cell], index) => profileOf(index, key, [cell], true));
  const [price, tied] = column
    ? columns.filter(({ index }) => index + 1 === Number(column))
    : rankColumns({ columns, headed: false }, columns).best;
  return price && !tied ? { price, others: columns.filter((one) => one !== price) } : undefined;
}

/** Whether half of the fields stand out: as text, as an id, or as the only price or date. */
function standOut(fields: string[][]): boolean {
  const priced = fields.filter(([key, cell]) => namesPrice(key) || isDuration(cell));
  const dated = fields.filter(([, cell]) => areDates([cell]));
  const standsOut = (field: string[]): boolean => {
    const [key, cell] = field;
    if ([priced, dated].some((kind) => kind.length === 1 && kind[0] === field)) return true;
    return shapeOf(cell) === "text" || namesId(key) || CORNER.test(key);
  };
  return fields.filter(standsOut).length * 2 >= fields.length;
}

function isMixed({ price, others }: Row): boolean {
  const isOfOtherKind = ({ timed, cells: [cell] }: Column): boolean =>
    timed !== price.timed && isValue(cell) && cell !== "0" && price.cells[0] !== "0";
  return others.some((other) => other.worded || isOfOtherKind(other));
}

/** Whether the price has the only key that names an amount. */
const isNamed = ({ price, others }: Row): boolean =>
  namesAmount(price.name) && !others.some(({ name }) => namesAmount(name));

/** A key with a digit in it, such as a1f3, is a name, and no field. */
const isField = ({ name }: Column): boolean => !/\d/.test(name);
/** Whether a setting gives the number of a field. */
const isFieldGiven = ({ row, settings }: Facts): boolean =>
  row !== undefined && settings.column !== undefined && isField(row.price);
const isId = ({ name, says, dated, clocked }: Column): boolean =>
  dated || clocked || says.id || CORNER.test(name);

/** Whether the other fields are ids or empty. "build" and "run" name jobs too, so need a sign. */
function hasOnlyIds(row: Row): boolean {
  const { price, others } = row;
  if (others.length === 0) return isField(price);
  const isPlain = (one: Column): boolean => isId(one) || isIdWord(one.name) || one.share === 0;
  const hasSign = isNamed(row) || others.some(isPlain);
  return hasSign && others.every((one) => isPlain(one) || /^(build|run)$/i.test(one.name));
}

function asRecord({ row }: Facts): Verdict {
  if (!row || isMixed(row) || isExplained(row)) return { isRecord: true };
  const problem = `this is read as one guess, with its price in ${row.price.title}`;
  const cure = "if each key is a guess, write an array of [name, price] pairs";
  return { isRecord: true, doubt: new Doubt(`${problem}; ${cure}`) };
}

/** Whether the keys show that no other field is a price, or a missing one. */
function isExplained({ price, others }: Row): boolean {
  if (!namesAmount(price.name)) return others.length === 0 || others.some(isId);
  return others.every((other) => isId(other) || other.says.label || other.share === 0);
}

/** Numbers such as {"run": 7, "tries": 2, "ms": 80} may still be one record. */
function asNames(facts: Facts): Verdict {
  const { fields, settings, row } = facts;
  if (fields.length > WIDEST_ROW) return { isRecord: false };
  const keys = fields.map(([key]) => key);
  const amounts = keys.filter(namesAmount);
  const hasOnePrice =
    amounts.length === 1 || (settings.column ? isFieldGiven(facts) : row?.others[0]);
  const hasId = keys.some((key) => CORNER.test(key) || isIdWord(key));
  if (!hasOnePrice && !hasId) return { isRecord: false };
  const choices = (amounts.length > 0 ? amounts : keys).map((key) => ({ name: key, value: key }));
  const problem = "each key is read as a guess, but they may be the fields of one record";
  return { isRecord: false, doubt: new Doubt(problem, "column", choices) };
}

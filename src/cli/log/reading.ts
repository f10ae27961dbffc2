// Reads a price file as it was read when a log was written. That may have been with other flags, or
// by a release that took other labels, or that went on where today's reader stops.

import { InputError } from "../../tools/errors.js";
import { decode, type PriceList, readColumns, readPrices } from "../../tools/reader/index.js";
import { type Settings, Stop, type Way, waysOf } from "../../tools/reader/stop.js";
import { peek } from "./file.js";
import { type LoggedRows, mislabelled } from "./fit.js";
import { markIn, markOf, parseEntry } from "./format.js";

const MOST_READINGS = 40;

/** Nothing, unless the log has answers, and some labels of the file are theirs. */
export function readAsLogged(path: string, bytes: Uint8Array, flags: Settings) {
  const lines = `${peek(path)}`.trim().split(/\s*\n\s*/);
  const marks = lines.map(markIn);
  const answers = lines.flatMap((line) => parseEntry(line) ?? []);
  if (answers.length === 0) return undefined;

  for (const { list, text, settings } of readingsOf(bytes, flags)) {
    const isMarked = (labels?: string[]) => marks.includes(markOf({ ...list, labels }));
    if (isMarked(list.labels)) return list;
    const choices = labelChoices(list, text, settings);
    // Where the file has changed, only the answers' labels tell, and they settle no stop.
    const fitting = ({ labels }: PriceList) => settings === flags && !mislabelled(answers, labels);
    const choice =
      choices.find(
        ({ labels, floatLabels }) => isMarked(labels) || isMarked(floatLabels ?? labels),
      ) ?? [list, ...choices].find(fitting);
    if (!choice) continue;
    const isGiven = flags.label !== undefined || flags.labels === false;
    if (!isGiven || `${choice.labels}` === `${list.labels}`) return choice;
    const cure = choice.labels ? "no --label or --no-labels" : "--no-labels";
    throw new InputError(`${path} was written with other labels; resume it with ${cure}`);
  }
  return undefined;
}

/** The one that the flags give, or else those past each way on from the stop. */
function* readingsOf(bytes: Uint8Array, flags: Settings) {
  const queue = [flags];
  for (const [count, settings] of queue.entries()) {
    if (count === MOST_READINGS) return;
    const text = decode(bytes, settings.encoding);
    try {
      yield { list: readPrices(text, settings), text, settings };
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      const ways = waysPast(error).filter(({ setting }) => settings[setting] === undefined);
      queue.push(...ways.map(({ setting, value }) => ({ ...settings, [setting]: value })));
    }
  }
}

/** Release 0.2 took these encodings with no flag, and also columns that are now offered to nobody. */
function waysPast({ ways }: Stop): Way[] {
  if (ways[0]?.setting === "encoding") return waysOf("encoding", "cp1252", "utf-16le", "utf-16be");
  return ways.length > 0 ? ways : [...waysOf("column", ..."1234"), ...waysOf("label", ..."1234")];
}

/** The list with each column of the file as its labels, and with none. */
function labelChoices(
  list: PriceList,
  text: string,
  settings: Settings,
): (PriceList & LoggedRows)[] {
  const asFloat = (all: string, number?: string) => (number ? `${Number(number)}` : all);
  const isJson = /^\s*[[{]/.test(text);
  const floats = isJson ? text.replace(/"(?:[^"\\]|\\.)*"|(-?\d[-+.\deE]*)/g, asFloat) : text;
  const [columns, floatColumns] = [text, floats].map((one) => readColumns(one, settings));
  const inOrder = (cells: string[]) => (settings.reverse ? cells.toReversed() : cells);
  const labelled = columns.map(({ title, cells }, at) => ({
    ...list,
    labels: inOrder(cells),
    floatLabels: inOrder(floatColumns[at].cells),
    summary: `${list.summary}; the log's labels are in ${title}`,
  }));
  return [...labelled, { ...list, labels: undefined }];
}

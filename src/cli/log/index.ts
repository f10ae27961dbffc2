// The search log: a file that holds each answer before the next guess is made.

import type { Answer } from "../../index.js";
import { InputError, quote } from "../../tools/errors.js";
import { type Amount, ANSWERS } from "../../tools/internal.js";
import { givenEndsOf } from "../../tools/model/labelled.js";
import type { Loaded } from "../flags.js";
import { note, toJson } from "../terminal.js";
import { LogFile } from "./file.js";
import { fitOf } from "./fit.js";
import {
  type Answered,
  headingOf,
  LABELS,
  labelsLineOf,
  markIn,
  parseEntry,
  parseHeading,
} from "./format.js";

const VERSION = "1";
const TITLE = "hilo search log, version ";

interface Entry extends Answered {
  answer: Answer;
  line: number;
  /** That of the list in which it was given, as far as the log tells. */
  mark: string | undefined;
  /** Whether that list has changed so that a row may have crossed this one unseen. */
  isInDoubt?: boolean;
}

export class Log {
  /** The answers that the file held when it was opened, less those undone. */
  readonly entries: Entry[] = [];

  /** What was different when the log began, if anything that leaves its answers true. */
  readonly news: string | undefined;

  readonly file: LogFile;

  /** The mark of today's list, and the last one that the log names. */
  private readonly marks: { ours?: string; logged?: string };

  /** The line on the labels of each list that the log names, by its mark. An older log has none. */
  private readonly labelsLines = new Map<string | undefined, string>();

  /** What the first write must do first. Until then, the file is left as it is. */
  private mend: { length: number; text: string } | undefined;

  constructor(
    private readonly path: string,
    private readonly loaded: Loaded,
  ) {
    this.file = new LogFile(path);
    const heading = headingOf(loaded);
    const ours = parseHeading(heading);
    const header = `${TITLE}${VERSION}\n${heading}\n`;
    const text = this.file.bytes.toString();
    this.marks = { ours: ours.mark, logged: ours.mark };
    if (text.length < header.length && header.startsWith(text)) {
      this.mend = { length: 0, text: header };
      return;
    }

    const lines = text.split("\n").map((line) => line.trim());
    this.checkHeader(lines[0], lines[1] ?? "", heading);
    const theirs = parseHeading(lines[1]);
    this.marks.logged = theirs.mark;
    if (!text.endsWith("\n")) this.mend = { length: this.file.bytes.length, text: "\n" };
    for (let line = 3; line <= lines.length; line++) {
      if (!this.read(lines[line - 1], line)) this.dropIfCut(lines, line);
    }
    this.checkRows(theirs.mark);
    if (this.entries.some(({ isInDoubt }) => isInDoubt)) {
      this.news = "the list has changed, so the verdict will not rest on them alone";
    } else if (theirs.mark !== ours.mark) {
      this.news = "the list has changed, but not the rows they name";
    } else if (theirs.objective !== ours.objective) {
      this.news = "they were for another objective";
    }
  }

  record(guess: Amount, answer: Answer): void {
    const { ours, logged } = this.marks;
    const { labels } = this.loaded;
    const remarks = [
      ours !== logged ? `# price list ${ours}\n` : "",
      labels && !this.labelsLines.has(ours) ? `${labelsLineOf(labels)}\n` : "",
    ];
    this.append(this.lineOf(guess, answer), remarks.join(""));
    for (const remark of remarks) this.readRemark(remark.trim());
  }

  recordUndo(): void {
    this.append("undo");
  }

  refusal(reason: string, line?: number): InputError {
    return new InputError(`${this.path}: ${line ? `line ${line}: ` : ""}${reason}`);
  }

  private checkHeader(title: string, line: string, heading: string): void {
    if (!title.startsWith(TITLE)) throw this.refusal("this is not a search log");
    const version = title.slice(TITLE.length);
    if (version !== VERSION) {
      throw this.refusal(`this log has version ${quote(version)}, which needs a later hilo`);
    }
    const [theirs, ours] = [line, heading].map(parseHeading);
    if (theirs.game !== ours.game || !theirs.mark !== !ours.mark) {
      const both = `it says "${line.slice(0, heading.length + 40)}", but this is "${heading}"`;
      throw this.refusal(`this is the log of another game: ${both}`);
    }
    if (theirs.findFix === ours.findFix) return;
    const cure = theirs.findFix ? "pass; resume it with" : "fail; resume it without";
    throw this.refusal(`this is the log of a search for the first to ${cure} --find-fix`);
  }

  /** Throws if the answers are about other rows. Marks those that may be. */
  private checkRows(firstMark: string | undefined): void {
    for (const mark of new Set([firstMark, ...this.entries.map(({ mark }) => mark)])) {
      const given = this.entries.filter((entry) => entry.mark === mark);
      const labelsLine = this.labelsLines.get(mark);
      const { misfit, shownBy, isInDoubt } = fitOf(given, this.loaded.file, mark, labelsLine);
      if (misfit) throw this.refusal(misfit, shownBy?.line);
      for (const entry of given) entry.isInDoubt = isInDoubt;
    }
  }

  private readRemark(text: string): void {
    this.marks.logged &&= markIn(text) ?? this.marks.logged;
    if (LABELS.test(text)) this.labelsLines.set(this.marks.logged, text);
  }

  /** Returns whether the line has a form that a log may hold. */
  private read(text: string, line: number): boolean {
    if (text === "" || text.startsWith("#")) {
      this.readRemark(text);
      return true;
    }
    if (text === "undo") {
      if (this.entries.pop()) return true;
      throw this.refusal("there is nothing to undo", line);
    }

    const entry = parseEntry(text);
    const answer = ANSWERS[this.loaded.game.rules].find((known) => known === entry?.word);
    if (!entry || !answer) return false;
    const { guess, label } = entry;
    const { from, to } = givenEndsOf(this.loaded);
    if (guess < from || guess > to) throw this.refusal(`this game has no guess ${guess}`, line);
    this.entries.push({ guess, answer, label, line, mark: this.marks.logged });
    return true;
  }

  /** A crash leaves the start of a line that hilo writes, and perhaps zeros. All else is a slip. */
  private dropIfCut(lines: string[], line: number): void {
    const { bytes } = this.file;
    const answers = ANSWERS[this.loaded.game.rules];
    const length = bytes.lastIndexOf("\n") + 1;
    const tail = bytes.subarray(length, bytes.findLastIndex(Boolean) + 1);
    const guess = BigInt(/^\d{1,101}/.exec(tail.toString())?.[0] ?? 0);
    const starts = (whole: string): boolean =>
      tail.equals(Buffer.from(whole).subarray(0, tail.length));
    const written = ["undo", ...answers.map((answer) => this.lineOf(guess, answer))];
    const text = quote(lines[line - 1]);
    if (line < lines.length || !written.some(starts)) {
      const form = `a guess's number, then one of ${answers.join(", ")}`;
      throw this.refusal(`${text} is not an answer: ${form}`, line);
    }
    note(`${this.path}: line ${line} was cut short, and does not count: ${text}`);
    this.mend = { length, text: "" };
  }

  private lineOf(guess: Amount, answer: Answer): string {
    const label = this.loaded.labels?.[Number(guess) - 1];
    return label ? `${guess} ${toJson(label)} ${answer}` : `${guess} ${answer}`;
  }

  private append(line: string, above = ""): void {
    const { length, text } = this.mend ?? { length: this.file.bytes.length, text: "" };
    try {
      this.file.write(length, `${text}${above}${line}\n`);
    } catch (error) {
      throw new Error(`${(error as Error).message}. The search stops, without this line: ${line}`);
    }
    this.mend = undefined;
  }
}

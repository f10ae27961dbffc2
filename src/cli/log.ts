// The search log: a file that holds each answer before the next guess is made.
//
//   hilo search log, version 1
//   game: 1..4, threshold rules, objective worst, price list 5f0c…
//   2 "b27c" pass
//   undo
//
// Users store these, so every later release must read them. The answer comes last on its line, and
// no answer starts another, so a line that was cut short never reads as a whole one.

import { createHash } from "node:crypto";
import {
  appendFileSync,
  closeSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
} from "node:fs";
import { type Game, labelOf } from "../search/game.js";
import { ANSWERS, type Answer } from "../search/position.js";
import { InputError, quote } from "../text/errors.js";
import { note, toJson } from "./terminal.js";

const VERSION = "1";
const TITLE = "hilo search log, version ";
const MOST_BYTES = 2 ** 26;
const ENTRY = /^(\d{1,101})\s+(?:("(?:[^"\\]|\\.)*")\s+)?([a-z]+)$/;

const REASONS: Record<string, string> = {
  ENOENT: "there is no such folder",
  ENOTDIR: "there is no such folder",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission to write it is denied",
  EROFS: "it is on a read-only disk",
};

export interface Entry {
  guess: bigint;
  answer: Answer;
  line: number;
}

export class Log {
  /** The answers that the file held when it was opened, less those undone. */
  readonly entries: Entry[] = [];

  private readonly file: number;

  /** What the first write must do first. Until then, the file is left as it is. */
  private mend: { length: number; text: string } | undefined;

  constructor(
    private readonly path: string,
    private readonly game: Game,
  ) {
    this.file = this.open();
    const bytes = readFileSync(this.file);
    const header = `${TITLE}${VERSION}\ngame: ${identify(game)}\n`;
    const text = bytes.toString();
    if (text.length < header.length && header.startsWith(text)) {
      this.mend = { length: 0, text: header };
      return;
    }

    const lines = text.split("\n").map((line) => line.trim());
    this.checkHeader(lines[0], lines[1] ?? "");
    if (!text.endsWith("\n")) this.mend = { length: bytes.length, text: "\n" };
    for (let line = 3; line <= lines.length; line++) {
      if (this.read(lines[line - 1], line)) continue;
      if (line < lines.length) {
        const form = `a guess's number, then one of ${ANSWERS[game.rules].join(", ")}`;
        throw this.refusal(`${quote(lines[line - 1])} is not an answer: ${form}`, line);
      }
      note(`${path}: line ${line} was cut short, and does not count`);
      this.mend = { length: bytes.lastIndexOf("\n") + 1, text: "" };
    }
  }

  record(guess: bigint, answer: Answer): void {
    const label = labelOf(this.game, guess);
    this.append(label ? `${guess} ${toJson(label)} ${answer}\n` : `${guess} ${answer}\n`);
  }

  recordUndo(): void {
    this.append("undo\n");
  }

  refusal(reason: string, line?: number): InputError {
    return new InputError(`${this.path}: ${line ? `line ${line}: ` : ""}${reason}`);
  }

  private open(): number {
    let file: number;
    try {
      file = openSync(this.path, "a+");
    } catch (error) {
      const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ""];
      throw reason ? this.refusal(reason) : error;
    }
    const stats = fstatSync(file);
    if (stats.isFile() && stats.size <= MOST_BYTES) return file;
    closeSync(file);
    throw this.refusal("this is not a search log");
  }

  private checkHeader(title: string, game: string): void {
    if (!title.startsWith(TITLE)) throw this.refusal("this is not a search log");
    const version = title.slice(TITLE.length);
    if (version !== VERSION) {
      throw this.refusal(`this log has version ${quote(version)}, which needs a later hilo`);
    }
    const ours = `game: ${identify(this.game)}`;
    if (game === ours) return;
    const theirs = game.slice(0, ours.length + 40);
    throw this.refusal(
      `this is the log of another game: it says "${theirs}", but this is "${ours}"`,
    );
  }

  /** Returns whether the line has a form that a log may hold. */
  private read(text: string, line: number): boolean {
    if (text === "" || text.startsWith("#")) return true;
    if (text === "undo") {
      if (this.entries.pop()) return true;
      throw this.refusal("there is nothing to undo", line);
    }

    const [, digits, label, word] = ENTRY.exec(text) ?? [];
    const answer = ANSWERS[this.game.rules].find((known) => known === word);
    if (!answer) return false;
    const guess = BigInt(digits);
    if (guess < this.game.from || guess > this.game.to) {
      throw this.refusal(`this game has no guess ${guess}`, line);
    }
    if (label !== undefined && label !== toJson(labelOf(this.game, guess) ?? "")) {
      throw this.refusal(`guess ${guess} is not labelled ${quote(label.slice(1, -1))}`, line);
    }
    this.entries.push({ guess, answer, line });
    return true;
  }

  private append(text: string): void {
    if (this.mend) ftruncateSync(this.file, this.mend.length);
    appendFileSync(this.file, (this.mend?.text ?? "") + text);
    this.mend = undefined;
    fsyncSync(this.file);
  }
}

function identify({ from, to, rules, objective, prices, labels, weights }: Game): string {
  const game = `${from}..${to}, ${rules} rules, objective ${objective}`;
  if (!prices) return game;
  const list = JSON.stringify([prices, labels ?? null, weights ?? null]);
  return `${game}, price list ${createHash("sha256").update(list).digest("hex").slice(0, 16)}`;
}

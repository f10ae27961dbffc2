// The log's file. Each write first checks that the path still holds what this process last knew, since
// a test, an editor or another hilo may have been at it.

import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readFileSync,
  statSync,
  writeSync,
} from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../tools/errors.js";
import { note } from "../terminal.js";

const MOST_BYTES = 2 ** 26;

/** Not for appending: Windows cannot cut such a file, and a line of two writers would stand twice. */
const READ_AND_WRITE = constants.O_RDWR | constants.O_CREAT;

const CHANGED = "something else has changed it, such as another hilo, an editor or the test";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such folder",
  ENOTDIR: "there is no such folder",
  EEXIST: "a file stands in the place of its folder",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission to write it is denied",
  EROFS: "it is on a read-only disk",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it has reached the limit on a file's size",
};

export class LogFile {
  /** What the file held when this process last read or wrote it. */
  bytes: Buffer;

  /** Whether the file is lost, and its lines have been printed. */
  private isShown = false;

  /** Creates the file if there is none, and changes nothing in one that there is. */
  constructor(private readonly path: string) {
    try {
      this.bytes = this.whileOpen((file) => {
        const stats = fstatSync(file);
        if (stats.isFile() && stats.size <= MOST_BYTES) return readFileSync(file);
        throw new InputError(`${path}: this is not a search log`);
      });
    } catch (error) {
      const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ""];
      throw reason ? new InputError(`${path}: ${reason}`) : error;
    }
  }

  /** Keeps the first `length` bytes, and has `text` after them on the disk. Else throws the reason. */
  write(length: number, text: string): void {
    const bytes = Buffer.concat([this.bytes.subarray(0, length), Buffer.from(text)]);
    const deleted = !existsSync(this.path);
    try {
      if (deleted) mkdirSync(dirname(this.path), { recursive: true });
      this.whileOpen((file) => {
        if (!readFileSync(file).equals(deleted ? Buffer.of() : this.bytes))
          throw new Error(CHANGED);
        if (!deleted && length < this.bytes.length) ftruncateSync(file, length);
        writeLines(file, bytes, deleted ? 0 : length);
      });
      // Another writer may have passed the same check at the same moment.
      if (!startsWith(this.path, bytes)) throw new Error(CHANGED);
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      this.showIfLost(this.bytes.subarray(0, length));
      throw new Error(`${this.path} cannot be written: ${REASONS[code] ?? message}`);
    }
    if (deleted) note(`${this.path} was deleted, and is written again`);
    this.bytes = bytes;
  }

  /** Writes the file again if it was deleted. */
  restore(): void {
    if (this.isShown || this.bytes.length === 0 || existsSync(this.path)) return;
    this.write(this.bytes.length, "");
  }

  /** The screen is the last place for answers that the disk no longer has. */
  private showIfLost(held: Buffer): void {
    if (held.length === 0 || startsWith(this.path, held)) return;
    this.isShown = true;
    note(`${this.path} no longer holds these lines:`, held.toString().trimEnd().split("\n"));
  }

  private whileOpen<T>(use: (file: number) => T): T {
    const file = openSync(this.path, READ_AND_WRITE);
    try {
      return use(file);
    } finally {
      closeSync(file);
    }
  }
}

/** What a log holds, if it can be read. `LogFile` says why one cannot. */
export function peek(path: string): Buffer {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MOST_BYTES ? readFileSync(path) : Buffer.of();
  } catch {
    return Buffer.of();
  }
}

function startsWith(path: string, bytes: Buffer): boolean {
  return peek(path).subarray(0, bytes.length).equals(bytes);
}

/** Leaves no half line if it fails: the line that is then added by hand would run on from it. */
function writeLines(file: number, bytes: Buffer, start: number): void {
  let at = start;
  try {
    while (at < bytes.length) at += writeSync(file, bytes, at, bytes.length - at, at);
  } catch (error) {
    ftruncateSync(file, Math.max(start, bytes.subarray(0, at).lastIndexOf("\n") + 1));
    throw error;
  }
  fsyncSync(file);
}

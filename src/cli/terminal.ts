// Everything that the command shows passes through here.

export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

const BAR_DELAY_MS = 300;
const BAR_INTERVAL_MS = 100;
const BAR_WIDTH = 30;

/** Room beside the bar for the longest " 99%, about 119 min left". */
const BAR_TEXT_WIDTH = 26;

/** Ends the process by a signal that no longer has a listener. */
export function exitBy(signal: NodeJS.Signals): never {
  process.kill(process.pid, signal); // so that a calling shell sees it, and stops too
  process.exit(1); // where the signal is ignored, as it is by process 1 of a container
}

/** Resolves once the text is written, so that a slow reader slows the writer. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

/** Whether `print` failed because its reader has left, as `head` does. */
export function isBrokenPipe(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === "EPIPE";
}

/** Prints a line that may hold a user's text. */
export function printLine(text: string): Promise<void> {
  return print(`${printable(text)}\n`);
}

/** Tells the user something that is no part of the result. `lines` follow bare, to be copied. */
export function note(text: string, lines: string[] = []): void {
  for (const line of [`hilo: ${text}`, ...lines]) process.stderr.write(`${printable(line)}\n`);
}

/** Makes text one harmless line: no escape sequence, line break or change of writing direction. */
export function printable(text: string): string {
  return text
    .replace(/[\t\n\r\u2028\u2029]+/g, " ")
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd");
}

/** JSON that is as harmless, and loses nothing: a bigint that no number holds becomes a string. */
export function toJson(value: unknown): string {
  const exact = (_: string, item: unknown): unknown => {
    if (typeof item !== "bigint") return item;
    return item > Number.MAX_SAFE_INTEGER ? String(item) : Number(item);
  };
  return JSON.stringify(value, exact).replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Runs `work`, with a progress bar on standard error if that is a terminal and the work is long. */
export async function withProgress<T>(
  work: (onProgress: (fraction: number) => void) => Promise<T>,
): Promise<T> {
  const start = performance.now();
  let due = start + BAR_DELAY_MS;
  let drawn = false;
  const draw = (fraction: number): void => {
    const now = performance.now();
    if (now < due || !process.stderr.isTTY) return;
    due = now + BAR_INTERVAL_MS;
    drawn = true;
    const line = progressLine(fraction, (now - start) / 1000, process.stderr.columns || 80);
    process.stderr.write(`\r${line}\x1b[K`);
  };
  try {
    return await work(draw);
  } finally {
    if (drawn) process.stderr.write("\r\x1b[K");
  }
}

/** Says what is under way, on standard error if that is a terminal. With no text, it clears that. */
export function showStatus(text = ""): void {
  const { isTTY, columns } = process.stderr;
  if (isTTY) process.stderr.write(`\r${text.slice(0, (columns || 80) - 1)}\x1b[K`);
}

export function progressLine(fraction: number, seconds: number, columns: number): string {
  const width = Math.max(0, Math.min(BAR_WIDTH, columns - BAR_TEXT_WIDTH));
  const bar = "█".repeat(Math.floor(fraction * width)).padEnd(width, "░");
  const left =
    fraction > 0 ? `, about ${duration((seconds * (1 - fraction)) / fraction)} left` : "";
  return `${bar} ${Math.floor(fraction * 100)}%${left}`.slice(0, columns - 1);
}

function duration(seconds: number): string {
  if (seconds <= 119) return `${Math.ceil(seconds)} s`;
  if (seconds <= 119 * 60) return `${Math.round(seconds / 60)} min`;
  if (seconds <= 48 * 3600) return `${Math.round(seconds / 3600)} h`;
  return `${Math.round(seconds / 86_400)} days`;
}

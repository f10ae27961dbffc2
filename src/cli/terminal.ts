// Everything that the command shows passes through here.

const BAR_DELAY_MS = 300;
const BAR_INTERVAL_MS = 100;
const BAR_WIDTH = 30;

/** Resolves once the text is written, so that a slow reader slows the writer. */
export function print(text: string): Promise<void> {
  // A failure arrives as an "error" event too, where main.ts ends the process.
  return new Promise((resolve) => process.stdout.write(text, (error) => error || resolve()));
}

/** Makes text one harmless line: no escape sequence, line break or change of writing direction. */
export function printable(text: string): string {
  return text
    .replace(/[\t\n\r\u2028\u2029]+/g, " ")
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd");
}

/** Runs `work`, with a progress bar on standard error if that is a terminal and the work is long. */
export async function withProgress<T>(
  work: (onProgress: (fraction: number) => void) => Promise<T>,
): Promise<T> {
  let due = performance.now() + BAR_DELAY_MS;
  let drawn = false;
  const draw = (fraction: number): void => {
    if (!process.stderr.isTTY || performance.now() < due) return;
    due = performance.now() + BAR_INTERVAL_MS;
    drawn = true;
    const width = Math.max(0, Math.min(BAR_WIDTH, (process.stderr.columns || 80) - 8));
    const bar = "█".repeat(Math.floor(fraction * width)).padEnd(width, "░");
    process.stderr.write(`\r${bar} ${Math.floor(fraction * 100)}%`);
  };
  try {
    return await work(draw);
  } finally {
    if (drawn) process.stderr.write("\r\x1b[K");
  }
}

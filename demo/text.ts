// Numbers and sentences, as the page writes them.

/** Puts commas in the whole part of every number. Not for labels, which stay as they came. */
export function grouped(text: string | number | bigint): string {
  return String(text).replace(/(?<![\d.])\d{4,}/g, (run) => BigInt(run).toLocaleString("en-US"));
}

/** Leaves out the middle of each number of more than 18 digits. */
export function brief(text: string): string {
  return text.replace(/\d{1,3}(,\d{3}){6,}/g, (number) => {
    const digits = number.replaceAll(",", "").length;
    return `${number.split(",", 2).join(",")}…${number.slice(-7)} (${digits}\u00a0digits)`;
  });
}

/** A label, short enough to stand beside another. */
export function clipped(label: string): string {
  const letters = [...label];
  return letters.length > 18 ? `${letters.slice(0, 12).join("")}…` : label;
}

export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

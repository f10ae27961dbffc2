// What each secret pays: a pair of bars for each, with its price hanging beneath.

import { byId, fill, html } from "../dom.js";
import { brief } from "../text.js";
import type { Column, Figure, Picture, Totals } from "../worker/payments.js";

/** Up to this many columns, each has its name beneath it. */
const MOST_NAMED = 16;

/** Past this many, the bars touch and become areas. */
const MOST_APART = 32;

const WHERE = { worst: "in the worst case", average: "on average" };

/** Lies unseen over the bars, and lets keys and screen readers walk along them. */
const slider = byId<HTMLInputElement>("secret");

let columns: Column[] = [];
let candidates = [0, Infinity];

export function clearPicture(): void {
  columns = [];
  byId("totals").hidden = byId("figure").hidden = true;
}

export function drawPicture(picture: Picture): void {
  const { best, plain } = picture;
  columns = picture.columns;
  fill("saving", savingOf(picture));
  drawTotals("best", best);
  drawTotals("plain", plain);
  byId("totals").hidden = false;
  byId("figure").hidden = columns.length === 0;
  fill("picture-note", picture.omitted);
  if (columns.length > 0) drawFigure(picture);
}

/** Fades the secrets that the play has ruled out. */
export function markCandidates(range: number[]): void {
  candidates = range;
  for (const [index, { first, last }] of columns.entries()) {
    byId("columns").children[index].classList.toggle("out", last < range[0] || first > range[1]);
  }
}

/** The chosen objective first, and then what it gives up. */
function savingOf({ objective, best, plain }: Picture): string {
  const keys = [objective, objective === "worst" ? "average" : "worst"] as const;
  const phrases = keys.flatMap((key) => {
    const [ours, theirs] = [best[key], plain[key]];
    return ours && theirs ? `${difference(ours, theirs)} ${WHERE[key]}` : [];
  });
  return phrases.length > 0
    ? `Against plain bisection, this strategy pays ${phrases.join(", and ")}.`
    : "";
}

function difference(ours: Figure, theirs: Figure): string {
  if (ours.text === theirs.text) return "the same";
  if (theirs.value === 0) return "more";
  const percent = Math.abs(100 * (ours.value / theirs.value - 1));
  const amount = percent < 0.1 ? "a little" : `${Number(percent.toFixed(1))}%`;
  // Past 2^53 the values may round alike. Only the worst case gets there, and there it is the best.
  return `${amount} ${ours.value > theirs.value ? "more" : "less"}`;
}

function drawTotals(row: string, { worst, average }: Totals): void {
  fill(`${row}-worst`, brief(worst?.text ?? "–"));
  fill(`${row}-average`, average?.text ?? "–");
}

function drawFigure({ best, plain }: Picture): void {
  const most = Math.max(best.worst?.value ?? 0, plain.worst?.value ?? 0);
  const dearest = Math.max(...columns.map(({ price }) => price?.value ?? 0));
  const share = (figure: Figure | undefined, whole: number): string =>
    `--share: ${(figure?.value ?? 0) / (whole || 1)}`;
  const bar = (kind: string, style: string): HTMLElement => html("i", { class: kind, style });

  const pairs = columns.map((column) =>
    html(
      "div",
      {},
      bar("plain", share(column.plain, most)),
      bar("best", share(column.best, most)),
      bar("price", share(column.price, dearest)),
    ),
  );
  fill("columns", ...pairs).className = columns.length > MOST_APART ? "dense" : "";
  fill("limits", bar("plain", share(plain.worst, most)), bar("best", share(best.worst, most)));
  fill("best-limit", best.worst?.text);
  fill("plain-limit", plain.worst?.text);

  const ends = [columns[0].names[0], columns[columns.length - 1].names[1]];
  const named = columns.length <= MOST_NAMED;
  const names = named ? columns.map(({ names }) => names[0]) : ends;
  fill("names", ...names.map((name) => html("span", {}, name))).className = named ? "each" : "";

  const width = columns[0].last + 1;
  fill("grouping", width > 1 && `Each bar shows the highest of ${width} neighbouring secrets.`);
  slider.max = String(columns.length - 1);
  point(columns.findIndex((column) => column.plain.value === plain.worst?.value));
  markCandidates(candidates);
}

function point(wanted: number): void {
  slider.valueAsNumber = wanted; // which keeps it within the ends
  const index = slider.valueAsNumber;
  const { first, last, names, best, plain, price } = columns[index];
  const text =
    first === last
      ? `${price ? `Secret ${names[0]}, priced ${price.text},` : "“None fails”"} pays ${best.text}`
      : `Secrets ${names[0]} to ${names[1]} pay up to ${best.text}`;
  slider.ariaValueText = `${text}, against ${plain.text} by bisection.`;
  fill("readout", slider.ariaValueText);
  byId("columns").querySelector(".pointed")?.classList.remove("pointed");
  byId("columns").children[index].classList.add("pointed");
}

slider.oninput = (): void => point(slider.valueAsNumber);
byId("plot").onpointermove = byId("plot").onpointerdown = ({ clientX }): void => {
  const { left, width } = byId("columns").getBoundingClientRect();
  point(Math.floor(((clientX - left) / width) * columns.length));
};

// Draws the unfolded steps as SVG, in the order of their guesses from left to right.

import { byId, formatNumber, formatRange, svg } from "./dom.js";
import type { Step } from "./strategy.js";

const GAP = 8;
const EDGE = 30;

// The size of a character in a step's small monospace lines
const CHARACTER = 6.6;
const LINE = 14;

/** `x` is the middle, and `y` the top. */
interface Box {
  step: Step;
  x: number;
  y: number;
  width: number;
  height: number;
}

export class Tree {
  readonly #frame = byId("tree");
  readonly #root: Step;
  readonly #onToggle: (step: Step) => void;

  constructor(root: Step, onToggle: (step: Step) => void) {
    this.#root = root;
    this.#onToggle = onToggle;
  }

  /** Marks the steps in `played`, and scrolls to `centre`. */
  draw(played: Step[], centre: Step): void {
    const boxes = layOut(this.#root);
    const edges = boxes.flatMap((box) =>
      boxes
        .filter(({ step }) => step === box.step.parts?.lower || step === box.step.parts?.higher)
        .map((part) => drawEdge(box, part, played.includes(part.step))),
    );

    const hadFocus = this.#frame.contains(document.activeElement);
    const elements = new Map(boxes.map((box) => [box.step, this.#drawStep(box, played)]));
    const size = {
      width: Math.max(...boxes.map(({ x, width }) => x + width / 2)) + GAP / 2,
      height: Math.max(...boxes.map(({ y, height }) => y + height)) + GAP * 3,
    };
    this.#frame.replaceChildren(svg("svg", size, ...edges, ...elements.values()));

    const { x = 0, y = 0, height = 0 } = boxes.find(({ step }) => step === centre) ?? {};
    const { clientWidth, clientHeight } = this.#frame;
    this.#frame.scrollTo(x - clientWidth / 2, y + height - clientHeight / 2);
    if (hadFocus) elements.get(centre)?.focus({ preventScroll: true });
  }

  #drawStep({ step, x, y, width, height }: Box, played: Step[]): SVGElement {
    const guess = formatNumber(step.guess);
    const folds = step.from < step.to;
    const element = svg(
      "g",
      {
        class: played.includes(step) ? "step played" : "step",
        transform: `translate(${x} ${y})`,
        "aria-label": `${formatRange(step)}: guess ${guess}, cost ${formatNumber(step.cost)}`,
        ...(folds ? { role: "button", tabindex: 0, "aria-expanded": step.open } : { role: "img" }),
      },
      svg("rect", { x: -width / 2, width, height, rx: 8 }),
      svg("text", { y: 21, class: "guess" }, guess),
      ...detailsOf(step).map((line, index) => svg("text", { y: 37 + index * LINE }, line)),
    );
    if (!folds) return element;

    const sign = `M-4 ${height + 2}h8${step.open ? "" : "m-4 -4v8"}`;
    element.append(svg("circle", { cy: height + 2, r: 8 }), svg("path", { d: sign }));
    element.onclick = (): void => this.#onToggle(step);
    element.onkeydown = (event): void => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.#onToggle(step);
    };
    return element;
  }
}

function layOut(root: Step): Box[] {
  const steps = inOrder(root, 0);
  const details = steps.map(([step]) => detailsOf(step));
  const width = Math.max(...details.flat().map((line) => line.length)) * CHARACTER + 14;
  const height = Math.max(...details.map((lines) => lines.length)) * LINE + 34;
  // Two steps on one level always have another between them, so half a width apart is enough.
  const boxes = steps.map(([step, level], index) => {
    const x = ((index + 1) * (width + GAP)) / 2;
    return { step, x, y: GAP + level * (height + EDGE), width, height };
  });
  // Each step before its parts, which is the order that the Tab key takes.
  return boxes.sort((a, b) => a.step.from - b.step.from || a.y - b.y);
}

function inOrder(step: Step | null | undefined, level: number): [Step, number][] {
  if (!step) return [];
  const parts = step.open ? step.parts : undefined;
  return [...inOrder(parts?.lower, level + 1), [step, level], ...inOrder(parts?.higher, level + 1)];
}

function detailsOf(step: Step): string[] {
  const range = formatRange(step);
  const lines = range.length > 20 ? range.split(/(?<=\.\.)/) : [range];
  return [...lines, `cost ${formatNumber(step.cost)}`];
}

function drawEdge(parent: Box, part: Box, played: boolean): SVGElement {
  const top = parent.y + parent.height;
  const d = `M${parent.x} ${top}C${parent.x} ${part.y} ${part.x} ${top} ${part.x} ${part.y}`;
  return svg("path", { d, class: played ? "edge played" : "edge" });
}

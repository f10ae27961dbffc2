// Elements and text. Strings only ever become text nodes, so what a user types stays text.

type Attributes = Record<string, string | number | boolean>;
type Child = Node | string;

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function html(tag: string, attributes: Attributes, ...children: Child[]): HTMLElement {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** The whole part in full, and a fraction without its float noise. */
export const formatNumber: (value: number) => string = new Intl.NumberFormat("en-US", {
  maximumFractionDigits: 0,
  maximumSignificantDigits: 14,
  roundingPriority: "morePrecision",
}).format;

export function formatRange({ from, to }: { from: number; to: number }): string {
  return from === to ? formatNumber(from) : `${formatNumber(from)}..${formatNumber(to)}`;
}

function fill<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

// Elements. Strings only ever become text nodes, so what a user types stays text.

type Attributes = Record<string, string | number | boolean>;

/** An empty child is left out, so that `text && html(…)` works. */
type Child = Node | string | false | undefined;

/** More characters than this are set in smaller type. */
const MOST_LARGE = 40;

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function html(tag: string, attributes: Attributes, ...children: Child[]): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return fill(element, ...children);
}

/** Replaces all that an element holds. */
export function fill(target: HTMLElement | string, ...children: Child[]): HTMLElement {
  const element = typeof target === "string" ? byId(target) : target;
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function button(title: string, action: () => void, kind = ""): HTMLElement {
  return Object.assign(html("button", { type: "button", class: kind }, title), { onclick: action });
}

/** Scrolls to an element, unless its first lines can be seen. */
export function bringIntoView(element: HTMLElement): void {
  const { top, height } = element.getBoundingClientRect();
  if (top < 0 || top + Math.min(height, 200) > innerHeight) element.scrollIntoView();
}

/** With text whose long numbers wrap after a comma. */
export function fillToFit(id: string, text: string): void {
  const parts = text.split(/(?<=\d,)(?=\d)/).flatMap((part) => [part, html("wbr", {})]);
  fill(id, ...parts).classList.toggle("long", text.length > MOST_LARGE);
}

/** Where the browser will not, the `note` shows the text, selected. */
export async function copy(text: string, what: string, note: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    fill(note, `Copied the ${what}.`);
  } catch {
    const shown = html("pre", {}, text);
    fill(note, `The browser would not copy the ${what}, so copy this by hand:`, shown);
    getSelection()?.selectAllChildren(shown);
  }
}

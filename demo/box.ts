// The box for a list of prices, which may hold more than it can show.

import { byId } from "./dom.js";
import { EXAMPLE } from "./state.js";

/** To lay out more text than this would freeze the page. */
const MOST_CHARACTERS = 500_000;
const MOST_LINES = 10_000;

const box = byId<HTMLTextAreaElement>("prices");

/** A list that is too long for the box. It stands until the user types another. */
let unshown = "";

export function readBox(): string {
  return box.value || unshown;
}

export function drawBox(text: string): void {
  unshown = fits(text) ? "" : text;
  box.placeholder = unshown && "This list is too long to show. Type or paste here to replace it.";
  const shown = unshown ? "" : text;
  if (box.value !== shown) box.value = shown; // else the caret would jump
}

function fits(text: string): boolean {
  return text.length <= MOST_CHARACTERS && text.split("\n").length <= MOST_LINES;
}

/** As if the user had typed it. */
function edit(text: string): void {
  drawBox(text);
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

box.onpaste = (event): void => {
  const pasted = event.clipboardData?.getData("text/plain");
  if (!pasted) return;
  if (box.value === EXAMPLE) box.select();
  const text = box.value.slice(0, box.selectionStart) + pasted + box.value.slice(box.selectionEnd);
  if (fits(text)) return;
  event.preventDefault();
  edit(text);
  box.form?.requestSubmit(); // the line on what was read is then all there is to see of it
};

byId("clear").onclick = (): void => {
  box.focus();
  box.select();
  document.execCommand("delete"); // the only way to an edit that the browser's own undo takes back
  edit("");
};

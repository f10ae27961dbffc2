// The form: a view of the setup, and the way to a new one.

import { checkSize, decode } from "../src/prices/text.js";
import { byId } from "./dom.js";
import { FIELDS, NO_SETTINGS, type Setup } from "./state.js";
import { sentence } from "./text.js";
import { attempt } from "./work.js";

/** To lay out more text than this would freeze the page. */
const MOST_CHARACTERS = 500_000;
const MOST_LINES = 10_000;

const form = byId<HTMLFormElement>("game");
const box = byId<HTMLTextAreaElement>("prices");
const picker = byId<HTMLInputElement>("file");

/** A list that is too long for the box. It stands until the user types another. */
let unshown = "";

export function drawForm(setup: Setup): void {
  const { prices } = setup;
  const fits = prices.length <= MOST_CHARACTERS && prices.split("\n").length <= MOST_LINES;
  unshown = fits ? "" : prices;
  box.placeholder = unshown && "This list is too long to show. Type or paste here to replace it.";
  setFields({ ...setup, prices: fits ? prices : "" });
  const settings = Object.keys(NO_SETTINGS) as (keyof Setup)[];
  if (settings.some((field) => setup[field])) byId<HTMLDetailsElement>("settings").open = true;
}

export function readForm(): Setup {
  const setup = Object.fromEntries(FIELDS.map((name) => [name, fieldOf(name).value])) as Setup;
  return { ...setup, prices: setup.prices || unshown };
}

/** Solves the form's game, with these changes. */
export function submit(changes: Partial<Setup> = {}): void {
  drawForm({ ...readForm(), ...changes });
  form.requestSubmit();
}

function fieldOf(name: string): { value: string } {
  return form.elements.namedItem(name) as RadioNodeList;
}

function setFields(values: Partial<Setup>): void {
  for (const [name, value] of Object.entries(values)) {
    if (fieldOf(name).value !== value) fieldOf(name).value = value; // else the caret would jump
  }
}

function load(file: File | undefined): void {
  if (!file) return;
  attempt(byId("file-note"), async () => {
    try {
      checkSize(file.size);
      const prices = decode(new Uint8Array(await file.arrayBuffer()));
      submit({ kind: "list", prices, ...NO_SETTINGS });
    } catch (error) {
      throw new Error(sentence(`could not open ${file.name}: ${(error as Error).message}`));
    }
  });
}

form.onchange = ({ target }): void => {
  if ((target as Element).matches("[type=radio], select")) submit();
};

// What was said about one table must not misread the next.
box.onbeforeinput = (): void => {
  if (box.selectionEnd - box.selectionStart === box.value.length) setFields(NO_SETTINGS);
};
box.onkeydown = ({ key, ctrlKey, metaKey }): void => {
  if (key === "Enter" && (ctrlKey || metaKey)) submit();
};

byId("choose").onclick = (): void => picker.click();
picker.onchange = (): void => {
  load(picker.files?.[0]);
  picker.value = ""; // so that the same file can be chosen again
};
document.ondragover = (event): void => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
};
document.ondrop = (event): void => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  load(file);
};

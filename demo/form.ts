// The form: a view of the setup, and the way to a new one.

import { checkSize, normalize } from "../src/tools/reader/text.js";
import { drawBox, readBox } from "./box.js";
import { bringIntoView, byId, fill } from "./dom.js";
import { EXAMPLE, FIELDS, NO_SETTINGS, type Setup } from "./state.js";
import { sentence } from "./text.js";
import { attempt } from "./work.js";

const form = byId<HTMLFormElement>("game");
const picker = byId<HTMLInputElement>("file");
const encoding = byId<HTMLSelectElement>("encoding");
const lastFails = byId<HTMLInputElement>("last-fails");

/** The last file, if it is not UTF-8, and the list that the box held once it was opened. */
let foreign: { file: File; prices: string } | undefined;

export function drawForm(setup: Setup): void {
  const { prices, lastFails: isKnown, ...plain } = setup;
  drawBox(prices);
  lastFails.checked = isKnown === "yes";
  for (const [name, value] of Object.entries(plain)) {
    if (fieldOf(name).value !== value) fieldOf(name).value = value; // else the caret would jump
  }
  drawReminders();
}

export function readForm(): Setup {
  const setup = Object.fromEntries(FIELDS.map((name) => [name, fieldOf(name).value])) as Setup;
  return { ...setup, prices: readBox(), lastFails: lastFails.checked ? "yes" : "" };
}

/** Solves the form's game with these changes, as if Solve were pressed. */
function submit(changes: Partial<Setup> = {}): void {
  drawForm({ ...readForm(), ...changes });
  form.requestSubmit(byId("solve"));
}

/** For a button that these changes make vanish, so that the focus is not lost with it. */
export function settle(changes: Partial<Setup>): void {
  byId("solve").focus();
  submit(changes);
}

function fieldOf(name: string): { value: string } {
  return form.elements.namedItem(name) as RadioNodeList;
}

/** The settings outlast a list, so they are spelt out beneath whatever list comes next. */
function drawReminders(): void {
  const prices = readBox();
  const given = [...byId("settings").querySelectorAll("label")].flatMap((label) => {
    const field = label.control as HTMLInputElement | HTMLSelectElement;
    const text = "options" in field ? field.selectedOptions[0].text : field.value;
    return field.value ? `${label.firstChild?.textContent?.trim()} “${text}”` : [];
  });
  fill("given", `Your settings apply: ${given.join(", ")}.`);
  byId("reminder").hidden = given.length === 0;
  byId("foreign").hidden = prices !== foreign?.prices;
  byId("example").hidden = prices !== EXAMPLE;
}

/** A file that holds no text leaves the list as it is. */
async function textOf(file: File): Promise<string> {
  try {
    if (/^image\/|\/pdf$/.test(file.type)) throw new Error("this is not text; save it as CSV");
    checkSize(file.size);
    const { decode } = await import("../src/tools/reader/decode.js"); // its tables are large
    const decoded = decode(new Uint8Array(await file.arrayBuffer()), encoding.value);
    const isForeign = encoding.value !== "utf-8" || /[\0\ufffd]/.test(decoded);
    foreign = isForeign ? { file, prices: readBox() } : undefined;
    const text = normalize(decoded);
    if (foreign) foreign.prices = text;
    if (!text.trim()) throw new Error("it is empty");
    return text;
  } catch (error) {
    throw new Error(sentence(`could not open ${file.name}: ${(error as Error).message}`));
  }
}

async function load(file: File | undefined, label = "utf-8"): Promise<void> {
  if (!file) return;
  encoding.value = label;
  const note = byId("file-note");
  await attempt(note, async () => submit({ kind: "list", prices: await textOf(file) }));
  drawReminders();
  if (note.textContent) bringIntoView(note);
}

form.addEventListener("input", drawReminders);
// With no submitter, so that the page does not scroll away from a user who is still choosing.
form.onchange = ({ target }): void => {
  if (target === encoding) load(foreign?.file, encoding.value);
  else if ((target as Element).matches("[type=radio], [type=checkbox], select"))
    form.requestSubmit();
};
byId("prices").onkeydown = ({ key, ctrlKey, metaKey }): void => {
  if (key === "Enter" && (ctrlKey || metaKey)) submit();
};
byId("reset-settings").onclick = (): void => settle(NO_SETTINGS);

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

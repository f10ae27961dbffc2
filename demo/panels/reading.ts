// What was read from the form, and what is in doubt.

import { button, byId, fill, html } from "../dom.js";
import { settle } from "../form.js";
import { sentence } from "../text.js";
import type { Remark } from "../worker/choices.js";
import type { Reading } from "../worker/read.js";

export function drawReading({ summary, remarks, refused }: Reading): void {
  fill("summary", summary && `Read ${summary}.`);
  fill("remarks", ...remarks.map((remark) => drawRemark(remark, refused ? "error" : "warning")));
  byId("doubt").hidden = remarks.length === 0;
}

function drawRemark({ message, choices }: Remark, tone: string): HTMLElement {
  const buttons = choices.map(({ title, changes }) => button(title, () => settle(changes)));
  return html("div", { class: `remark ${tone}` }, html("p", {}, sentence(message)), ...buttons);
}

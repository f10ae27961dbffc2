// What was read from the form, or why it could not be.

import { button, byId, fill, html } from "../dom.js";
import { settle } from "../form.js";
import { sentence } from "../text.js";
import type { Remark } from "../worker/choices.js";
import type { Reading } from "../worker/read.js";

export function drawReading({ summary, remark, refused }: Reading): void {
  fill("summary", summary && `Read ${summary}.`);
  fill("remarks", remark && drawRemark(remark, refused ? "error" : "warning"));
  byId("doubt").hidden = !remark;
}

function drawRemark({ message, choices }: Remark, tone: string): HTMLElement {
  const buttons = choices.map(({ title, changes }) => button(title, () => settle(changes)));
  return html("div", { class: `remark ${tone}` }, html("p", {}, sentence(message)), ...buttons);
}

// What was read from the form, or why it could not be.

import { button, byId, fill, html } from "../dom.js";
import { settle } from "../form.js";
import { sentence } from "../text.js";
import type { Remark } from "../worker/choices.js";
import type { Jobs } from "../worker/main.js";

export function drawReading({ summary, remark, hasLapsed, fit }: ReturnType<Jobs["read"]>): void {
  fill("lapse-note", hasLapsed && "The settings for the last table do not apply to this one.");
  fill("summary", summary && `Read ${summary}.`);
  fill("remarks", remark && drawRemark(remark, fit ? "warning" : "error"));
  byId("doubt").hidden = !remark;
}

function drawRemark({ message, choices }: Remark, tone: string): HTMLElement {
  const buttons = choices.map(({ title, changes }) => button(title, () => settle(changes)));
  return html("div", { class: `remark ${tone}` }, html("p", {}, sentence(message)), ...buttons);
}

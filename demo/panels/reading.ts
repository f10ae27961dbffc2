// What was read from the form, and what is in doubt.

import { byId, fill, html } from "../dom.js";
import { submit } from "../form.js";
import { sentence } from "../text.js";
import type { Reading, Remark } from "../worker/read.js";

export function drawReading({ summary, remarks, refused }: Reading): void {
  fill("summary", summary && `Read ${summary}.`);
  fill("remarks", ...remarks.map((remark) => drawRemark(remark, refused ? "error" : "warning")));
}

function drawRemark({ message, choices }: Remark, tone: string): HTMLElement {
  const buttons = choices.map(({ title, changes }) => {
    const button = html("button", { type: "button" }, title);
    button.onclick = (): void => {
      byId("solve").focus(); // this button is about to vanish
      submit(changes);
    };
    return button;
  });
  return html("div", { class: `remark ${tone}` }, html("p", {}, sentence(message)), ...buttons);
}

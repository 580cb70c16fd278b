// A panel with a box for Python in it. Tab is left alone, so that a keyboard can get out.

import { render as renderPanel } from "./panel.js";

export function render(view) {
  view.el.addEventListener("keydown", (event) => {
    const { key, target, shiftKey, ctrlKey, isComposing } = event;
    if (key !== "Enter" || isComposing || !target.matches("textarea")) return;
    event.preventDefault();
    if (shiftKey || ctrlKey) return target.form.requestSubmit();
    const line = target.value.slice(0, target.selectionStart).split("\n").pop();
    const indent = line.match(/^ */)[0] + (line.trimEnd().endsWith(":") ? "    " : "");
    document.execCommand("insertText", false, `\n${indent}`); // which, unlike newer ways, can be undone
  });
  renderPanel(view);
}

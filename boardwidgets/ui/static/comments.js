// A panel with a button that reads one part of it aloud.

import { _ } from "./language.js";
import { render as renderPanel } from "./panel.js";
import { readAloud } from "./reading.js";

export function render({ model, el }) {
  renderPanel({ model, el });
  el.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-reads]");
    if (!button) return;
    readAloud(document.getElementById(button.dataset.reads), (couldSpeak) => {
      if (!couldSpeak) button.textContent = _("This device has no English voice of its own.");
    });
  });
}

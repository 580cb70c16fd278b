// A panel with a button that reads one part of it aloud.

import { render as renderPanel } from "./panel.js";
import { readAloud } from "./reading.js";
import { noVoiceNote } from "./speech.js";

export function render({ model, el }) {
  renderPanel({ model, el });
  el.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-reads]");
    if (!button) return;
    readAloud(document.getElementById(button.dataset.reads), (couldSpeak) => {
      if (!couldSpeak) button.textContent = noVoiceNote();
    });
  });
}

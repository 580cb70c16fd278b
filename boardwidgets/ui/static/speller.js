// Keys on the screen, for typing an answer with a switch.

import { _ } from "./language.js";

const ROWS = ["1 2 3 4 5", "6 7 8 9 0", "Done Delete . / - %", "a b c d e f g", "h i j k l m n", "o p q r s t u", "v w x y z Space"];

export function spellInto(box) {
  const dialog = Object.assign(document.createElement("dialog"), { className: "bw-html bw-dialog bw-speller" });
  const name = box.ariaLabel ?? box.labels?.[0]?.textContent ?? "";
  const labels = { Done: _("Done"), Delete: _("Delete"), Space: _("Space") };
  const button = (key) => `<button value="${key}">${labels[key] ?? key}</button>`;
  const keys = ROWS.map((row) => `<div data-scan-row>${row.split(" ").map(button).join("")}</div>`);
  dialog.innerHTML = `<p></p><output></output>${keys.join("")}`;
  const [words, typed] = dialog.children;
  dialog.ariaLabel = name;
  words.textContent = name;
  typed.value = box.value;
  dialog.onclose = () => dialog.remove();
  dialog.onclick = ({ target }) => {
    if (!target.matches("button")) return;
    const key = target.value;
    if (key === "Done") dialog.close();
    else typed.value = key === "Delete" ? typed.value.slice(0, -1) : typed.value + (key === "Space" ? " " : key);
    box.value = typed.value;
    box.dispatchEvent(new Event(key === "Done" ? "change" : "input", { bubbles: true }));
  };
  (box.closest(".bw-game") ?? document.body).append(dialog);
  dialog.showModal();
}

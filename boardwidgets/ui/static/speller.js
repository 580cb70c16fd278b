// Keys on the screen, for typing an answer with a switch.

import { _ } from "./language.js";

const NUMBER_ROWS = [[..."12345"], [..."67890"], ["Done", "Delete", ..."./-%"]];
const FEWEST_IN_A_ROW = 7;
const MOST_LETTER_ROWS = 6;

function letterRows() {
  // Translators: the keys for spelling with a switch. Give your own alphabet, with any vowel signs and accented letters.
  const alphabet = _("a b c d e f g h i j k l m n o p q r s t u v w x y z");
  const keys = [...alphabet.match(/[\p{L}\p{M}]+/gu), "Space"];
  const length = Math.max(FEWEST_IN_A_ROW, Math.ceil(keys.length / MOST_LETTER_ROWS));
  return Array.from({ length: Math.ceil(keys.length / length) }, (_row, at) => keys.slice(at * length, (at + 1) * length));
}

export function spellInto(box) {
  const dialog = Object.assign(document.createElement("dialog"), { className: "bw-html bw-dialog bw-speller" });
  const name = box.ariaLabel ?? box.labels?.[0]?.textContent ?? "";
  const labels = {
    Done: _("Done"),
    Delete: _("Delete"),
    // Translators: the key that types a gap between words.
    Space: _("Space"),
  };
  const button = (key) => `<button value="${key}">${labels[key] ?? key}</button>`;
  const keys = [...NUMBER_ROWS, ...letterRows()].map((row) => `<div data-scan-row>${row.map(button).join("")}</div>`);
  dialog.innerHTML = `<p></p><output dir="auto"></output>${keys.join("")}`;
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

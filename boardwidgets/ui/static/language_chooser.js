// The languages on offer, by their own names. A page has them if its host can keep the choice.
import { _ } from "./language.js";

const choices = () => Object.entries(window.boardwidgetsAssets.get("choices"));
export const hasLanguages = () => choices().length > 1;

// Returns buttons for a dialog, which a choice closes. The host then opens the page again.
export function languageButtons() {
  const assets = window.boardwidgetsAssets;
  const group = Object.assign(document.createElement("div"), { className: "bw-languages", ariaLabel: _("Language") });
  group.setAttribute("role", "group");
  for (const [code, name] of choices()) {
    const button = Object.assign(document.createElement("button"), { type: "button", lang: code, textContent: name });
    button.setAttribute("aria-pressed", code === assets.get("language"));
    button.onclick = () => {
      assets.send({ language: code });
      button.closest("dialog").close();
    };
    group.append(button);
  }
  return group;
}

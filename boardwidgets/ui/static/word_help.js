// What the English beside and the picture words share: their line to word_help.py, and their dialog.
import { interval } from "./intervals.js";
import { _, markLanguage } from "./language.js";
import { preferences } from "./preferences.js";
import { guardTaps } from "./taps.js";

let requests = 0;

export const made = (tag, properties = {}, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
export const inEnglish = (tag, properties) => made(tag, { lang: "en", dir: "ltr", ...properties });

// Resolves with Python's reply.
export function askForHelp(request) {
  const assets = window.boardwidgetsAssets;
  const number = (requests += 1);
  if (!assets.awaitedHelp) {
    assets.awaitedHelp = new Map();
    assets.on("msg:custom", ({ help, reply }) => {
      assets.awaitedHelp.get(help)?.(reply);
      assets.awaitedHelp.delete(help);
    });
  }
  assets.send({ help: number, ...request });
  return new Promise((resolve) => assets.awaitedHelp.set(number, resolve));
}

// It lies over the page, so nothing there moves or is pressed. Closing it hands the focus back.
export function openHelp(page, name, className) {
  const body = made("div", { className: "bw-help-body", tabIndex: 0, ariaLabel: name, ariaBusy: "true" });
  body.setAttribute("role", "group");
  const done = made("button", { type: "button", className: "bw-primary", textContent: _("Done") });
  const foot = made("div", { className: "bw-help-foot" }, done);
  const dialog = made("dialog", { className: `bw-html bw-dialog bw-confirm bw-help ${className}`, ariaLabel: name }, body, foot);
  dialog.dataset.lmSuppressShortcuts = "true";
  // The second half of a double tap lands here.
  const openedAt = performance.now();
  const isTooSoon = (event) => event.detail > 0 && performance.now() - openedAt < interval("doubleTap");
  dialog.addEventListener("click", (event) => isTooSoon(event) && event.stopImmediatePropagation(), true);
  guardTaps({ root: dialog, listen: (target, ...rest) => target === dialog && dialog.addEventListener(...rest, true) });
  done.onclick = () => dialog.close();
  dialog.onclose = () => {
    dialog.remove();
    if (preferences().switches && document.activeElement.closest(".bw-dock")) document.activeElement.blur(); // or a switch would open this again
  };
  (page.querySelector("[data-filling]") ?? page).append(dialog);
  markLanguage(dialog);
  dialog.showModal();
  return { dialog, body, foot };
}

// Checks that Python is answering, and that it has had all the typing before it hears a click.

import { interval } from "./intervals.js";
import { busyUntil, later } from "./settling.js";

const BUTTON_IN_PYTHON = ".widget-button:not([data-command])";

export function watchAnswers(shell) {
  const { model, root, notice, listen, ping } = shell;
  let hasTyped = false;
  const held = new Set(); // buttons that were pressed after typing, in order
  let latestHold = 0;

  function warn() {
    notice.textContent ||= model.get("notices").silent;
    if (shell.inUse) notice.scrollIntoView({ block: "nearest" });
  }
  const changes = new MutationObserver(() => root.matches(".jupyter-widgets-disconnected") && warn());
  changes.observe(root, { attributeFilter: ["class"] });
  shell.onEnd(() => changes.disconnect());

  function expectAnswer(onAnswer = () => {}) {
    let warning;
    const silence = new Promise((resolve) => (warning = setTimeout(resolve, interval("patience"))));
    async function answer() {
      await later(); // so that the control's own message goes first
      await ping();
      clearTimeout(warning);
      notice.textContent = "";
      onAnswer();
    }
    busyUntil(Promise.race([answer(), silence.then(warn)]));
  }

  function hold(button) {
    hasTyped = false;
    held.add(button);
    latestHold += 1;
    const thisHold = latestHold;
    expectAnswer(() => thisHold === latestHold && release()); // an earlier answer may precede some typing
  }

  function release() {
    const buttons = [...held];
    held.clear();
    for (const button of buttons) button.click();
  }

  listen(root, "input", ({ target }) => (hasTyped ||= !target.matches("select, [type=checkbox]")));
  listen(root, "change", ({ target }) => target.matches("select, [type=checkbox]") && expectAnswer());
  listen(root, "click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    const mustWait = (hasTyped || held.size) && button.matches(BUTTON_IN_PYTHON);
    if (!mustWait) return expectAnswer();
    // ipywidgets holds typing back while the kernel is busy, but sends a click at once.
    event.stopPropagation();
    hold(button);
  });
  listen(root, "keydown", ({ key, target }) => {
    if (key !== "Enter" || !target.matches("input")) return;
    target.closest("[data-form]")?.querySelector("button:not([data-command])")?.click();
  });
}

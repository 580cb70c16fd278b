// Checks that Python is answering, and that it has had all the typing before it hears a click.

import { interval } from "./intervals.js";
import { busyUntil, later } from "./settling.js";

const BUTTON_IN_PYTHON = ".widget-button:not([data-command])";

export function watchAnswers(shell) {
  const { model, root, notice, listen, ping } = shell;
  let hasTyped = false;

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

  listen(root, "input", ({ target }) => (hasTyped ||= !target.matches("select, [type=checkbox]")));
  listen(root, "change", ({ target }) => target.matches("select, [type=checkbox]") && expectAnswer());
  listen(root, "click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    if (!hasTyped || !button.matches(BUTTON_IN_PYTHON)) return expectAnswer();
    // ipywidgets holds typing back while the kernel is busy, but sends a click at once.
    event.stopPropagation();
    hasTyped = false;
    expectAnswer(() => button.click());
  });
  listen(root, "keydown", ({ key, target }) => {
    if (key !== "Enter" || !target.matches("input")) return;
    target.closest("[data-form]")?.querySelector("button:not([data-command])")?.click();
  });
}

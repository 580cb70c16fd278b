// Checks that Python is answering, and says so on the screen if it is not.

import { interval } from "./intervals.js";
import { busyUntil, later } from "./settling.js";

export function watchAnswers(shell) {
  const { model, root, notice, listen, ping } = shell;

  function warn() {
    notice.textContent ||= model.get("notices").silent;
    if (shell.inUse) notice.scrollIntoView({ block: "nearest" });
  }
  const changes = new MutationObserver(() => root.matches(".jupyter-widgets-disconnected") && warn());
  changes.observe(root, { attributeFilter: ["class"] });
  shell.onEnd(() => changes.disconnect());

  function expectAnswer() {
    let warning;
    const silence = new Promise((resolve) => (warning = setTimeout(resolve, interval("patience"))));
    async function answer() {
      await later(); // so that the control's own message goes first
      await ping();
      clearTimeout(warning);
      notice.textContent = "";
    }
    busyUntil(Promise.race([answer(), silence.then(warn)]));
  }

  listen(root, "change", ({ target }) => target.matches("select, [type=checkbox]") && expectAnswer());
  listen(root, "click", ({ target }) => target.closest("button") && expectAnswer());
}

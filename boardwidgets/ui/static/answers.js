// Checks that Python is answering, and that it has had all the typing before it hears a click.

const PATIENCE_MS = 4000;

// Returns what to call when Python answers.
export function answerRequests(shell) {
  const { model, root, notice, listen, report } = shell;
  let silence = null; // runs from a tap until Python answers
  let typed = false;
  let held = null; // a button that was pressed after typing, and when

  function ask() {
    const asked = Date.now();
    report("question", [asked]);
    return asked;
  }

  function warn() {
    silence = null;
    notice.textContent ||= model.get("notices").silent;
    if (shell.inUse) notice.scrollIntoView({ block: "nearest" });
  }
  const changes = new MutationObserver(() => root.matches(".jupyter-widgets-disconnected") && warn());
  changes.observe(root, { attributeFilter: ["class"] });
  shell.onEnd(() => changes.disconnect());

  listen(root, "input", ({ target }) => (typed ||= !target.matches("select, [type=checkbox]")));
  listen(root, "click", (event) => {
    const button = event.target.closest("button");
    if (button && silence === null) {
      silence = setTimeout(warn, PATIENCE_MS);
      setTimeout(ask, 300); // later, so that it never delays the move itself
    }
    // ipywidgets holds typing back while the kernel is busy, but sends a click at once.
    if (!typed || !button?.matches(".widget-button:not([data-command])")) return;
    event.stopPropagation();
    [typed, held] = [false, { button, since: ask() }];
  });
  listen(root, "keydown", ({ key, target }) => {
    if (key !== "Enter" || !target.matches("input")) return;
    target.closest("[data-form]")?.querySelector("button:not([data-command])")?.click();
  });
  return ({ asked }) => {
    clearTimeout(silence);
    silence = null;
    notice.textContent = "";
    if (!held || asked < held.since) return; // an earlier answer says nothing of the typing
    held.button.click();
    held = null;
  };
}

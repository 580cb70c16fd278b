// Moves the keyboard where Python asks, once that has been drawn.

import { whenSettled } from "./settling.js";
import { CONTROLS, TEXT_BOX, showWhole } from "./view.js";

// Returns what to call when Python asks for the focus to move.
export function manageFocus(shell) {
  const { root, listen } = shell;
  let wanted = null; // where the focus should go, once that shows
  let hasMovedOn = false; // since their last press, the user has typed or chosen where to be

  function find({ within, value }) {
    const part = root.querySelector(within);
    const inside = part?.querySelectorAll(value === null ? CONTROLS : `button[value="${value}"]`) ?? [];
    const itself = part?.matches(`${CONTROLS}, [tabindex]`) ? [part] : [];
    return [[...itself, ...inside].find((each) => each.offsetParent), part];
  }

  function moveFocus(target, part) {
    target.focus({ preventScroll: true });
    target.select?.();
    const show = () => {
      showWhole(root);
      for (const each of [part, target]) each.scrollIntoView({ block: "nearest" });
    };
    show();
    whenSettled(show); // the rest of the screen may still be arriving
  }

  function refresh() {
    const [target, part] = shell.inUse && wanted ? find(wanted) : [];
    if (target) {
      wanted = null;
      part.dispatchEvent(new Event("bw-wanted", { bubbles: true })); // scanning begins there too
      // The answer to a press can come late, and must not send the next keys somewhere else.
      const isOnControl = document.activeElement.matches(CONTROLS) && document.activeElement.offsetParent;
      if (!hasMovedOn || !isOnControl) moveFocus(target, part);
    } else if (shell.inUse && document.activeElement === document.body) {
      root.focus({ preventScroll: true }); // a removed button must not hand keys to the notebook
    }
  }

  for (const name of ["click", "input"]) {
    listen(root, name, ({ target }) => (hasMovedOn = target.matches(TEXT_BOX)));
  }
  listen(root, "keydown", ({ key }) => {
    if (key === "Tab") hasMovedOn = true;
    if (key === "Enter") hasMovedOn = false;
  });

  root.tabIndex = -1;
  // Or a stray "x" would cut the cell. JupyterLab looks for this on the focused element itself.
  listen(root, "focusin", ({ target }) => (target.dataset.lmSuppressShortcuts = "true"));
  const changes = new MutationObserver(refresh);
  changes.observe(root, { subtree: true, childList: true, attributeFilter: ["style", "class", "hidden"] });
  shell.onEnd(() => changes.disconnect());
  refresh();
  return (request) => {
    wanted = shell.inUse ? request : null;
    refresh();
  };
}

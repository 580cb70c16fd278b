// Keeps on each element the attributes that Python has marked it with, and moves the focus.

import { CONTROLS, showWhole } from "./view.js";

// Returns what to call when Python asks for the focus to move.
export function keepMarks(shell) {
  const { model, root, listen } = shell;
  let wanted = null; // where the focus should go, once that shows

  function find({ within, value }) {
    const part = root.querySelector(within);
    const inside = part?.querySelectorAll(value === null ? CONTROLS : `button[value="${value}"]`) ?? [];
    const itself = part?.matches(`${CONTROLS}, [tabindex]`) ? [part] : [];
    return [[...itself, ...inside].find((each) => each.offsetParent), part];
  }

  function refresh() {
    for (const [selector, attributes] of Object.entries(model.get("attributes"))) {
      for (const element of root.querySelectorAll(selector)) {
        for (const [name, value] of Object.entries(attributes)) {
          if (element.getAttribute(name) !== value) element.setAttribute(name, value);
        }
      }
    }
    const [target, part] = shell.inUse && wanted ? find(wanted) : [];
    if (target) {
      wanted = null;
      target.focus({ preventScroll: true });
      target.select?.();
      part.dispatchEvent(new Event("bw-wanted", { bubbles: true })); // scanning begins there too
      const show = () => {
        showWhole(root);
        for (const each of [part, target]) each.scrollIntoView({ block: "nearest" });
      };
      show();
      setTimeout(show, 250); // the rest of the screen may still be arriving
    } else if (shell.inUse && document.activeElement === document.body) {
      root.focus({ preventScroll: true }); // a removed button must not hand keys to the notebook
    }
  }

  root.tabIndex = -1;
  // Or a stray "x" would cut the cell. JupyterLab looks for this on the focused element itself.
  listen(root, "focusin", ({ target }) => (target.dataset.lmSuppressShortcuts = "true"));
  const changes = new MutationObserver(refresh);
  changes.observe(root, { subtree: true, childList: true, attributeFilter: ["style", "class"] });
  shell.onEnd(() => changes.disconnect());
  model.on("change:attributes", refresh);
  refresh();
  return (request) => {
    wanted = shell.inUse ? request : null;
    refresh();
  };
}

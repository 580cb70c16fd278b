// A panel of the lesson editor, whose boxes are saved as they are typed in.

import { render as renderPanel } from "./panel.js";
import { whenSettled } from "./settling.js";
import { TEXT_BOX } from "./view.js";

// Python raises the edition when the lesson has changed under a box, as it does on Undo.
function followEditions(el) {
  let edition;
  const drawn = new WeakMap(); // each box's value, as Python last had it
  el.addEventListener("bw-drawn", () => {
    const latest = el.firstElementChild?.dataset.edition;
    for (const box of el.querySelectorAll(TEXT_BOX)) {
      if (latest !== edition && drawn.get(box) !== box.defaultValue) box.value = box.defaultValue;
      drawn.set(box, box.defaultValue);
    }
    edition = latest;
  });
}

// Each change is a save. So while Python is busy, keys wait and go as one, before any other action.
function paceTyping(el, signal) {
  let waiting = null;
  function send() {
    const box = waiting;
    waiting = null;
    box?.dispatchEvent(new Event("input", { bubbles: true }));
  }
  el.addEventListener("input", (event) => {
    if (!event.isTrusted || !event.target.matches(TEXT_BOX) || !("busy" in document.documentElement.dataset)) return;
    event.stopImmediatePropagation();
    if (!waiting) whenSettled(send);
    waiting = event.target;
  });
  for (const name of ["focusout", "pointerdown", "beforeunload", "pagehide", "hashchange"]) {
    addEventListener(name, send, { capture: true, signal });
  }
}

function beginAtTheTop(el) {
  let form;
  el.addEventListener("bw-drawn", () => {
    if (form !== el.firstElementChild) el.scrollTop = 0;
    form = el.firstElementChild;
  });
}

// A button's `data-insert` has what goes before and after the selection, and what stands in for none.
function insert(button) {
  const [before, example, after] = JSON.parse(button.dataset.insert);
  const box = document.getElementById(button.getAttribute("aria-controls"));
  const start = box.selectionStart + before.length;
  const middle = after ? box.value.slice(box.selectionStart, box.selectionEnd).trim() || example : "";
  box.focus();
  document.execCommand("insertText", false, before + middle + after); // which, unlike newer ways, can be undone
  box.setSelectionRange(start, start + middle.length);
}

// A box has the browser's own undo.
function undoByKeys(event, el) {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || event.target.matches(TEXT_BOX)) return;
  event.preventDefault(); // or the browser would also take back the typing in whichever box came last
  el.querySelector(key === "z" && !event.shiftKey ? "#bw-undo-edit" : "#bw-redo-edit")?.click();
}

export function render(view) {
  const { el } = view;
  const life = new AbortController();
  followEditions(el);
  paceTyping(el, life.signal);
  beginAtTheTop(el);
  el.addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("[data-one-line]") && event.preventDefault());
  el.addEventListener("click", ({ target }) => target.closest("[data-insert]") && insert(target.closest("[data-insert]")));
  addEventListener("keydown", (event) => undoByKeys(event, el), { signal: life.signal });
  renderPanel(view);
  return () => life.abort();
}

// Draws the HTML that panel.py sends, and reports what its controls ask for.

import { takeAnyDigits } from "./digits.js";
import { takeFiles } from "./files.js";
import { reshape } from "./reshape.js";
import { request, whenSettled } from "./settling.js";
import { guardTaps } from "./taps.js";
import { TEXT_BOX } from "./view.js";

const BOUND = ":is(input, select, textarea)[data-do]";

// A box that Python filled may hold the marks that bidi.py adds, which are not the user's.
const unmarked = (typed) => typed.replace?.(/[\u200e\u200f]?[\u2066-\u2068]|\u2069/g, "") ?? typed;

// Python may have changed, limited or refused a value, so each control ends by showing what is true.
function showValues(el) {
  for (const control of el.querySelectorAll(BOUND)) {
    if (control.selectedOptions?.[0]?.defaultSelected) continue; // its list may be open
    if (control.matches("select")) control.selectedIndex = Math.max(0, [...control.options].findIndex((each) => each.defaultSelected));
    else if (control.type === "checkbox") control.checked = control.defaultChecked;
    else if (!control.matches(":focus")) control.value = control.defaultValue;
  }
}

export function render({ model, el }) {
  let focused;
  let shown;
  let unanswered = 0; // requests. While Python is stuck, a box is the only home of what was typed
  const unsent = new Map(); // by id, for boxes that may go and come back, as a quiz's do
  // Not at once, because Python may not yet have heard the latest change.
  const showValuesSoon = () => el.querySelector(BOUND) && whenSettled(() => unanswered || showValues(el));
  el.addEventListener("focusout", ({ target }) => target.matches(BOUND) && showValuesSoon());
  function draw() {
    const fresh = Object.assign(document.createElement("template"), { innerHTML: model.get("html") }).content;
    for (const box of fresh.querySelectorAll("[data-keeps]")) {
      if (unsent.has(box.id)) box.value = unsent.get(box.id);
    }
    reshape(el, fresh);
    showValuesSoon();
    const wanted = el.querySelector("[autofocus]");
    if (wanted && wanted !== focused) wanted.select();
    focused = wanted;
    const news = el.querySelector("[data-show]"); // which the user has just asked for
    if (news && news.dataset.show !== shown) news.scrollIntoView({ block: "center" });
    shown = news?.dataset.show;
    el.dispatchEvent(new Event("bw-drawn", { bubbles: true }));
  }
  guardTaps({ root: el, listen: (target, ...rest) => target === el && el.addEventListener(...rest, true) });
  async function ask(control, ...more) {
    unanswered += 1;
    await request(model, { do: [...JSON.parse(control.dataset.do), ...more.map(unmarked)] });
    unanswered -= 1;
  }
  takeFiles(model, el);
  takeAnyDigits(el);
  model.on("change:html", draw);
  draw();
  el.addEventListener("click", (event) => {
    const address = event.target.closest("button[data-opens]")?.dataset.opens;
    if (address) return open(address, "_blank");
    const control = event.target.closest("button[data-do], a[data-do]");
    if (!control) return;
    event.preventDefault();
    // Python hears a waiting Roll too, so that it can stay shut until the tapping has paused.
    if (control.matches('.bw-roll, :not([aria-disabled="true"])')) ask(control);
  });
  el.addEventListener("change", ({ target }) => {
    if (target.matches("[data-sends]")) target.form.requestSubmit(); // on leaving the box
    if (!target.matches(":is(select, [type=checkbox])[data-do]")) return;
    ask(target, target.type === "checkbox" ? target.checked : target.value);
    showValuesSoon();
  });
  el.addEventListener("input", ({ target }) => target.matches(TEXT_BOX) && target.dataset.do && ask(target, target.value));
  el.addEventListener("input", ({ target }) => target.matches("[data-keeps]") && unsent.set(target.id, target.value));
  el.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key !== "Enter" || !target.form) return;
    event.stopPropagation(); // or JupyterLab would cancel it, so that it neither sent a form nor began a line
    const boxes = target.enterKeyHint === "next" ? [...target.form.querySelectorAll("input")] : [];
    const empty = boxes.slice(boxes.indexOf(target) + 1).find((box) => !box.value);
    if (empty) event.preventDefault();
    empty?.focus();
  });
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    ask(event.target, ...new FormData(event.target).values());
  });
}

// Draws the HTML that panel.py sends, and reports what its controls ask for.

import { reshape } from "./reshape.js";
import { request, whenSettled } from "./settling.js";
import { guardTaps } from "./taps.js";

export function render({ model, el }) {
  let focused;
  let shown;
  const unsent = new Map(); // by id, for boxes that may go and come back, as a quiz's do
  // Python may have changed or limited a number, which is shown once the user is out of its box.
  function showCounts() {
    for (const box of el.querySelectorAll("[data-count-box]:not(:focus)")) box.value = box.defaultValue;
  }
  el.addEventListener("focusout", ({ target }) => target.matches("[data-count-box]") && whenSettled(showCounts));
  function draw() {
    const fresh = Object.assign(document.createElement("template"), { innerHTML: model.get("html") }).content;
    for (const box of fresh.querySelectorAll("[data-keeps]")) {
      if (unsent.has(box.id)) box.value = unsent.get(box.id);
    }
    reshape(el, fresh);
    showCounts();
    const wanted = el.querySelector("[autofocus]");
    if (wanted && wanted !== focused) wanted.select();
    focused = wanted;
    const news = el.querySelector("[data-show]"); // which the user has just asked for
    if (news && news.dataset.show !== shown) news.scrollIntoView({ block: "center" });
    shown = news?.dataset.show;
    el.dispatchEvent(new Event("bw-drawn", { bubbles: true }));
  }
  guardTaps({ root: el, listen: (target, ...rest) => target === el && el.addEventListener(...rest, true) });
  const ask = (control, ...more) => request(model, { do: [...JSON.parse(control.dataset.do), ...more] });
  model.on("change:html", draw);
  draw();
  el.addEventListener("click", (event) => {
    const address = event.target.closest("button[data-opens]")?.dataset.opens;
    if (address) return open(address, "_blank");
    const control = event.target.closest("button[data-do], a[data-do]");
    if (!control) return;
    event.preventDefault();
    if (control.getAttribute("aria-disabled") !== "true") ask(control);
  });
  el.addEventListener("change", ({ target }) => {
    if (target.matches("[data-sends]")) target.form.requestSubmit(); // on leaving the box
    if (!target.matches("select[data-do]")) return;
    ask(target, target.value);
    // It may be refused, or need a yes, so it goes on showing what is true until that changes.
    for (const option of target.options) option.selected = option.defaultSelected;
  });
  el.addEventListener("input", ({ target }) => target.matches(":is(input, textarea)[data-do]") && ask(target, target.value));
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

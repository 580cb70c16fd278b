// Draws the HTML that panel.py sends, and reports what its controls ask for.

import { request } from "./settling.js";
import { guardTaps } from "./taps.js";

// Changes only what differs, so that the focus, typing and scrolling survive a live update.
function reshape(old, fresh) {
  const [have, want] = [[...old.childNodes], [...fresh.childNodes]];
  have.slice(want.length).forEach((node) => node.remove());
  want.forEach((node, at) => {
    const mine = have[at];
    if (!mine) return old.append(node);
    if (mine.isEqualNode(node)) return;
    // A control that now does something else is another control, so a tap in progress must miss it.
    const isAlike = mine.nodeName === node.nodeName && mine.nodeType === Node.ELEMENT_NODE && mine.id === node.id;
    if (!isAlike || (!node.id && mine.dataset?.do !== node.dataset?.do)) return mine.replaceWith(node);
    for (const { name } of [...mine.attributes]) if (!node.hasAttribute(name) && name !== "open") mine.removeAttribute(name);
    for (const { name, value } of node.attributes) if (mine.getAttribute(name) !== value) mine.setAttribute(name, value);
    const chosen = node.value;
    reshape(mine, node);
    if (mine.matches("select")) mine.value = chosen;
  });
}

export function render({ model, el }) {
  let focused;
  let shown;
  function draw() {
    reshape(el, Object.assign(document.createElement("template"), { innerHTML: model.get("html") }).content);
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

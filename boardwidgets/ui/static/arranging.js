// A panel with a list that can be put in order, by dragging or by Alt and an arrow key.
//
// Each item's `data-arrange` is an action, which is given the item's new place. A finger drags only
// by the `data-grip`, so that it can still scroll the list.

import { stepOf } from "./buttons.js";
import { swallowClick } from "./dragging.js";
import { render as renderPanel } from "./panel.js";
import { request } from "./settling.js";

const LEAST_DRAG = 8; // pixels. Anything less is a tap

export function render(view) {
  const { model, el } = view;
  const items = () => [...el.querySelectorAll("[data-arrange]")];

  // An element that is moved loses the focus.
  async function move(item, place) {
    const focused = item.contains(document.activeElement) && document.activeElement;
    await request(model, { do: [...JSON.parse(item.dataset.arrange), place] });
    if (focused && !el.contains(document.activeElement)) focused.focus();
    item.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  function nearest({ clientX, clientY }) {
    const distance = (item) => {
      const { x, y, width, height } = item.getBoundingClientRect();
      return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
    };
    return items().reduce((best, item) => (distance(item) < distance(best) ? item : best));
  }

  function drag(press, item) {
    const life = new AbortController();
    const listen = (name, handler) => addEventListener(name, handler, { signal: life.signal, capture: true });
    let target = null;
    function end() {
      life.abort();
      target?.removeAttribute("data-drop");
      item.removeAttribute("data-carried");
    }
    listen("pointermove", (event) => {
      if (!target && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < LEAST_DRAG) return;
      if (!target) item.setPointerCapture(press.pointerId); // or a frame would swallow the drop
      target?.removeAttribute("data-drop");
      target = nearest(event);
      item.dataset.carried = "";
      if (target !== item) target.dataset.drop = items().indexOf(target) < items().indexOf(item) ? "before" : "after";
      target.scrollIntoView({ block: "nearest", inline: "nearest" });
    });
    listen("pointerup", () => {
      end();
      if (target) swallowClick();
      if (target && target !== item) move(item, items().indexOf(target));
    });
    listen("pointercancel", end);
    listen("keydown", ({ key }) => key === "Escape" && end());
  }

  el.addEventListener("pointerdown", (press) => {
    const item = press.target.closest("[data-arrange]");
    const mayDrag = press.pointerType === "mouse" || press.target.closest("[data-grip]");
    if (item && mayDrag && press.isPrimary && !press.button) drag(press, item);
  });
  el.addEventListener("keydown", (event) => {
    const item = event.target.closest("[data-arrange]");
    const step = stepOf(event.key, el);
    if (!item || !step) return;
    event.preventDefault();
    const place = items().indexOf(item) + step;
    const neighbour = items()[place];
    if (neighbour && event.altKey) move(item, place);
    else neighbour?.querySelector("button").focus();
  });
  let current;
  el.addEventListener("bw-drawn", () => {
    const latest = el.querySelector('[aria-current="true"]');
    if (latest !== current) latest?.scrollIntoView({ block: "nearest", inline: "nearest" });
    current = latest;
  });
  renderPanel(view);
}

// Drags cards onto a board's squares, and things from square to square, by mouse, pen or finger.
//
// It only reports where a drag began and ended. Python decides what that does.

import { request } from "./settling.js";

const LEAST_DRAG = 10; // pixels. Anything less is a tap
const SQUARES = ".bw-squares button";

// Squares' buttons overlap on a small board, so this goes by the squares themselves.
function squareAt(bench, { clientX, clientY }) {
  const board = bench.querySelector(".bw-squares").getBoundingClientRect();
  for (const button of bench.querySelectorAll(SQUARES)) {
    const share = (name) => Number(button.style.getPropertyValue(name));
    const x = board.left + share("--x") * board.width;
    const y = board.top + share("--y") * board.height;
    const width = share("--size") * board.width;
    const height = share("--tall") * board.width;
    const isUnder = Math.abs(clientX - x) <= width / 2 + 0.5 && Math.abs(clientY - y) <= height / 2 + 0.5;
    if (isUnder) return { number: Number(button.value), x, y, width, height };
  }
  return null;
}

function isOffBoard(bench, { clientX, clientY }) {
  const { left, right, top, bottom } = bench.querySelector(".bw-squares").getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

// Returns what to call with each place that the pointer reaches.
function showDrag(layer, bench, card, from) {
  const part = (className) => layer.appendChild(Object.assign(document.createElement("div"), { className }));
  const target = part("bw-drag-target");
  const carried = part(card ? "bw-drag-card" : "bw-drag-line");
  if (card) carried.append(card.firstElementChild.cloneNode(true));
  return (event) => {
    const origin = layer.getBoundingClientRect();
    const put = (element, { x, y }) => Object.assign(element.style, { left: `${x - origin.left}px`, top: `${y - origin.top}px` });
    const pointer = { x: event.clientX, y: event.clientY };
    const square = squareAt(bench, event);
    target.hidden = !square;
    if (square) Object.assign(put(target, square), { width: `${square.width}px`, height: `${square.height}px` });
    if (card) return put(carried, pointer);
    const across = pointer.x - from.x;
    const down = pointer.y - from.y;
    Object.assign(put(carried, from), { width: `${Math.hypot(across, down)}px`, rotate: `${Math.atan2(down, across)}rad` });
    carried.classList.toggle("bw-drag-away", isOffBoard(bench, event));
  };
}

// Returns the action that a drag asks for, if it asks for one.
function actionFor(bench, card, from, event) {
  const to = squareAt(bench, event);
  if (card && to) return ["drop", card.dataset.card, to.number];
  if (card) return card.contains(document.elementFromPoint(event.clientX, event.clientY)) && ["hold", card.dataset.card];
  if (to) return ["drag", from.number, to.number];
  return isOffBoard(bench, event) && ["drag_off", from.number];
}

// The button under a mouse would otherwise hear of a tap as well.
export function swallowClick() {
  const swallow = (event) => event.stopImmediatePropagation();
  addEventListener("click", swallow, { capture: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}

export function render({ model, el }) {
  let dragging = null; // aborts the drag that is under way
  el.ariaHidden = "true";

  function begin(press) {
    const bench = el.parentElement;
    if (!press.isPrimary || press.button || !bench?.contains(press.target)) return;
    const card = press.target.closest("[data-card]");
    const from = press.target.closest(SQUARES) && squareAt(bench, press);
    if (!card && !from) return;
    dragging?.abort();
    const drag = (dragging = new AbortController());
    drag.signal.addEventListener("abort", () => el.replaceChildren());
    const listen = (name, handler) => addEventListener(name, handler, { signal: drag.signal, capture: true });
    let follow = null;
    listen("pointermove", (event) => {
      if (event.pointerId !== press.pointerId) return;
      const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
      if (distance >= LEAST_DRAG) follow ??= showDrag(el, bench, card, from);
      follow?.(event);
    });
    listen("pointerup", (event) => {
      if (event.pointerId !== press.pointerId) return;
      drag.abort();
      if (!follow) return;
      swallowClick();
      const action = actionFor(bench, card, from, event);
      if (action) request(model, { do: action });
    });
    listen("pointercancel", () => drag.abort());
    listen("keydown", ({ key }) => key === "Escape" && drag.abort());
  }

  addEventListener("pointerdown", begin, { capture: true });
  return () => {
    dragging?.abort();
    removeEventListener("pointerdown", begin, { capture: true });
  };
}

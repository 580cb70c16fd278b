// Draws the buttons that buttons.py lists, and reports which one was pressed.

import { interval } from "./intervals.js";
import { _ } from "./language.js";
import { request } from "./settling.js";

const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

// The next thing in a row is to the left, where the row runs from right to left.
export function stepOf(key, row) {
  const isMirrored = /Left|Right/.test(key) && getComputedStyle(row).direction === "rtl";
  return isMirrored ? -STEPS[key] : STEPS[key];
}

function makeButton({ value, label, text, html, spot, twin, pressed }) {
  const button = document.createElement("button");
  button.type = "button";
  button.value = value;
  html ? (button.innerHTML = html) : (button.textContent = text ?? "");
  button.setAttribute("aria-label", label);
  if (pressed !== undefined) button.setAttribute("aria-pressed", pressed);
  if (twin) {
    button.tabIndex = -1;
    button.setAttribute("aria-hidden", "true");
  }
  spot?.forEach((share, at) => button.style.setProperty(["--x", "--y", "--size", "--tall"][at], share));
  return button;
}

function nearest(buttons, { clientX, clientY }) {
  const distance = (button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  };
  return buttons.reduce((best, button) => (distance(button) < distance(best) ? button : best));
}

// Finger-sized targets overlap on small squares, so of those under a tap, the nearest centre gets it.
function aimedAt(hit, event) {
  const isUnder = (button) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return left <= event.clientX && event.clientX <= right && top <= event.clientY && event.clientY <= bottom;
  };
  return nearest([...hit.parentElement.children].filter((each) => each === hit || isUnder(each)), event);
}

function besides(buttons, from, key) {
  const { x, y, width, height } = from.getBoundingClientRect();
  const [along, across] = key.match(/Left|Right/) ? ["x", "y"] : ["y", "x"];
  const ahead = buttons.filter((button) => {
    const box = button.getBoundingClientRect();
    const gap = { x: box.x - x, y: box.y - y };
    return gap[along] * STEPS[key] > 1 && Math.abs(gap[across]) < { x: width, y: height / 2 }[across];
  });
  return ahead.length ? nearest(ahead, { clientX: x + width / 2, clientY: y + height / 2 }) : from;
}

// The focus is put on the set itself, so that a key which chooses nothing is never an answer.
function waitForAim(model, el) {
  let since = 0;
  Object.assign(el, { tabIndex: -1, role: "group", ariaLabel: _("Choose with the arrow keys") });
  const markAnchor = () => (el.dataset.anchor = model.get("anchor") ?? "");
  model.on("change:anchor", markAnchor);
  markAnchor();
  el.addEventListener("focus", ({ timeStamp }) => (since = timeStamp));
  el.addEventListener("keydown", (event) => {
    if (event.target !== el) return;
    const buttons = [...el.children];
    const anchor = el.querySelector(`[value="${el.dataset.anchor}"]`);
    if (event.key in STEPS) (anchor ? besides(buttons, anchor, event.key) : buttons[0])?.focus();
    else if (event.key !== " " && event.key !== "Enter") return;
    else if (!event.repeat && event.timeStamp - since > interval("doubleTap")) buttons[1] ? request(model, { unaimed: true }) : buttons[0]?.click();
    event.preventDefault();
    event.stopImmediatePropagation();
  });
}

export function render({ model, el }) {
  if (model.get("waits")) waitForAim(model, el);
  const grid = model.get("grid");
  let stop = 0; // the grid's one Tab stop

  function draw() {
    const hadFocus = document.activeElement?.parentElement === el;
    const { value } = document.activeElement ?? {};
    el.replaceChildren(...model.get("items").map(makeButton));
    if (hadFocus) el.querySelector(`[aria-pressed][value="${value}"]`)?.focus({ preventScroll: true });
    if (!grid) return;
    stop = stop < el.children.length ? stop : 0;
    [...el.children].forEach((button, at) => (button.tabIndex = at === stop ? 0 : -1));
    if (hadFocus) el.children[stop]?.focus({ preventScroll: true });
  }
  model.on("change:items", draw);
  draw();

  el.addEventListener("focusin", ({ target }) => {
    if (!grid || target.parentElement !== el) return;
    el.children[stop].tabIndex = -1;
    stop = [...el.children].indexOf(target);
    target.tabIndex = 0;
  });

  el.addEventListener("pointerdown", (event) => {
    const hit = event.target.closest("button");
    if (hit) aimedAt(hit, event).dataset.touched = "";
  });
  el.addEventListener("animationend", ({ target }) => delete target.dataset.touched);

  el.addEventListener("click", (event) => {
    const hit = event.target.closest("button");
    if (!hit) return;
    const isByPointer = event.detail > 0;
    request(model, { pressed: Number((isByPointer ? aimedAt(hit, event) : hit).value) });
  });

  el.addEventListener("keydown", (event) => {
    if (!(event.key in STEPS)) return;
    const stops = [...el.children].filter((button) => grid || button.tabIndex === 0);
    const inTurn = stops.at((stops.indexOf(event.target) + stepOf(event.key, el)) % stops.length);
    (grid ? besides(stops, event.target, event.key) : inTurn).focus();
    event.preventDefault();
  });
}

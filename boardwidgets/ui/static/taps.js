// Decides which taps count, before any control hears of them.
//
// A double tap is one tap, whatever has come under the finger meanwhile. So is a key pressed twice.
// A "hold" button needs a long press, so that a stray finger cannot work it; a key works it at once.

import { interval } from "./intervals.js";

const SAME_PLACE = 24; // pixels
const HOLD_MS = 900; // the button's style fills it in this time
const HELD = '[data-command="hold"]';

const timeOf = (event) => performance.timeOrigin + event.timeStamp;

// `earlier` is a press on the page before this one, which `onPress` was told of.
export function guardTaps({ root, listen, report, earlier, onPress }) {
  let last = earlier ?? { time: -Infinity }; // the latest press of a finger or a key
  let spent = false; // that press is not to count
  let holding = null;

  function note(event) {
    const { clientX: x, clientY: y, key } = event;
    const time = timeOf(event);
    const isSame = key ? key === last.key : Math.hypot(x - last.x, y - last.y) < SAME_PLACE;
    spent = isSame && time - last.time < interval("doubleTap");
    last = { time, x, y, key };
    onPress?.(last);
  }
  function swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  listen(root, "keydown", (event) => {
    note(event);
    spent ||= event.repeat;
    if (spent && event.key === "Enter" && !event.target.matches("textarea")) swallow(event);
  });
  listen(root, "pointerdown", (event) => {
    note(event);
    const button = event.target.closest(HELD);
    if (!button) return;
    clearTimeout(holding);
    button.dataset.held = "";
    holding = setTimeout(() => {
      if (!("held" in button.dataset)) return; // a panel and its shell both guard the button
      delete button.dataset.held;
      spent = true; // or lifting the finger would press whatever has taken the button's place
      button.click();
    }, HOLD_MS);
  });
  // Or the second tap would take the focus from a question that the first has brought up.
  listen(root, "mousedown", (event) => spent && event.target.closest("dialog") && event.preventDefault());
  for (const name of ["pointerup", "pointercancel"]) {
    listen(document, name, () => {
      const button = root.querySelector("[data-held]");
      if (!button) return;
      clearTimeout(holding);
      delete button.dataset.held;
      report("too_short");
    });
  }
  listen(root, "click", (event) => {
    // A screen reader clicks with no press before it.
    const followsPress = event.detail > 0 || (last.key && timeOf(event) - last.time < 2 * interval("doubleTap"));
    if (!event.isTrusted || !followsPress || !event.target.closest("button, label, [type=checkbox]")) return;
    if (spent || (event.detail && event.target.closest(HELD))) swallow(event);
  });
  // On a slow line a tap can arrive after the game has moved on, so it says what it was meant for.
  listen(root, "click", ({ target }) => {
    const position = target.closest("button")?.closest(".bw-table")?.querySelector("[data-position]")?.dataset.position;
    if (position) report?.("tapped", [position]);
  });
  listen(root, "contextmenu", (event) => {
    // A finger that rests would open the browser's menu, or JupyterLab's.
    if (event.target.closest(".bw-small-hands")) swallow(event);
  });
}

// A panel in which a numeral is traced. The ink follows a finger along each stroke in turn.
//
// A tap draws the next piece, and a key or a switch draws it all, so that any child can finish.

import { render as renderPanel } from "./panel.js";

const NEAR_ENOUGH = 24; // these are in the picture's units, in which a digit is 140 high
const LOOK_AHEAD = 44;
const FOR_A_TAP = 60;
const LAST_BIT = 8;

function makePen(button) {
  const strokes = [...button.querySelectorAll(".bw-ink path")];
  const dot = button.querySelector("circle");
  let stroke = strokes.shift();
  let drawn = 0;
  let points = []; // along this stroke, by length, since the browser is slow to find each

  function drawTo(length) {
    const whole = stroke.getTotalLength();
    drawn = length > whole - LAST_BIT ? whole : length;
    stroke.style.strokeDashoffset = 1 - drawn / whole;
    stroke.style.opacity = Number(drawn > 0);
    if (drawn === whole) {
      stroke = strokes.shift();
      drawn = 0;
      points = [];
    }
    if (!stroke) return;
    const { x, y } = stroke.getPointAtLength(drawn);
    dot.setAttribute("transform", `${stroke.parentElement.getAttribute("transform")} translate(${x} ${y})`);
  }

  // Returns whether the finger has drawn any more.
  function follow({ clientX, clientY }) {
    const finger = new DOMPoint(clientX, clientY).matrixTransform(stroke.getScreenCTM().inverse());
    const gapAt = (length) => {
      const { x, y } = (points[length] ??= stroke.getPointAtLength(length));
      return Math.hypot(x - finger.x, y - finger.y);
    };
    let nearest = drawn;
    for (let length = drawn; length <= drawn + LOOK_AHEAD; length += 2) {
      if (gapAt(length) < gapAt(nearest)) nearest = length;
    }
    const hasDrawn = nearest > drawn && gapAt(nearest) < NEAR_ENOUGH;
    if (hasDrawn) drawTo(nearest);
    return hasDrawn;
  }

  drawTo(0);
  return { follow, drawAPiece: () => drawTo(drawn + FOR_A_TAP), isDone: () => !stroke };
}

function letTrace(button) {
  const pen = makePen(button);
  let hasDragged = false;
  button.addEventListener("pointerdown", () => (hasDragged = false));
  button.addEventListener("pointermove", (event) => {
    if (!event.buttons || pen.isDone() || !pen.follow(event)) return;
    hasDragged = true;
    if (pen.isDone()) button.click();
  });
  button.addEventListener("click", (event) => {
    if (!event.detail || pen.isDone()) return;
    if (!hasDragged) pen.drawAPiece();
    if (!pen.isDone()) event.stopPropagation();
  });
}

export function render(view) {
  let traced = null;
  view.el.addEventListener("bw-drawn", () => {
    const button = view.el.querySelector(".bw-tracing");
    if (button && button !== traced) letTrace(button);
    traced = button;
  });
  renderPanel(view);
}

// The pages before a lesson: secret pictures, double taps, and switches.

import { interval } from "../ui/intervals.js";
import { listenForSwitches } from "../ui/scanning.js";

const LAST_TAP = "boardwidgets/last-tap";
const SAME_PLACE = 24; // pixels
const RESEND_MS = 1500;

// The second half of a double tap may land on the next page, so the first is kept for that page.
function ignoreSecondTap(event) {
  if (!event.detail || !event.target.closest("button")) return;
  const tap = { at: Date.now(), x: event.clientX, y: event.clientY };
  const last = JSON.parse(sessionStorage.getItem(LAST_TAP));
  sessionStorage.setItem(LAST_TAP, JSON.stringify(tap));
  const isSamePlace = last && Math.hypot(tap.x - last.x, tap.y - last.y) < SAME_PLACE;
  if (isSamePlace && tap.at - last.at < interval("doubleTap")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

function sendFormsOnce() {
  let sentAt = 0;
  addEventListener("submit", (event) => {
    if (event.defaultPrevented) return;
    if (Date.now() - sentAt < RESEND_MS) event.preventDefault();
    else sentAt = Date.now();
  });
}

function takeTwoPictures(form) {
  const prompt = document.querySelector(".bw-prompt");
  let first = null;
  form.addEventListener("click", ({ target }) => {
    const picture = target.closest("button");
    if (!picture) return;
    if (first && first !== picture) {
      form.elements.pictures.value = `${first.value} ${picture.value}`;
      form.requestSubmit();
      return;
    }
    first = first ? null : picture;
    picture.setAttribute("aria-pressed", Boolean(first));
    prompt.textContent = first ? prompt.dataset.next : "";
  });
}

addEventListener("click", ignoreSecondTap, true);
sendFormsOnce();
document.querySelectorAll(".bw-secret").forEach(takeTwoPictures);
listenForSwitches();

// The pages before a lesson: codes, secret pictures, double taps, and switches.

import { listenForSwitches } from "../ui/scanning.js";
import { guardTaps } from "../ui/taps.js";

const LAST_PRESS = "boardwidgets/last-press";
const TYPED = "boardwidgets/typed-at-door";
const RESEND_MS = 1500;

// The second half of a double tap may land on the next page, so the first is kept for that page.
function guardTapsAcrossPages() {
  guardTaps({
    root: document,
    listen: (target, name, handler) => target.addEventListener(name, handler, true),
    earlier: JSON.parse(sessionStorage.getItem(LAST_PRESS)),
    onPress: ({ key, ...press }) => key || sessionStorage.setItem(LAST_PRESS, JSON.stringify(press)),
  });
}

function sendFormsOnce() {
  let sentAt = 0;
  addEventListener("submit", (event) => {
    if (event.defaultPrevented) return;
    if (Date.now() - sentAt < RESEND_MS) event.preventDefault();
    else sentAt = Date.now();
  });
}

// A space or a dash would take a letter's box.
function keepToBoxes(box) {
  function tidy({ isComposing }) {
    const letters = box.value.replace(/[\s-]/g, "").slice(0, box.dataset.length);
    if (letters !== box.value && !isComposing) box.value = letters;
  }
  for (const name of ["input", "compositionend"]) box.addEventListener(name, tidy);
}

function takeTwoPictures(form) {
  const prompt = document.querySelector(".bw-prompt");
  const atFirst = prompt.textContent;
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
    prompt.textContent = first ? prompt.dataset.next : atFirst;
  });
}

// Choosing a language loads the page again.
function keepTypingAcrossLanguages(box) {
  box.value ||= sessionStorage.getItem(TYPED) ?? "";
  sessionStorage.removeItem(TYPED);
  document.querySelector(".bw-languages")?.addEventListener("submit", () => sessionStorage.setItem(TYPED, box.value));
}

guardTapsAcrossPages();
document.querySelectorAll("#name, #code").forEach(keepTypingAcrossLanguages);
sendFormsOnce();
document.querySelectorAll(".bw-code input").forEach(keepToBoxes);
document.querySelectorAll(".bw-secret").forEach(takeTwoPictures);
listenForSwitches();

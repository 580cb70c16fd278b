// Words that were typed but not yet sent are the one thing that Python does not keep.

const TYPED = "boardwidgets/typed";

// The app keeps the screens that have been visited, hidden, and a reload does not bring them all back.
const isOnThisScreen = (box) => box.closest(".bw-page")?.style.display !== "none";
const boxes = () => [...document.querySelectorAll(".bw-lesson :is(input[type=text], textarea)")].filter(isOnThisScreen);
const place = () => [document.querySelector(".bw-top [data-pupil]")?.dataset.pupil, document.querySelector("[data-screen]")?.dataset.screen].join();
const isScreenReady = () => document.querySelector(":root:not([data-busy]) .bw-page");

function keepTyping() {
  const isPaused = document.querySelector(".bw-pause"); // which hides every box
  const isOpen = (box) => (box.offsetParent || isPaused) && !box.readOnly;
  const typed = boxes().map((box) => (isOpen(box) ? box.value : ""));
  if (typed.some(Boolean)) sessionStorage.setItem(TYPED, JSON.stringify({ place: place(), typed }));
  else if (isScreenReady()) sessionStorage.removeItem(TYPED);
}

function restoreTyping() {
  const kept = JSON.parse(sessionStorage.getItem(TYPED));
  if (kept?.place !== place() || kept.typed.length !== boxes().length) return;
  sessionStorage.removeItem(TYPED);
  boxes().forEach((box, at) => {
    if (box.value || !kept.typed[at] || !box.offsetParent) return;
    box.value = kept.typed[at];
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

export function keepTypingAcrossReloads() {
  addEventListener("pagehide", keepTyping);
  // Not until the page has settled, because a widget fills its own boxes when it is first drawn.
  addEventListener("bw-settled", restoreTyping);
}

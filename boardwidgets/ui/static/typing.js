// Python does not keep words that were typed but not yet sent, nor which question of a quiz was open.

const TYPED = "boardwidgets/typed";
let hasTurnedBack = false;

// The app keeps the screens that have been visited, hidden, and a reload does not bring them all back.
const isOnThisScreen = (box) => box.closest(".bw-page")?.style.display !== "none";
const boxes = () => [...document.querySelectorAll(".bw-lesson :is(input[type=text], textarea)")].filter(isOnThisScreen);
const tabs = () => [...document.querySelectorAll(".bw-lesson .bw-number-tabs button")].filter(isOnThisScreen);
const isChosen = (tab) => tab.getAttribute("aria-pressed") === "true";
const place = () => [document.querySelector(".bw-top [data-pupil]")?.dataset.pupil, document.querySelector("[data-screen]")?.dataset.screen].join();
const isScreenReady = () => document.querySelector(":root:not([data-busy]) .bw-page");

function keepTyping() {
  const isPaused = document.querySelector(".bw-pause"); // which hides every box
  const isOpen = (box) => (box.offsetParent || isPaused) && !box.readOnly;
  const typed = boxes().map((box) => (isOpen(box) ? box.value : ""));
  const chosen = tabs().map(isChosen);
  const kept = { place: place(), language: document.documentElement.lang, typed, chosen };
  // A page that is not ready has yet to be given what was kept before.
  if (typed.some(Boolean) || isScreenReady()) sessionStorage.setItem(TYPED, JSON.stringify(kept));
}

// A quiz opens at its first unanswered question, which suits a pupil who was not in the middle of another.
function tabsToTurnBackTo({ language, typed, chosen = [] }) {
  const wasMidQuestion = typed.some(Boolean) || language !== document.documentElement.lang;
  if (hasTurnedBack || !wasMidQuestion || chosen.length !== tabs().length) return [];
  return tabs().filter((tab, at) => chosen[at] && !isChosen(tab));
}

function restoreTyping() {
  const kept = JSON.parse(sessionStorage.getItem(TYPED));
  if (kept?.place !== place()) return;
  const turns = tabsToTurnBackTo(kept);
  if (turns.length) {
    hasTurnedBack = true;
    return turns.forEach((tab) => tab.click()); // the page settles again, with the right boxes
  }
  if (kept.typed.length !== boxes().length || (kept.chosen?.length ?? 0) > tabs().length) return;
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

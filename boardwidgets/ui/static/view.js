// Keeps a widget in view, and sharp.

import { interval } from "./intervals.js";
import { busyUntil, whenSettled } from "./settling.js";

const ANSWER_MS = 1500; // words that come within this time of a tap are its answer
const MOST_ABOVE = 0.3; // of the window
const MEDIA = {
  reduced_motion: "(prefers-reduced-motion: reduce)",
  is_upright: "(orientation: portrait)",
  is_upright_phone: "(max-width: 520px) and (orientation: portrait)",
};
export const TEXT_BOX = "textarea, input:not([type=checkbox])";
export const CONTROLS = ":is(button, input, select, textarea):not([tabindex='-1'])";

export function manageView(shell) {
  const { model, root, listen, onEnd, ping, report, tell } = shell;
  let tappedAt = -Infinity;
  listen(root, "click", ({ target }) => {
    tappedAt = performance.now();
    const { command, shows } = target.closest("button")?.dataset ?? {};
    if (command === "full-screen") toggleFullScreen(root);
    if (shows === "all") showWhole(root);
    else if (shows === "next") whenSettled(() => root.nextElementSibling?.scrollIntoView());
    else if (shows) whenSettled(() => root.querySelector(shows)?.scrollIntoView({ block: "nearest" }));
  });
  const leaveFullScreen = () => "filling" in root.dataset && toggleFullScreen(root);
  listen(root, "fullscreenchange", () => document.fullscreenElement || leaveFullScreen());
  listen(root, "keydown", ({ key, target }) => key === "Escape" && !target.closest("dialog") && leaveFullScreen());
  onEnd(leaveFullScreen);

  // A tap's answer comes into view, except where a square would slide from under a small finger.
  const answers = new MutationObserver((changes) => {
    if (!shell.inUse || performance.now() - tappedAt > ANSWER_MS) return;
    const said = changes.map(({ target }) => target.closest?.("[role=status]:not(.bw-small-hands *)"));
    said.findLast((each) => each?.offsetParent && each.textContent.trim())?.scrollIntoView({ block: "nearest" });
  });
  answers.observe(root, { subtree: true, childList: true });

  const sizes = watchWidths(root, (pixels) => {
    if (pixels > 0 && pixels !== model.get("board_pixels")) {
      tell("board_pixels", pixels);
      busyUntil(ping());
    }
    if (!root.clientWidth) report("gone"); // another notebook is in front
  });

  // ipycanvas makes each canvas a Tab stop, but what can be done is in the buttons over it.
  function hideCanvases() {
    for (const canvas of root.querySelectorAll("canvas[tabindex]")) {
      canvas.removeAttribute("tabindex");
      canvas.setAttribute("aria-hidden", "true");
      if (canvas.closest(".bw-board-room")) sizes.observe(canvas); // a lab's board changes size by itself
    }
  }
  const canvases = new MutationObserver(hideCanvases);
  canvases.observe(root, { subtree: true, childList: true, attributeFilter: ["tabindex"] });
  hideCanvases();

  for (const [name, query] of Object.entries(MEDIA)) {
    const media = matchMedia(query);
    listen(media, "change", () => {
      tell(name, media.matches);
      busyUntil(ping());
    });
    tell(name, media.matches);
  }

  onEnd(() => [answers, canvases, sizes].forEach((each) => each.disconnect()));
}

// On a lesson's screen, the first widget leaves room for all that is above it, if that is little.
// Returns whether it is that widget.
export function leaveRoomForTask({ root, onEnd }) {
  const page = root.closest(".bw-page");
  if (page?.querySelector(".bw-game") !== root) return false;
  const sizes = new ResizeObserver(() => {
    const above = root.getBoundingClientRect().top + scrollY;
    root.style.setProperty("--bw-above", `${above < MOST_ABOVE * innerHeight ? Math.ceil(above) : 0}px`);
  });
  for (const part of [root.closest(".bw-lesson").firstElementChild, ...page.children]) sizes.observe(part);
  onEnd(() => sizes.disconnect());
  return true;
}

// When it cannot all fit, the top matters most: the turn, the board and the die.
export function showWhole(root, block = "nearest") {
  root.scrollIntoView({ block });
  root.querySelector(".bw-roll")?.scrollIntoView({ block: "nearest" });
  root.firstElementChild?.firstElementChild?.firstElementChild?.scrollIntoView({ block: "nearest" });
}

// Run All leaves JupyterLab on the last cell. So until the user does anything, the topmost widget
// takes the view back for a moment whenever another arrives, however slow the kernel is. If the
// first thing done is Tab, that goes to this widget too.
export function holdView(root, show) {
  if (location.hash) return; // a link has already said what to look at
  const held = window.boardwidgetsArrival;
  const isAbove = held?.root.compareDocumentPosition(root) & Node.DOCUMENT_POSITION_PRECEDING;
  if (held && !isAbove && held.root.isConnected) return held.extend();
  held?.release();
  const life = new AbortController();
  let holding, ending;
  const rest = () => {
    clearInterval(holding);
    clearTimeout(ending);
    delete root.dataset.holdingView;
  };
  const release = () => {
    rest();
    life.abort();
    window.boardwidgetsArrival = null;
  };
  const extend = () => {
    rest();
    root.dataset.holdingView = "";
    holding = setInterval(show, 150);
    ending = setTimeout(rest, 2500);
  };
  const takeTab = (event) => {
    const isTyping = event.target.closest("button, input, select, textarea, [contenteditable=true]");
    if (event.key !== "Tab" || event.shiftKey || isTyping) return;
    const first = [...root.querySelectorAll(CONTROLS)].find((control) => control.offsetParent);
    if (!first) return;
    event.preventDefault();
    event.stopPropagation();
    first.focus();
  };
  addEventListener("keydown", takeTab, { signal: life.signal, capture: true });
  for (const name of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(name, release, { signal: life.signal, capture: true, passive: true });
  }
  window.boardwidgetsArrival = { root, extend, release };
  extend();
}

// iPhones and older iPads give no element the full screen, so there the widget fills the window.
function toggleFullScreen(root) {
  const filling = root.toggleAttribute("data-filling");
  for (let box = root.parentElement; box; box = box.parentElement) box.toggleAttribute("data-round-filling", filling);
  root.dispatchEvent(new Event("bw-filling", { bubbles: true }));
  if (filling) root.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

export function isInView(root) {
  const { top, bottom } = root.getBoundingClientRect();
  return !document.hidden && bottom > 0 && top < innerHeight;
}

// Reports the canvas width that the widest picture needs, whenever the widget has changed size.
function watchWidths(root, report) {
  function measure() {
    const widths = [...root.querySelectorAll("canvas")].map((picture) => picture.clientWidth);
    // Two canvas pixels to each on the page shrink smoothly; more than that looks jagged.
    report(Math.round(Math.max(0, ...widths) * Math.max(2, devicePixelRatio)));
  }
  let measuring;
  const sizes = new ResizeObserver(() => {
    clearTimeout(measuring);
    measuring = setTimeout(measure, interval("resize"));
  });
  sizes.observe(root);
  return sizes;
}

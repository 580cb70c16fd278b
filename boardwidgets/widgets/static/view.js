// Keeps a widget in view, and sharp.

// Run All leaves JupyterLab on the last cell. So until the user does anything, the topmost widget
// takes the view back for a moment whenever another arrives, however slow the kernel is. If the
// first thing done is Tab, that goes to this widget too.
function holdView(root, show) {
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
  };
  const release = () => {
    rest();
    life.abort();
    window.boardwidgetsArrival = null;
  };
  const extend = () => {
    rest();
    holding = setInterval(show, 150);
    ending = setTimeout(rest, 2500);
  };
  const takeTab = (event) => {
    const isTyping = event.target.closest(".bw-game, input, textarea, [contenteditable=true]");
    if (event.key !== "Tab" || event.shiftKey || isTyping) return;
    const controls = root.querySelectorAll(":is(button, input, select, textarea):not([tabindex='-1'])");
    const first = [...controls].find((control) => control.offsetParent);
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
  const filling = root.classList.toggle("bw-filling");
  for (let box = root.parentElement; box; box = box.parentElement) box.classList.toggle("bw-round-filling", filling);
  if (filling) root.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

function isInView(root) {
  const { top, bottom } = root.getBoundingClientRect();
  return !document.hidden && bottom > 0 && top < innerHeight;
}

// Reports the canvas width that the widest picture needs, whenever the widget has changed size.
function watchWidths(root, report) {
  function measure() {
    const widths = [...root.querySelectorAll(".bw-layers")].map((picture) => picture.clientWidth);
    // Two canvas pixels to each on the page shrink smoothly; more than that looks jagged.
    report(Math.round(Math.max(0, ...widths) * Math.max(2, devicePixelRatio)));
  }
  let measuring;
  const sizes = new ResizeObserver(() => {
    clearTimeout(measuring);
    measuring = setTimeout(measure, 150);
  });
  sizes.observe(root);
  return sizes;
}

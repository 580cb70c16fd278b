// The browser end of bridge.py. It knows nothing of any game.

const PATIENCE_MS = 4000;
const CLASS_LIST = "boardwidgets/class-list";

// Run All leaves JupyterLab on the last cell. So the topmost of the widgets that arrive together
// holds the view until they have settled, or until the user does anything.
function holdView(root, show) {
  const held = window.boardwidgetsArrival;
  const isAbove = held?.root.compareDocumentPosition(root) & Node.DOCUMENT_POSITION_PRECEDING;
  if (held && !isAbove && held.root.isConnected) return held.extend();
  held?.release();
  const life = new AbortController();
  const holding = setInterval(show, 150);
  let ending;
  const release = () => {
    life.abort();
    clearInterval(holding);
    clearTimeout(ending);
    window.boardwidgetsArrival = null;
  };
  const extend = () => {
    clearTimeout(ending);
    ending = setTimeout(release, 2500);
  };
  for (const name of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(name, release, { signal: life.signal, capture: true, passive: true });
  }
  window.boardwidgetsArrival = { root, extend, release };
  extend();
}

function printPage(html) {
  document.querySelector(".bw-print-frame")?.remove();
  const frame = document.createElement("iframe");
  Object.assign(frame, { className: "bw-print-frame", title: "The page to print", srcdoc: html });
  frame.onload = () => frame.contentWindow.print();
  document.body.append(frame);
}

function reporter(model) {
  return (event, details = [], buffers = []) => {
    try {
      model.send({ event, details }, undefined, buffers);
    } catch {
      // The kernel has stopped, which the missing answer will show.
    }
  };
}

function serve(model, root, notice, signal) {
  const report = reporter(model);
  const listen = (target, name, handler) =>
    target.addEventListener(name, handler, { signal, capture: true });
  const tell = (name, value) => {
    model.set(name, value);
    model.save_changes();
  };
  // When it cannot all fit, the top matters most: the turn, the board and the die.
  const showWhole = (block = "nearest") => {
    root.scrollIntoView({ block });
    const top = root.querySelector(".bw-turn, .bw-screen > * > :first-child");
    top?.scrollIntoView({ block: "nearest" });
  };
  const key = model.get("storage_key");
  let inUse = false; // the last tap or key was on this board
  let wanted = null; // selector of the element that should get the focus
  let silence = null; // runs from a tap until Python answers

  function warnOfSilence() {
    silence = null;
    if (!notice.textContent) notice.textContent = model.get("when_silent");
    if (inUse) notice.scrollIntoView({ block: "nearest" });
  }

  function refresh() {
    if (root.matches(".jupyter-widgets-disconnected") && !notice.textContent) warnOfSilence();
    for (const [selector, attributes] of Object.entries(model.get("attributes"))) {
      for (const element of root.querySelectorAll(selector)) {
        for (const [name, value] of Object.entries(attributes)) {
          if (element.getAttribute(name) !== value) element.setAttribute(name, value);
        }
      }
    }
    const target = inUse && wanted && root.querySelector(wanted);
    if (target?.offsetParent) {
      wanted = null;
      target.focus({ preventScroll: true });
      const show = () => {
        showWhole();
        (target.closest(".bw-menu, .bw-card") ?? target).scrollIntoView({ block: "nearest" });
      };
      show();
      setTimeout(show, 250); // the rest of the screen may still be arriving
    } else if (inUse && document.activeElement === document.body) {
      root.focus({ preventScroll: true }); // a removed button must not hand keys to the notebook
    }
  }

  function withStorage(use) {
    try {
      return use(localStorage);
    } catch {
      report("storage_failed");
      return null;
    }
  }

  const requests = {
    answer() {
      clearTimeout(silence);
      silence = null;
      notice.textContent = "";
    },
    store: ({ text }) =>
      withStorage((saves) => (text === null ? saves.removeItem(key) : saves.setItem(key, text))),
    store_class_list: ({ text }) => withStorage((saves) => saves.setItem(CLASS_LIST, text)),
    arrive: () => holdView(root, () => showWhole("end")),
    print: ({ html }) => inUse && printPage(html),
    download({ name, text }) {
      if (!inUse) return; // another view of the same board was asked
      const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    focus({ selector }) {
      wanted = inUse ? selector : null;
      refresh();
    },
  };

  const picker = Object.assign(document.createElement("input"), { type: "file" });
  listen(picker, "change", async () => {
    // One byte over the limit is enough for Python to refuse the file.
    const content = await picker.files[0]?.slice(0, model.get("largest_file") + 1).arrayBuffer();
    picker.value = "";
    if (content) report("file", [], [content]);
  });

  // Browsers allow files, copying and full screen only during the tap, so these cannot wait for Python.
  listen(root, "click", ({ target }) => {
    if (target.closest(".bw-roll")) showWhole();
    if (silence === null && target.closest("button")) {
      silence = setTimeout(warnOfSilence, PATIENCE_MS);
      setTimeout(report, 300, "question"); // later, so that it never delays the move itself
    }
    if (target.closest(".bw-reveal, .bw-run")) {
      setTimeout(() => root.querySelector(".bw-bench")?.scrollIntoView({ block: "nearest" }), 300);
    }
    if (target.closest(".bw-copy")) {
      root.querySelector(".bw-code input").select();
      document.execCommand("copy"); // the newer clipboard is missing on a hub without HTTPS
    }
    if (target.closest(".bw-open")) picker.click();
    if (target.closest(".bw-full-screen")) {
      document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.();
    }
  });

  // ipywidgets holds typing back while the kernel is busy, so let the last letters arrive first.
  const submit = (button) => setTimeout(() => button?.click(), 150);
  listen(root, "keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.key === "Enter" && event.target.matches("input")) {
      submit(event.target.closest(".bw-entry")?.querySelector(".bw-submit"));
    }
  });
  listen(document, "pointerdown", ({ target }) => (inUse = root.contains(target)));
  listen(document, "focusin", ({ target }) => {
    // JupyterLab focuses the enclosing cell by itself, which is no sign that the user has left.
    if (!target.contains(root) || target === root) inUse = root.contains(target);
  });
  listen(window, "pagehide", () => report("gone"));
  notice.setAttribute("role", "alert");
  root.tabIndex = -1;
  // Or a stray "x" would cut the cell. JupyterLab looks for this on the focused element itself.
  listen(root, "focusin", ({ target }) => (target.dataset.lmSuppressShortcuts = "true"));

  const motion = matchMedia("(prefers-reduced-motion: reduce)");
  listen(motion, "change", () => tell("reduced_motion", motion.matches));
  tell("reduced_motion", motion.matches);

  function measure() {
    // Two canvas pixels to each on the page shrink smoothly; more than that looks jagged.
    const width = Math.max(...pictures().map((picture) => picture.clientWidth));
    if (width > 0) tell("board_pixels", Math.round(width * Math.max(2, devicePixelRatio)));
    if (!root.clientWidth) report("gone"); // another notebook is in front
  }
  const pictures = () => [...root.querySelectorAll(".bw-layers")];
  let measuring;
  const sizes = new ResizeObserver(() => {
    clearTimeout(measuring);
    measuring = setTimeout(measure, 150);
  });
  sizes.observe(root);

  const changes = new MutationObserver(refresh);
  changes.observe(root, { subtree: true, childList: true, attributeFilter: ["style", "class"] });
  signal.addEventListener("abort", () => [sizes, changes].forEach((each) => each.disconnect()));
  model.on("change:attributes", refresh);
  model.on("msg:custom", (request) => requests[request.do](request));
  refresh();
  report("ready", [key, CLASS_LIST].map((name) => withStorage((saves) => saves.getItem(name))));
}

function render({ model, el }) {
  const life = new AbortController();
  // The view is drawn before it is put inside its board.
  (function begin() {
    const root = el.closest(".bw-game");
    if (life.signal.aborted) return;
    root ? serve(model, root, el, life.signal) : setTimeout(begin, 20);
  })();
  return () => {
    life.abort();
    reporter(model)("gone");
  };
}

export default { render };

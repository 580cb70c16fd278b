// The browser end of bridge.py. It knows nothing of any game.
// anywidget loads one module, so bridge.py puts the scripts that it calls in front of this.

const PATIENCE_MS = 4000;
const ANSWER_MS = 1500; // words that come within this time of a tap are its answer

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
  const storage = makeStorage(model, () => report("storage_failed"));
  const browser = storage.browser();
  notice.setAttribute("role", "alert");
  // A saved notebook can show one browser's live widget in another, whose work it must not touch.
  if ((model.get("browser") ?? browser) !== browser) {
    root.dataset.foreign = "";
    notice.textContent = model.get("notices").foreign;
    return false;
  }
  const speaker = makeSpeaker(signal, (found) => tell("has_voice", found));
  let inUse = false; // the last tap or key was on this board
  let wanted = null; // selector of the element that should get the focus
  let silence = null; // runs from a tap until Python answers
  let typed = false;
  let heldClick = null;
  let tappedAt = -Infinity;

  function warnOfSilence() {
    silence = null;
    if (!notice.textContent) notice.textContent = model.get("notices").silent;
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
      target.select?.();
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

  // Counting is left out, because no square may slide from under a small finger.
  function showAnswers(changes) {
    if (!inUse || performance.now() - tappedAt > ANSWER_MS) return;
    const said = changes.map(({ target }) => target.closest?.(".bw-message:not(.bw-play *)"));
    said.findLast((each) => each?.offsetParent && each.textContent.trim())?.scrollIntoView({ block: "nearest" });
  }

  function sendFile(from) {
    const event = from.closest("[data-files-to]")?.dataset.filesTo ?? "file";
    return (file) => report(event, [], [file]);
  }

  function passOnNews() {
    const now = new Date();
    const today = new Date(now - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
    if (today !== model.get("today")) tell("today", today);
    const news = storage.news();
    if (Object.keys(news).length) report("news", [news]);
  }

  const requests = {
    answer() {
      clearTimeout(silence);
      silence = null;
      notice.textContent = "";
      heldClick?.click();
      heldClick = null;
    },
    confirm: (request) => inUse && askFirst(root, request, () => report("confirmed")),
    withdraw: () => withdrawQuestion(root),
    goodbye() {
      const textContent = model.get("notices").replaced;
      const left = Object.assign(document.createElement("p"), { textContent, className: "bw-goodbye" });
      left.setAttribute("role", "alert");
      root.after(left);
      root.hidden = true;
    },
    move: ({ name, to }) => storage.move(name, to),
    share: ({ name, text }) => storage.share(name, text),
    speak: (request) => inUse && speaker.say(request),
    arrive: () => holdView(root, () => showWhole("end")),
    print: ({ html }) => inUse && printPage(html),
    download: ({ name, text }, [bytes]) => inUse && download(name, text ?? bytes), // not from a second view
    focus({ selector }) {
      wanted = inUse ? selector : null;
      refresh();
    },
  };

  guardTaps(root, listen, () => report("too_short"));
  // Before any tap reaches Python, or it would add to a record that is out of date.
  for (const name of ["pointerdown", "keydown"]) listen(root, name, passOnNews);
  const sharing = setInterval(() => isInView(root) && passOnNews(), 1000);
  signal.addEventListener("abort", () => clearInterval(sharing));

  // Browsers allow files, copying and full screen only during the tap, so these cannot wait for Python.
  listen(root, "click", ({ target, isTrusted }) => {
    tappedAt = performance.now();
    if (target.closest(".bw-roll")) showWhole();
    if (isTrusted && target.closest(".bw-play, .bw-projector")) speaker.wake();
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
    if (target.closest(".bw-open")) pickFile(model.get("largest_file"), sendFile(target));
    if (target.closest(".bw-full-screen")) toggleFullScreen(root);
  });
  const leaveFullScreen = () => root.matches(".bw-filling") && toggleFullScreen(root);
  listen(root, "fullscreenchange", () => document.fullscreenElement || leaveFullScreen());
  signal.addEventListener("abort", leaveFullScreen);

  // A box of one line would run a spreadsheet's cells together, so they go as a file does.
  listen(root, "paste", (event) => {
    const text = event.clipboardData.getData("text/plain");
    if (!event.target.closest(".bw-takes-cells") || !/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    new Blob([text]).slice(0, model.get("largest_file") + 1).arrayBuffer().then(sendFile(event.target));
  });

  // ipywidgets holds typing back while the kernel is busy, but sends a click at once. So after
  // typing, a click waits for an answer from Python, by when the last letters have been sent.
  listen(root, "input", () => (typed = true));
  listen(root, "click", (event) => {
    const button = typed && event.target.closest(".bw-submit, .bw-start");
    if (!button) return;
    event.stopPropagation();
    [typed, heldClick] = [false, button];
    report("question");
  });
  listen(root, "keydown", (event) => {
    if (event.key === "Escape" && !event.target.closest("dialog")) leaveFullScreen();
    if (event.key === "Enter" && event.target.matches("input")) {
      event.target.closest(".bw-entry")?.querySelector(".bw-submit")?.click();
    }
  });
  listen(document, "pointerdown", ({ target }) => (inUse = root.contains(target)));
  listen(document, "focusin", ({ target }) => {
    // JupyterLab focuses the enclosing cell by itself, which is no sign that the user has left.
    if (!target.contains(root) || target === root) inUse = root.contains(target);
  });
  listen(window, "storage", passOnNews);
  listen(window, "pagehide", () => report("gone"));
  root.tabIndex = -1;
  // Or a stray "x" would cut the cell. JupyterLab looks for this on the focused element itself.
  listen(root, "focusin", ({ target }) => (target.dataset.lmSuppressShortcuts = "true"));

  const motion = matchMedia("(prefers-reduced-motion: reduce)");
  listen(motion, "change", () => tell("reduced_motion", motion.matches));
  tell("reduced_motion", motion.matches);

  const sizes = watchWidths(root, (pixels) => {
    if (pixels > 0) tell("board_pixels", pixels);
    if (!root.clientWidth) report("gone"); // another notebook is in front
  });
  const changes = new MutationObserver((changed) => {
    showAnswers(changed.filter(({ type }) => type === "childList"));
    refresh();
  });
  changes.observe(root, { subtree: true, childList: true, attributeFilter: ["style", "class"] });
  signal.addEventListener("abort", () => [sizes, changes].forEach((each) => each.disconnect()));
  model.on("change:attributes", refresh);
  model.on("msg:custom", (request, buffers = []) => requests[request.do](request, buffers));
  refresh();
  report("ready", [storage.news(), browser]);
  passOnNews();
  return true;
}

function render({ model, el }) {
  const life = new AbortController();
  let serving = false;
  // The view is drawn before it is put inside its board.
  (function begin() {
    const root = el.closest(".bw-game");
    if (life.signal.aborted) return;
    if (root) serving = serve(model, root, el, life.signal);
    else setTimeout(begin, 20);
  })();
  return () => {
    life.abort();
    if (serving) reporter(model)("gone");
  };
}

export default { render };

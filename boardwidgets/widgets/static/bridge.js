// The browser end of bridge.py. It knows nothing of any game.

function serve(model, root, signal) {
  const report = (event, details = [], buffers = []) =>
    model.send({ event, details }, undefined, buffers);
  const listen = (target, name, handler) =>
    target.addEventListener(name, handler, { signal, capture: true });
  const key = model.get("storage_key");
  let inUse = false; // the last tap or key was on this board
  let wanted = null; // selector of the element that should get the focus

  function refresh() {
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
      root.scrollIntoView({ block: "nearest" });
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
    store: ({ text }) =>
      withStorage((saves) => (text === null ? saves.removeItem(key) : saves.setItem(key, text))),
    download({ name, text }) {
      if (!inUse) return; // another view of the same board was asked
      const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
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

  // Browsers allow these two only during the tap itself, so they cannot wait for Python.
  listen(root, "click", ({ target }) => {
    if (target.closest(".bw-open")) picker.click();
    if (target.closest(".bw-full-screen")) {
      document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.();
    }
  });

  listen(root, "keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  listen(document, "pointerdown", ({ target }) => (inUse = root.contains(target)));
  listen(document, "focusin", ({ target }) => {
    // JupyterLab focuses the enclosing cell by itself, which is no sign that the user has left.
    if (!target.contains(root) || target === root) inUse = root.contains(target);
  });
  root.tabIndex = -1;
  root.dataset.lmSuppressShortcuts = "true"; // or a stray "x" would cut the cell

  const motion = matchMedia("(prefers-reduced-motion: reduce)");
  const tellMotion = () => {
    model.set("reduced_motion", motion.matches);
    model.save_changes();
  };
  listen(motion, "change", tellMotion);
  tellMotion();

  const changes = new MutationObserver(refresh);
  changes.observe(root, { subtree: true, childList: true, attributeFilter: ["style", "class"] });
  signal.addEventListener("abort", () => changes.disconnect());
  model.on("change:attributes", refresh);
  model.on("msg:custom", (request) => requests[request.do](request));
  refresh();
  report("ready", [withStorage((saves) => saves.getItem(key))]);
}

function render({ model, el }) {
  const life = new AbortController();
  // The view is drawn before it is put inside its board.
  (function begin() {
    const root = el.closest(".bw-game");
    if (life.signal.aborted) return;
    root ? serve(model, root, life.signal) : setTimeout(begin, 20);
  })();
  return () => {
    life.abort();
    model.send({ event: "gone" });
  };
}

export default { render };

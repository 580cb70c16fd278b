// The browser end of bridge.py. It joins the modules that each do one job, and knows no game.

import { watchAnswers } from "./answers.js";
import { askFirst, withdrawQuestion } from "./confirm.js";
import { ensureDock } from "./dock.js";
import { download, downloadFrom, letCopy, noteSharing, printPage, share } from "./files.js";
import { manageFocus } from "./focus.js";
import { preferences } from "./preferences.js";
import { busyUntil, deliver, later } from "./settling.js";
import { play } from "./sounds.js";
import { makeSpeaker } from "./speech.js";
import { makeStorage } from "./storage.js";
import { guardTaps } from "./taps.js";
import { tumbleAtOnce } from "./tumble.js";
import { holdView, isInView, leaveRoomForTask, manageView, showWhole } from "./view.js";

const NEEDED_STYLES = ["width: 1cqw", "color: color-mix(in srgb, red, blue)"];

let isLeaving = false; // the page's connection closes first, and timers may still fire
addEventListener("beforeunload", () => {
  isLeaving = true;
  setTimeout(() => (isLeaving = false), 1000); // if it was only a download, or was called off
});

// Returns what every job needs: the widget's element, and ways to hear and to tell.
function makeShell(model, root, notice, signal) {
  const ended = new Promise((resolve) => signal.addEventListener("abort", resolve));
  const shell = {
    model,
    root,
    notice,
    signal,
    inUse: root.contains(document.activeElement), // the last tap or key was on this widget
    listen: (target, name, handler) => target.addEventListener(name, handler, { signal, capture: true }),
    onEnd: (action) => signal.addEventListener("abort", action),
    tell(name, value) {
      if (signal.aborted || isLeaving) return;
      model.set(name, value);
      model.save_changes();
    },
    // Resolves when Python has dealt with all that was sent before.
    ping: () => Promise.race([deliver(model, { event: "ping", details: [] }), ended]),
    report(event, details = []) {
      try {
        model.send({ event, details });
      } catch {
        // The kernel has stopped, which the missing answer will show.
      }
    },
  };
  shell.listen(document, "pointerdown", ({ target }) => (shell.inUse = root.contains(target)));
  shell.listen(document, "focusin", ({ target }) => {
    // JupyterLab focuses the enclosing cell by itself, which is no sign that the user has left.
    if (!target.contains(root) || target === root) shell.inUse = root.contains(target);
  });
  return shell;
}

// Resolves when Python has greeted the page.
function serve(shell) {
  const { model, root, notice, listen, report } = shell;
  const storage = makeStorage(shell);
  notice.setAttribute("role", "alert");
  // A saved notebook can show one browser's live widget in another, whose work it must not touch.
  if ((model.get("browser") ?? storage.browser) !== storage.browser) {
    root.dataset.unusable = "";
    notice.textContent = model.get("notices").foreign;
    return;
  }
  if (!NEEDED_STYLES.every((style) => CSS.supports(style))) {
    root.dataset.unusable = ""; // it would look whole, but its squares could not be tapped
    notice.textContent = model.get("notices").too_old;
    return;
  }
  guardTaps(shell); // first, so that no other job hears a tap that does not count
  tumbleAtOnce(shell);
  letCopy(shell);
  noteSharing();
  manageView(shell);
  if (model.get("is_in_class")) document.body.dataset.bwInClass = "";
  const noteScanning = () => shell.tell("is_scanning", preferences().switches > 0);
  listen(window, "bw-preferences", noteScanning);
  noteScanning();
  const speaker = makeSpeaker(shell);
  const focus = manageFocus(shell);
  watchAnswers(shell);
  const ifInUse = (action) => (...given) => shell.inUse && action(...given); // not from a second view
  const requests = {
    focus,
    put: ({ name, text }) => storage.put(name, text),
    move: ({ name, to }) => storage.move(name, to),
    speak: ifInUse(speaker),
    play: ({ sounds }) => isInView(root) && play(sounds),
    print: ifInUse(({ html }) => printPage(html)),
    download: ifInUse(({ name, text, address }, [bytes]) => (address ? downloadFrom(name, address) : download(name, text ?? bytes))),
    share: ifInUse(({ name, text }) => share(name, text)),
    confirm: ifInUse((request) => askFirst(root, request, () => report("confirmed"))),
    withdraw: () => withdrawQuestion(root),
    arrive({ after_run_all }) {
      ensureDock(root);
      const edge = leaveRoomForTask(shell) ? "start" : "end";
      // On a screen, more than a few lines above the widget are there to be read first.
      const isNearTop = root.getBoundingClientRect().top + scrollY < innerHeight / 2;
      if (after_run_all || (isNearTop && root.querySelector(".bw-table, .bw-play"))) holdView(root, () => showWhole(root, edge));
    },
    goodbye() {
      const left = Object.assign(document.createElement("p"), { textContent: model.get("notices").replaced });
      left.setAttribute("role", "alert");
      // JupyterLab hides the whole output of a widget that has closed, so this stands beside it.
      (root.parentElement?.matches(".jp-OutputArea-output") ? root.parentElement : root).after(left);
      root.hidden = true;
    },
  };
  model.on("msg:custom", (request, buffers = []) => requests[request.do](request, buffers));
  listen(window, "pagehide", () => report("gone"));
  shell.onEnd(() => report("gone"));
  storage.begin();
  return shell.ping();
}

export function render({ model, el }) {
  const life = new AbortController();
  async function begin() {
    // The view may be drawn before it is put inside its shell.
    while (!el.parentElement && !life.signal.aborted) await later(20);
    if (!life.signal.aborted) await serve(makeShell(model, el.parentElement, el, life.signal));
  }
  busyUntil(begin());
  return () => life.abort();
}

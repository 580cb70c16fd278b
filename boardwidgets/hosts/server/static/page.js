// Brings a room's page back by itself, after a sleep, a lost signal or a restart of the server.
{
  const { base, waitFor, role } = document.currentScript.dataset;
  const COME_BACK = 4000; // as sockets.py closes a line
  const STAY_AWAY = 4001;
  const ENDED = 4002;
  const SEARCHING_MS = 45_000;
  // A script on the page may change these two, as tests do. The server speaks every five seconds.
  const { silence = 14_000, inView = 60_000 } = window.boardwidgetsIntervals ?? {};
  // A look comes once a second, but only while the page is free, so a slow device gets longer.
  const LOOKS_TO_CONNECT = 90;
  const LOOKS_TO_DRAW = 60;
  const LOOKS_TO_HEAR = 3; // what came while the page was busy has yet to be read
  const TYPED = "boardwidgets/typed";
  const PROJECTOR = "boardwidgets/projector";
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  async function reloadOnce(isReady) {
    for (;;) {
      try {
        const giveUp = new AbortController();
        setTimeout(() => giveUp.abort(), 4000);
        const { state } = await (await fetch(`${base}state`, { signal: giveUp.signal })).json();
        if (isReady(state)) return location.reload();
      } catch {
        // Not there yet.
      }
      await pause(700 + 600 * Math.random()); // so that a class does not all ask at once
    }
  }

  // Words that were typed but not yet sent are the one thing that the server does not keep.
  const boxes = () => [...document.querySelectorAll(".bw-lesson :is(input[type=text], textarea)")];
  const place = () => [document.querySelector(".bw-top [data-pupil]")?.dataset.pupil, document.querySelector("[data-screen]")?.dataset.screen].join();
  const isScreenReady = () => document.querySelector(":root:not([data-busy]) .bw-page");
  function keepTyping() {
    const isPaused = document.querySelector(".bw-pause"); // which hides every box
    const isOpen = (box) => (box.offsetParent || isPaused) && !box.readOnly;
    const typed = boxes().map((box) => (isOpen(box) ? box.value : ""));
    if (typed.some(Boolean)) sessionStorage.setItem(TYPED, JSON.stringify({ place: place(), typed }));
    else if (isScreenReady()) sessionStorage.removeItem(TYPED);
  }
  // Not until the page has settled, because a widget fills its own boxes when it is first drawn.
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

  function showNotice(id) {
    document.querySelector("body > dialog[id][open]")?.close();
    document.getElementById(id).showModal();
  }

  // The projector may share the teacher's cookies, so its window never turns into their page.
  function keepMarksOffTheWall() {
    if (role === "projector") sessionStorage.setItem(PROJECTOR, "yes");
    const isPrivate = role === "teacher" || role === "maker";
    if (isPrivate && sessionStorage.getItem(PROJECTOR)) {
      window.stop();
      location.replace(`${base}projector`);
    }
  }

  function watchLine() {
    let socket = null;
    let isOver = false;
    let heardAt = 0;
    let looksUnheard = 0;
    let looksUndrawn = 0;
    function hear() {
      heardAt = Date.now();
      looksUnheard = 0;
    }
    function hasStalled() {
      looksUnheard += 1;
      if (!socket) return looksUnheard > LOOKS_TO_CONNECT;
      looksUndrawn = document.querySelector(".bw-lesson, .bw-game") ? 0 : looksUndrawn + 1;
      const isSilent = looksUnheard > LOOKS_TO_HEAR && Date.now() - heardAt > silence;
      return isSilent || looksUndrawn > LOOKS_TO_DRAW;
    }
    function end(code) {
      if (isOver) return;
      isOver = true;
      socket?.close();
      if (code === STAY_AWAY) return showNotice("bw-stopped");
      if (code === ENDED) showNotice("bw-ended");
      else {
        setTimeout(showNotice, code === COME_BACK ? 1500 : 0, "bw-lost");
        setTimeout(showNotice, SEARCHING_MS, "bw-gone");
      }
      reloadOnce((state) => state !== "closed");
    }
    // Jupyter's own way of connecting again would join old widgets to new ones, so it never hears of a loss.
    window.WebSocket = class extends WebSocket {
      constructor(...given) {
        super(...given);
        socket = this;
        hear();
        this.addEventListener("message", hear);
        for (const name of ["close", "error"]) {
          this.addEventListener(name, (event) => {
            event.stopImmediatePropagation();
            if (name === "close") end(event.code);
          });
        }
      }
      send(message) {
        if (this.readyState === this.OPEN) super.send(message);
      }
    };
    setInterval(() => hasStalled() && end(), 1000);
    addEventListener("beforeunload", () => (isOver = true));
    addEventListener("pagehide", keepTyping);
  }

  // Binder would otherwise stop a class that is listening to its teacher.
  function reportIfInView() {
    if (!document.hidden) fetch(`${base}in-view/${role}`, { method: "POST" }).catch(() => {});
  }

  function prepareLesson() {
    for (const dialog of document.querySelectorAll("body > dialog")) {
      dialog.addEventListener("cancel", (event) => event.preventDefault());
      dialog.querySelector("button")?.addEventListener("click", () => location.reload());
    }
    addEventListener("bw-settled", restoreTyping);
    setInterval(reportIfInView, inView);
  }

  keepMarksOffTheWall();
  if (role) watchLine(); // now, as Jupyter's scripts keep whichever WebSocket they first see
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  addEventListener("DOMContentLoaded", () => {
    if (waitFor) reloadOnce((state) => state !== waitFor);
    else if (role) prepareLesson();
    if (!waitFor && location.search.startsWith("?asked")) history.replaceState(null, "", location.pathname);
  });
}

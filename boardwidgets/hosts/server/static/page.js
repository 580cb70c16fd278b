// Brings a room's page back by itself, after a sleep, a lost signal or a restart of the server.
{
  const { base, waitFor, role } = document.currentScript.dataset;
  const [COME_BACK, STAY_AWAY] = [4000, 4001]; // as sockets.py closes a line
  const SILENCE_MS = 14_000; // the server speaks every five seconds
  const OPENING_MS = 90_000;
  const DRAWING_MS = 25_000; // Jupyter's scripts can give up on a busy device, and never ask again
  const TYPED = "boardwidgets/typed";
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
  const place = () => [document.querySelector(".bw-top b")?.textContent, document.querySelector("[data-screen]")?.dataset.screen].join();
  function keepTyping() {
    const typed = boxes().map((box) => (box.offsetParent && !box.readOnly ? box.value : ""));
    if (typed.some(Boolean)) sessionStorage.setItem(TYPED, JSON.stringify({ place: place(), typed }));
  }
  async function restoreTyping() {
    const kept = JSON.parse(sessionStorage.getItem(TYPED));
    sessionStorage.removeItem(TYPED);
    for (let tries = 0; kept && tries < 100 && boxes().length !== kept.typed.length; tries++) await pause(200);
    await pause(800); // a widget fills its own boxes when it is first drawn
    if (kept?.place !== place()) return;
    boxes().forEach((box, at) => {
      if (box.value || !kept.typed[at] || !box.offsetParent) return;
      box.value = kept.typed[at];
      box.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }

  function watchLine() {
    let [heardAt, socket, isOver] = [Date.now(), null, false];
    function end(code) {
      if (isOver) return;
      isOver = true;
      socket?.close();
      if (code === STAY_AWAY) return document.getElementById("bw-stopped").showModal();
      setTimeout(() => document.getElementById("bw-lost").showModal(), code === COME_BACK ? 1500 : 0);
      reloadOnce((state) => state !== "closed");
    }
    // Jupyter's own way of connecting again would join old widgets to new ones, so it never hears of a loss.
    window.WebSocket = class extends WebSocket {
      constructor(...given) {
        super(...given);
        socket = this;
        setTimeout(() => document.querySelector(".bw-lesson, .bw-game") || end(), DRAWING_MS);
        this.addEventListener("message", () => (heardAt = Date.now()));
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
    setInterval(() => Date.now() - heardAt > (socket ? SILENCE_MS : OPENING_MS) && end(), 1000);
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
    restoreTyping();
    setInterval(reportIfInView, 60_000);
  }

  if (role) watchLine(); // now, as Jupyter's scripts keep whichever WebSocket they first see
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  addEventListener("DOMContentLoaded", () => {
    if (waitFor) reloadOnce((state) => state !== waitFor);
    else if (role) prepareLesson();
    if (!waitFor && location.search === "?asked") history.replaceState(null, "", location.pathname);
    // The second half of a double tap must not choose somebody else's name.
    let submittedAt = 0;
    addEventListener("submit", (event) => {
      if (!document.body.matches(".bw-door")) return;
      if (Date.now() - submittedAt < 1500) event.preventDefault();
      else submittedAt = Date.now();
    });
  });
}

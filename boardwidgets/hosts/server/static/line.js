// Joins a page of widgets to its room, and brings it back after a sleep, a lost signal or a restart of the server.

import { PROTOCOL } from "../widgets/wire.js";
import { reloadOnce } from "./reloading.js";
import { keepTypingAcrossReloads } from "../ui/typing.js";

const { base, role } = document.documentElement.dataset;
const COME_BACK = 4000; // as sockets.py closes a line
const STAY_AWAY = 4001;
const ENDED = 4002;
const SEARCHING_MS = 45_000;
// A script on the page may change these two, as tests do. The server speaks every five seconds.
const { silence = 14_000, inView = 60_000 } = window.boardwidgetsIntervals ?? {};
// A look comes once a second, but only while the page is free, so a slow device gets longer.
const LOOKS_TO_DRAW = 60;
const LOOKS_TO_HEAR = 3; // what came while the page was busy has yet to be read
const PROJECTOR = "boardwidgets/projector";

function showNotice(id) {
  document.querySelector("body > dialog[id][open]")?.close();
  document.getElementById(id).showModal();
}

function prepareNotices() {
  for (const dialog of document.querySelectorAll("body > dialog")) {
    dialog.addEventListener("cancel", (event) => event.preventDefault());
    dialog.querySelector("button")?.addEventListener("click", () => location.reload());
  }
}

function watch(socket) {
  let isOver = false;
  let heardAt = Date.now();
  let looksUnheard = 0;
  let looksUndrawn = 0;
  function hasStalled() {
    looksUnheard += 1;
    looksUndrawn = document.querySelector(".bw-lesson, .bw-game") ? 0 : looksUndrawn + 1;
    const isSilent = looksUnheard > LOOKS_TO_HEAR && Date.now() - heardAt > silence;
    return isSilent || looksUndrawn > LOOKS_TO_DRAW;
  }
  function end(code) {
    if (isOver) return;
    isOver = true;
    socket.close();
    if (code === STAY_AWAY) return showNotice("bw-stopped");
    if (code === ENDED) showNotice("bw-ended");
    else {
      setTimeout(showNotice, code === COME_BACK ? 1500 : 0, "bw-lost");
      setTimeout(showNotice, SEARCHING_MS, "bw-gone");
    }
    reloadOnce((state) => state !== "closed");
  }
  socket.addEventListener("message", () => {
    heardAt = Date.now();
    looksUnheard = 0;
  });
  socket.addEventListener("close", ({ code }) => end(code));
  setInterval(() => hasStalled() && end(), 1000);
  addEventListener("beforeunload", () => (isOver = true));
}

// Binder would otherwise stop a class that is listening to its teacher.
function reportIfInView() {
  if (!document.hidden) fetch(`${base}in-view/${role}`, { method: "POST" }).catch(() => {});
}

// The socket is opened first, so that Python builds the screen while the other scripts arrive.
async function connect() {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}${base}line/${role}`, PROTOCOL);
  socket.binaryType = "arraybuffer";
  const opened = new Promise((resolve) => socket.addEventListener("open", resolve));
  watch(socket);
  const { Manager } = await import("../widgets/manager.js");
  await opened;
  const post = (message) => socket.readyState === socket.OPEN && socket.send(message);
  const manager = new Manager(document.getElementById("bw-widgets"), post);
  socket.addEventListener("message", ({ data }) => manager.receive(data));
  manager.askForWidgets();
}

// The projector may share the teacher's cookies, so its window never turns into their page.
if (role === "projector") sessionStorage.setItem(PROJECTOR, "yes");
const isPrivate = role === "teacher" || role === "maker";
if (isPrivate && sessionStorage.getItem(PROJECTOR)) {
  location.replace(`${base}projector`);
} else {
  prepareNotices();
  keepTypingAcrossReloads();
  setInterval(reportIfInView, inView);
  connect();
}

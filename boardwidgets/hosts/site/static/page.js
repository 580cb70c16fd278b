// A page of the site: shows its words at once, starts Python, and says how that is going.

import { standInForKernel } from "./kernel.js";
import { followLinks } from "./places.js";

const SHELF = "boardwidgets/";
const STOPPED = `${SHELF}stopped`;
const TYPING = `${SHELF}typing`;
const SLOW_MS = 1500;
const part = (name) => document.getElementById(`bw-${name}`);
const root = new URL("../../../", import.meta.url).href;
const pages = JSON.parse(part("pages").textContent);
const worker = window.pythonWorker;
const call = (...message) => worker.postMessage(message);
const [body, progress] = [document.body, part("progress")];
for (const link of document.querySelectorAll("link[href]:not([rel=stylesheet], [rel$=preload])")) link.href = link.href; // for when the address changes

// A browser may refuse to keep anything. Each widget says so itself.
function ifAllowed(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

// Python needs the site's own entries at hand, and a widget or another tab may have changed them.
let known = null;
const readEntries = () => {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${SHELF}site/`));
  return JSON.stringify(Object.fromEntries(keys.sort().map((key) => [key.slice(SHELF.length), localStorage.getItem(key)])));
};
function callAfresh(...message) {
  const entries = ifAllowed(readEntries);
  if (entries && entries !== known) call("take_entries", (known = entries));
  call(...message);
}

function fail(cause) {
  console.error(cause);
  part("failed").open || part("failed").showModal();
}

let opened;
const deliver = standInForKernel(root, new Promise((resolve) => (opened = resolve)), (letter) => callAfresh("hear", letter));
let askedAt = null;
let stoppable = "";
const requests = {
  letter: ({ letter }) => deliver(letter),
  progress: ({ share }) => (progress.value = share),
  opened: () => opened(requests.progress({ share: 0.94 })),
  put: ({ name, text }) => ifAllowed(() => (localStorage.setItem(SHELF + name, text), (known = readEntries()))),
  offer_stop(request) {
    stoppable = request.stoppable;
    part("stop").hidden = !stoppable;
  },
  answer: () => (part("busy").hidden = !(askedAt = null)),
  missing: () => part("missing").open || part("missing").showModal(),
  failed: ({ cause }) => fail(cause),
};
worker.onmessage = ({ data }) => requests[data.do](data);
worker.onerror = ({ message }) => fail(message ?? "Python could not be started");

setInterval(() => {
  if (askedAt === null) call("answer", (askedAt = performance.now()));
  else if (performance.now() - askedAt > SLOW_MS) part("busy").hidden = !("live" in body.dataset) && part("stop").hidden;
}, 400);
part("stop").onclick = () => {
  worker.terminate();
  ifAllowed(() => sessionStorage.setItem(STOPPED, stoppable));
  location.reload();
};
// While Python is stuck it hears no typing, so the page hands that on to the next one.
addEventListener("pagehide", () => {
  if (part("busy").hidden) return;
  const boxes = [...document.querySelectorAll(".bw-editor textarea")];
  const lesson = document.querySelector("[data-screen]")?.dataset.screen.replace(/\/\d+$/, "");
  const typing = boxes.map(({ dataset, value }) => ({ lesson, cell: dataset.cell, text: value }));
  ifAllowed(() => sessionStorage.setItem(TYPING, JSON.stringify(typing)));
});
for (const button of document.querySelectorAll("body > dialog button")) button.onclick = () => location.reload();

async function showWordsOf(address) {
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  if ("live" in body.dataset || address !== location.href) return;
  part("words").replaceWith(page.getElementById("bw-words"));
  document.title = page.title;
  scrollTo(0, 0);
}

function takeFromLastPage(key) {
  const value = ifAllowed(() => sessionStorage.getItem(key));
  ifAllowed(() => sessionStorage.removeItem(key));
  return value ?? "";
}

const typing = takeFromLastPage(TYPING);
if (typing) callAfresh("take_typing", typing);

let isFirst = true;
followLinks(root, pages, (path, screen) => {
  callAfresh("open", root, path, screen, takeFromLastPage(STOPPED));
  body.toggleAttribute("data-later-screen", Number(screen) > 1);
  if (!isFirst && !("live" in body.dataset)) showWordsOf(location.href);
  isFirst = false;
});

// The live page takes over from the plain one, without moving what is being read.
addEventListener("bw-drawn", function takeOver({ target }) {
  if (!target.closest(".bw-pager")) return;
  removeEventListener("bw-drawn", takeOver);
  body.style.minHeight = `${body.scrollHeight}px`;
  body.dataset.live = "";
  part("preview").remove();
  setTimeout(() => (body.style.minHeight = ""), 1000);
  setTimeout(keepForOffline, 1500); // by when a board has been drawn
});

async function keepForOffline() {
  try {
    await navigator.serviceWorker.register(`${root}service-worker.js`);
    await navigator.serviceWorker.ready;
    body.dataset.offlineReady = "";
  } catch {
    // Plain HTTP, or a private window. Everything else still works.
  }
}

// A page of the site: shows its words at once, starts Python, and says how that is going.

import { askForLastingStorage } from "../ui/lasting.js";
import { Manager } from "../widgets/manager.js";
import { keepTypingAcrossReloads } from "../ui/typing.js";
import { ifAllowed, news, put, PREFIX } from "./entries.js";
import { inThisLanguage, keepLanguage, keepLanguageOffline } from "./language.js";
import { followLinks } from "./places.js";
import { lastPagesPupil, notePupil, returningPupil, whenLeftAlone } from "./visit.js";

const STOPPED = `${PREFIX}stopped`;
const TYPING = `${PREFIX}typing`;
const CRASHED = `${PREFIX}crashed`;
const CHOSEN = `${PREFIX}language-chosen`;
const SLOW_MS = 1500;
const part = (name) => document.getElementById(`bw-${name}`);
const root = new URL("../../../", import.meta.url).href;
const pages = JSON.parse(part("pages").textContent);
const worker = window.pythonWorker;
const call = (...message) => worker.postMessage(message);
const body = document.body;
const progress = part("progress");
for (const link of document.querySelectorAll("link[href]:not([rel=stylesheet], [rel$=preload])")) link.href = link.href; // for when the address changes

function callAfresh(...message) {
  const changed = news();
  if (changed) call("take_entries", JSON.stringify(changed));
  call(...message);
}

// In Safari's engine Python now and then crashes as it starts. No work is open yet, so the page has one more try.
let isTryingAgain = false;
function mayTryAgain(cause) {
  if ("live" in body.dataset || !cause.startsWith("RuntimeError")) return false;
  return ifAllowed(() => {
    if (sessionStorage.getItem(CRASHED)) return false;
    sessionStorage.setItem(CRASHED, "yes");
    return true;
  });
}

function fail(cause) {
  if (isTryingAgain) return;
  isTryingAgain = mayTryAgain(cause);
  if (isTryingAgain) return location.reload();
  console.error(cause);
  part("failed").open || part("failed").showModal();
}

const manager = new Manager(part("widgets"), (message) => callAfresh("receive", message));
let unopened = 0; // pages that Python has been asked for

function openPage(...place) {
  unopened += 1;
  callAfresh("open", root, ...place);
}

let hasAskedToKeep = false;
let askedAt = null;
let stoppable = "";
const requests = {
  message: ({ message }) => manager.receive(message.buffer),
  progress: ({ share }) => (progress.value = share),
  async opened() {
    unopened -= 1;
    await manager.caughtUp;
    if (!unopened && !("live" in body.dataset)) takeOver();
  },
  put,
  visit({ pupil }) {
    notePupil(pupil);
    if (!pupil || hasAskedToKeep) return;
    hasAskedToKeep = true;
    askForLastingStorage((isRefused) => call("note_storage_refused", isRefused));
  },
  async change_language({ code, is_chosen }) {
    if (code === document.documentElement.lang && !is_chosen) return; // Python lacks it, and would again
    if (!(await keepLanguage(code))) return is_chosen && requests.missing();
    if (is_chosen) ifAllowed(() => sessionStorage.setItem(CHOSEN, "yes"));
    location.reload();
  },
  offer_stop(request) {
    stoppable = request.stoppable;
    part("stop").hidden = !stoppable;
  },
  async keep_lesson_file({ key, text, dropped }) {
    await (await import("./lesson_files.js")).keep(key, text, dropped);
    history.pushState(null, "", `?file=${key}`);
    dispatchEvent(new PopStateEvent("popstate"));
  },
  find_lesson_file: async ({ key }) => callAfresh("take_lesson_file", key, await (await import("./lesson_files.js")).find(key)),
  answer: () => (part("busy").hidden = !(askedAt = null)),
  missing: () => part("missing").open || part("missing").showModal(),
  failed: ({ cause }) => fail(cause),
};
worker.onmessage = ({ data }) => requests[data.do](data);
worker.onerror = ({ message }) => fail(message ?? "Python could not be started");

setInterval(() => {
  if (askedAt === null) callAfresh("answer", (askedAt = performance.now()));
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
  const page = new DOMParser().parseFromString(await (await fetch(inThisLanguage(root, address))).text(), "text/html");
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
if (typing) callAfresh("take_typing", typing, lastPagesPupil, location.search);

if (takeFromLastPage(CHOSEN)) call("note_language_chosen");

let isFirst = true;
followLinks(root, pages, (path, screen) => {
  openPage(path, screen, takeFromLastPage(STOPPED), isFirst ? returningPupil : "", location.search);
  body.toggleAttribute("data-later-screen", Number(screen) > 1 || new URLSearchParams(location.search).has("homework"));
  if (!isFirst && !("live" in body.dataset)) showWordsOf(location.href);
  isFirst = false;
});

ifAllowed(() => sessionStorage && keepTypingAcrossReloads());
whenLeftAlone(() => callAfresh("end_visit"));

// The live page takes over from the plain one, without moving what is being read.
function takeOver() {
  body.style.minHeight = `${part("preview").offsetHeight}px`;
  body.dataset.live = "";
  ifAllowed(() => sessionStorage.removeItem(CRASHED));
  part("preview").remove();
  setTimeout(() => (body.style.minHeight = ""), 1000);
  setTimeout(keepForOffline, 1500); // by when a board has been drawn
}

async function keepForOffline() {
  try {
    await navigator.serviceWorker.register(`${root}service-worker.js`);
    await keepLanguageOffline();
    body.dataset.offlineReady = "";
  } catch {
    // Plain HTTP, or a private window. Everything else still works.
  }
}

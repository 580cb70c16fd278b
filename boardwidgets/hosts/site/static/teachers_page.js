// The mark book's page. It opens the teacher's folder in Python, and closes it when they have gone.

import { Manager } from "../widgets/manager.js";
import { addPassphrase, chooseFolder, closeGate, showStep } from "./gate.js";
import { keepLanguage, keepLanguageOffline } from "./language.js";
import { whenLeftAlone } from "./visit.js";

const part = (name) => document.getElementById(`bw-${name}`);
const site = new URL("../../../", import.meta.url).href;
const worker = window.pythonWorker;
const body = document.body;
const otherTabs = new BroadcastChannel("boardwidgets-teachers-folders");
let hasStopped = false;

// Nothing of the mark book stays on the screen, or in memory.
function stop(dialog) {
  if (hasStopped) return;
  hasStopped = true;
  worker.terminate();
  part("widgets").replaceChildren();
  body.dataset.live = "";
  closeGate();
  if (dialog) part(dialog).showModal();
}

function fail(cause) {
  console.error(cause);
  stop("failed");
}

function lock() {
  stop();
  location.reload();
}

const awaited = [];
function ask(...request) {
  return new Promise((resolve, reject) => worker.postMessage(["ask", awaited.push({ resolve, reject }) - 1, ...request]));
}

const manager = new Manager(part("widgets"), (message) => worker.postMessage(["receive", message]));
const requests = {
  async message({ message }) {
    manager.receive(message.buffer);
    if ("live" in body.dataset) return;
    await manager.caughtUp;
    body.dataset.live = "";
    closeGate();
  },
  progress: ({ share }) => (part("progress").value = share),
  reply({ number, result, fault }) {
    if (fault) awaited[number].reject(fault);
    else awaited[number].resolve(result);
    delete awaited[number];
  },
  kept: ({ isKept }) => (part("not-kept").hidden = isKept),
  change_language: async ({ code }) => (await keepLanguage(code)) ? lock() : stop("missing"),
  taken_over: () => stop("taken-over"),
  missing: () => stop("missing"),
  failed: ({ cause }) => fail(cause),
};
worker.onmessage = ({ data }) => requests[data.do](data);
worker.onerror = ({ message }) => fail(message ?? "Python could not be started");
for (const button of document.querySelectorAll("body > dialog:not(#bw-gate) button")) button.onclick = () => location.reload();

window.boardwidgetsCarrier = {
  upload: (address, file) => ask("upload", address, file),
  download: (address) => ask("download", address),
};

// A file that is dropped anywhere would otherwise replace the page.
const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
// The shelf of lessons takes them while it is showing, and the editor takes none.
const dropTarget = () => [part("open-lesson"), part("takes-drops")].find((each) => each?.parentElement.getClientRects().length);
addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  body.toggleAttribute("data-dropping", Boolean(dropTarget()));
});
addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || delete body.dataset.dropping);
addEventListener("drop", (event) => {
  delete body.dataset.dropping;
  if (!hasFiles(event) || event.defaultPrevented) return;
  event.preventDefault();
  const target = dropTarget();
  target?.dispatchEvent(new Event("pointerdown", { bubbles: true })); // so the widget knows that it is in use
  target?.dispatchEvent(new CustomEvent("bw-dropped", { bubbles: true, detail: [...event.dataTransfer.files] }));
});

addEventListener("click", async ({ target }) => {
  if (target.closest("#bw-lock-book")) lock();
  if (target.closest("#bw-add-lock")) body.toggleAttribute("data-has-lock", await addPassphrase((...locking) => ask("lock", ...locking)));
});

addEventListener("beforeunload", (event) => !part("not-kept").hidden && event.preventDefault());
whenLeftAlone(() => "hasLock" in body.dataset && part("not-kept").hidden && lock());
// The Back button must not find it open.
addEventListener("pagehide", () => stop());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

async function open() {
  let folder;
  try {
    folder = await chooseFolder();
  } catch {
    return showStep("no-storage");
  }
  showStep("waiting");
  body.toggleAttribute("data-has-lock", Boolean(folder.key));
  await ask("open_book", site, folder.id, folder.key);
  // The vault already refuses the other tab's writes. This only tells it sooner.
  otherTabs.postMessage(folder.id);
  otherTabs.onmessage = ({ data }) => data === folder.id && stop("taken-over");
  navigator.serviceWorker?.register(`${site}service-worker.js`).then(keepLanguageOffline).catch(() => {}); // a private window refuses
}
open().catch(fail);

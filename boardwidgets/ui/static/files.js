// Files in, files out, and pages to the printer.

import { _ } from "./language.js";
import { redrawn } from "./pictures.js";
import { request } from "./settling.js";

const PIECE = 1_000_000; // the most that transfer_handlers.py takes at once
const isBook = async (file) => (await file.slice(0, 15).text()) === "SQLite format 3";

// Browsers allow copying, and choosing a file, only during the tap. So neither waits for Python.
export function letCopy({ root, listen }) {
  listen(root, "click", ({ target }) => {
    const button = target.closest('[data-command="copy"]');
    if (!button) return;
    button.parentElement.querySelector("input").select();
    document.execCommand("copy"); // the newer clipboard is missing on a hub without HTTPS
  });
}

export function takeFiles(model, el) {
  const sendTo = (taker) => async (file) => {
    // A mark book is too big for a message. If it stops arriving, the server says so.
    if (taker.dataset.books && (await isBook(file))) return upload(taker.dataset.books, file).catch(() => {});
    if ("picture" in taker.dataset) file = await redrawn(file);
    // One byte over the limit is enough for Python to refuse the file.
    const content = await file.slice(0, model.get("largest_file") + 1).arrayBuffer();
    request(model, { file: taker.dataset.fileAction, called: file.name ?? "" }, [content]);
  };
  el.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-file-action]");
    if (button) pickFile(sendTo(button), "many" in button.dataset, "picture" in button.dataset ? "image/*" : "");
  });
  // The page says which files have been dropped on it.
  el.addEventListener("bw-dropped", async ({ target, detail: files }) => {
    for (const file of files) await sendTo(target)(file);
  });
  // A box of one line would run a spreadsheet's cells together, so they go as a file does.
  el.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text/plain");
    const taker = event.target.closest("[data-file-action]");
    if (!taker || !/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    sendTo(taker)(new Blob([text]));
  });
}

function pickFile(use, multiple, accept) {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple, accept });
  picker.onchange = async () => {
    for (const file of picker.files) await use(file);
  };
  pickFile.open = picker; // keeps it alive while its dialog is open
  picker.click();
}

// The website has no server, so its page has a carrier that takes a big file to Python, and brings one back.
export async function upload(address, file) {
  if (window.boardwidgetsCarrier) return window.boardwidgetsCarrier.upload(address, file);
  for (let start = 0; start < file.size; start += PIECE) {
    const body = file.slice(start, start + PIECE);
    const answer = await fetch(`${address}?start=${start}&size=${file.size}`, { method: "PUT", body });
    if (!(await answer.json()).wanted) return;
  }
}

function saveAs(name, href) {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export async function downloadFrom(name, address) {
  if (window.boardwidgetsCarrier) download(name, await window.boardwidgetsCarrier.download(address));
  else saveAs(name, address);
}

export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  saveAs(name, href);
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Chromium shares only the kinds of file on a list of its own, which has plain text and no JSON.
const textFile = (name, text) => new File([text], name, { type: "text/plain" });

export function noteSharing() {
  const canShare = navigator.canShare?.({ files: [textFile("work.txt", "work")] });
  document.documentElement.toggleAttribute("data-bw-can-share", Boolean(canShare));
}

export async function share(name, text) {
  try {
    await navigator.share({ files: [textFile(name, text)] });
  } catch (error) {
    // These two mean that the user has closed the sheet, or that it is open already.
    if (!["AbortError", "InvalidStateError"].includes(error.name)) download(name, text);
  }
}

export function printPage(html) {
  document.querySelector(".bw-print-frame")?.remove();
  const frame = document.createElement("iframe");
  Object.assign(frame, { className: "bw-print-frame", title: _("The page to print"), srcdoc: html });
  frame.onload = () => frame.contentWindow.print();
  document.body.append(frame);
}

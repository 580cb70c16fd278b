// What stands before the mark book: choosing a passphrase, or giving it. It needs no Python.

import "./language.js"; // which replaces the gate with its translation
import { keyFrom, random } from "../ui/browser_copies.js";
import { addFolder, allFolders, fits, isTooNew, lockFor } from "./vault.js";

const gate = document.getElementById("bw-gate");
const form = gate.querySelector("form");
const box = form.elements.passphrase;
const canLock = Boolean(crypto.subtle); // which plain HTTP lacks

// A stray space, or another keyboard's accents, must not lock the teacher out.
const tidy = (typed) => typed.normalize("NFKC").trim().replace(/\s+/g, " ");

// An element is shown at the steps that it names.
export function showStep(step) {
  gate.dataset.step = step;
  for (const part of gate.querySelectorAll("[data-steps]")) part.hidden = !part.dataset.steps.split(" ").includes(step);
  box.value = "";
  complain("");
  gate.open || gate.showModal();
  box.focus();
}

export const closeGate = () => gate.close();

function complain(trouble) {
  const words = trouble && gate.querySelector(`template[data-trouble="${trouble}"]`).content.textContent;
  gate.querySelector("[role=alert]").textContent = words;
  if (trouble) box.select();
}

// Resolves with the first answer that `use` accepts. It is given the name of a button, and what was typed.
function untilAccepted(use) {
  return new Promise((resolve, reject) => {
    let isBusy = false;
    form.onsubmit = async (event) => {
      event.preventDefault();
      if (isBusy) return;
      isBusy = true;
      form.ariaBusy = "true";
      const answer = await use(event.submitter?.value ?? "passphrase", tidy(box.value)).catch(reject);
      isBusy = false;
      form.ariaBusy = "false";
      if (answer === undefined) return;
      form.onsubmit = (later) => later.preventDefault();
      resolve(answer);
    };
  });
}

async function folderOpenedBy(passphrase) {
  for (const folder of (await allFolders()).filter((each) => each.lock)) {
    const key = await keyFrom(passphrase, folder.lock.salt);
    if (await fits(key, folder)) return { id: folder.id, key };
  }
}

async function newLock(passphrase) {
  if (passphrase.length < Number(box.dataset.shortest)) return complain("short");
  const salt = random(16);
  const key = await keyFrom(passphrase, salt);
  return { key, lock: await lockFor(key, salt) };
}

// Even a folder with no lock waits for a tap, since whoever made it may not be who is here now.
function firstStepFor(folders) {
  if (!canLock) return "no-locks";
  if (!folders.length) return "first";
  return folders.some((each) => each.lock) ? "open" : "unlocked";
}

// Resolves with a folder's id, and its key if it has one.
export async function chooseFolder() {
  const folders = await allFolders();
  if (folders.some(isTooNew)) return new Promise(() => showStep("too-new"));
  gate.toggleAttribute("data-has-plain", folders.some((each) => !each.lock));
  const firstStep = firstStepFor(folders);
  showStep(firstStep);
  return untilAccepted(async (button, passphrase) => {
    if (button === "plain") return { id: await addFolder() };
    if (button === "another") return showStep("another");
    if (button === "back") return showStep(firstStep);
    const known = await folderOpenedBy(passphrase);
    if (known) return known;
    if (gate.dataset.step === "open") return complain("wrong");
    const locking = await newLock(passphrase);
    return locking && { id: await addFolder(locking.lock), key: locking.key };
  });
}

// `lockWith` says whether it could store the folder under a key and its lock. Resolves with whether it did.
export async function addPassphrase(lockWith) {
  showStep("add");
  const isLocked = await untilAccepted(async (button, passphrase) => {
    if (button === "cancel") return false;
    if (await folderOpenedBy(passphrase)) return complain("taken");
    const locking = await newLock(passphrase);
    if (locking) return (await lockWith(locking.key, locking.lock)) || complain("not-kept");
  });
  closeGate();
  return isLocked;
}

// Escape would otherwise leave an empty page.
gate.addEventListener("cancel", (event) => gate.dataset.step === "add" || event.preventDefault());
gate.addEventListener("close", () => "live" in document.body.dataset || gate.showModal());

// Keeps locked copies of a mark book in the browser. backup.py is the other end.
// Any other repository on Binder can read this database, so the passphrase is never stored.

import { upload } from "./files.js";
import { busyUntil, deliver } from "./settling.js";

const STORE = "copies";
const VERSION = 2; // a copy with no version is plain, from the first release
const KEY_STRETCHING = { name: "PBKDF2", hash: "SHA-256", iterations: 600_000 };

export const random = (length) => crypto.getRandomValues(new Uint8Array(length));
const isPlain = (copy) => copy.version === undefined;

export async function keyFrom(passphrase, salt) {
  const typed = new TextEncoder().encode(passphrase);
  const material = await crypto.subtle.importKey("raw", typed, "PBKDF2", false, ["deriveKey"]);
  const cipher = { name: "AES-GCM", length: 256 };
  return crypto.subtle.deriveKey({ ...KEY_STRETCHING, salt }, material, cipher, false, ["encrypt", "decrypt"]);
}

async function locked(session, passphrase, stream) {
  const salt = random(16);
  const iv = random(12);
  const zipped = await new Response(stream.pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const bytes = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, await keyFrom(passphrase, salt), zipped);
  return { session, version: VERSION, at: Date.now(), salt, iv, bytes: new Blob([bytes]) };
}

// Returns null for the wrong passphrase.
async function unlocked(copy, passphrase) {
  if (isPlain(copy)) return new Blob([copy.bytes]);
  const key = await keyFrom(passphrase, copy.salt);
  const bytes = await copy.bytes.arrayBuffer();
  const zipped = await crypto.subtle.decrypt({ name: "AES-GCM", iv: copy.iv }, key, bytes).catch(() => null);
  return zipped && new Response(new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

function described(copy) {
  if (isPlain(copy)) return { about: String(copy.about), is_locked: false };
  const style = { dateStyle: "medium", timeStyle: "short" };
  return { about: new Date(copy.at).toLocaleString([], style), is_locked: true };
}

function openDatabase(name) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "session" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
}

export function render({ model }) {
  let database;
  let told;

  // All of the work is kept, or none. Returns the result of the request that it returns.
  async function inStore(work) {
    database ??= await openDatabase(model.get("name"));
    const transaction = database.transaction(STORE, "readwrite");
    const request = work(transaction.objectStore(STORE));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
    });
  }
  const everyCopy = () => inStore((store) => store.getAll());

  const requests = {
    list() {},
    async lock({ passphrase }) {
      navigator.storage?.persist?.(); // or a browser that is short of room may clear it
      for (const { session, bytes } of (await everyCopy()).filter(isPlain)) {
        const copy = await locked(session, passphrase, new Blob([bytes]).stream());
        await inStore((store) => store.put(copy));
      }
    },
    async put({ session, passphrase, address, replaces }) {
      const answer = await fetch(address);
      if (!answer.ok) throw new Error(answer.statusText);
      const copy = await locked(session, passphrase, answer.body);
      await inStore((store) => {
        for (const earlier of replaces) store.delete(earlier);
        return store.put(copy);
      });
      model.send({ kept: true });
    },
    async get({ session, passphrase, address }) {
      const copy = await inStore((store) => store.get(session));
      if (!copy) return;
      if (copy.version > VERSION) return model.send({ newer: true });
      const book = await unlocked(copy, passphrase);
      if (!book) return model.send({ wrong: true });
      if (!isPlain(copy)) model.send({ opened_with: passphrase });
      await upload(address, book);
    },
    drop: ({ session }) => inStore((store) => store.delete(session)),
  };

  async function carryOut(request) {
    await requests[request.do](request);
    const found = Object.fromEntries((await everyCopy()).map((copy) => [copy.session, described(copy)]));
    if (told !== JSON.stringify(found)) await deliver(model, { found });
    told = JSON.stringify(found);
  }
  // One at a time, so that a slow copy cannot bring back what has since been erased.
  let queue = Promise.resolve();
  function enqueue(request) {
    queue = queue.then(() => carryOut(request)).catch(() => model.send({ failed: request.do }));
  }
  model.on("msg:custom", enqueue);
  enqueue({ do: "list" });
  busyUntil(queue);
}

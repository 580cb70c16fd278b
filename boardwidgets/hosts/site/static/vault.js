// A teacher's folder, as the browser keeps it: in IndexedDB, and encrypted if it has a passphrase.
// Each passphrase has a folder of its own, so nobody who lacks one ever needs to erase another's work.

import { inDatabase, resultOf } from "./database.js";

const VERSION = 1;
const PROOF = new TextEncoder().encode("boardwidgets");

export class TakenOverError extends Error {}

const random = (length) => crypto.getRandomValues(new Uint8Array(length));
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const filesOf = (id) => IDBKeyRange.bound([id], [id, []]);
const inStores = (work) => inDatabase("boardwidgets-teachers-folders", { folders: "id", files: ["folder", "path"] }, work);

async function sealed(key, bytes) {
  if (!key) return { bytes };
  const iv = random(12);
  return { iv, bytes: await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, bytes) };
}

async function unsealed(key, { iv, bytes }) {
  return new Uint8Array(iv ? await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, bytes) : bytes);
}

export const allFolders = () => inStores((folders) => resultOf(folders.getAll()));
export const isTooNew = (folder) => folder.version > VERSION;
export const fits = (key, folder) => unsealed(key, folder.lock.proof).then(Boolean, () => false);

// What a folder stores of its passphrase: enough to tell whether a key is the right one.
export const lockFor = async (key, salt) => ({ salt, proof: await sealed(key, PROOF) });

// A browser has at most one with no lock.
export function addFolder(lock = null) {
  return inStores(async (folders) => {
    const plain = !lock && (await resultOf(folders.getAll())).find((each) => !each.lock);
    return plain ? plain.id : resultOf(folders.add({ id: newId(), version: VERSION, lock }));
  });
}

// One tab's hold on a folder. The latest tab to read it is the only one that can write to it.
export class Vault {
  #id;
  #key;
  #holder = newId();

  constructor(id, key) {
    this.#id = id;
    this.#key = key;
  }

  // Returns each file's path and bytes.
  async takeOver() {
    const stored = await inStores(async (folders, files) => {
      const folder = await resultOf(folders.get(this.#id));
      if (folder.lock && !this.#key) throw new TakenOverError(); // another tab has just locked it
      folders.put({ ...folder, holder: this.#holder });
      return resultOf(files.getAll(filesOf(this.#id)));
    });
    return Promise.all(stored.map(async (file) => [file.path, await unsealed(this.#key, file)]));
  }

  // `changes` has each file's path, and its bytes or null. With a new lock, it must have every file.
  async write(changes, { key, lock } = { key: this.#key }) {
    const ready = await Promise.all(changes.map(async ([path, bytes]) => [path, bytes && (await sealed(key, bytes))]));
    await inStores(async (folders, files) => {
      const folder = await resultOf(folders.get(this.#id));
      if (folder?.holder !== this.#holder) throw new TakenOverError();
      if (lock) folders.put({ ...folder, lock });
      for (const [path, content] of ready) {
        if (content) files.put({ folder: this.#id, path, ...content });
        else files.delete([this.#id, path]);
      }
    });
    this.#key = key;
  }
}

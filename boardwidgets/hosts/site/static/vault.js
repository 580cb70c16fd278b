// A teacher's folder, as the browser keeps it: in IndexedDB, and encrypted if it has a passphrase.
// Each passphrase has a folder of its own, so nobody who lacks one ever needs to erase another's work.

const DATABASE = "boardwidgets-teachers-folders";
const VERSION = 1;
const PROOF = new TextEncoder().encode("boardwidgets");

export class TakenOverError extends Error {}

const random = (length) => crypto.getRandomValues(new Uint8Array(length));
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const filesOf = (id) => IDBKeyRange.bound([id], [id, []]);
const resultOf = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

// All of the work is kept, or none. Safari drops idle connections, so each piece of work has its own.
async function inStores(work) {
  const opening = indexedDB.open(DATABASE, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("folders", { keyPath: "id" });
    opening.result.createObjectStore("files", { keyPath: ["folder", "path"] });
  };
  const database = await resultOf(opening);
  const transaction = database.transaction(["folders", "files"], "readwrite", { durability: "strict" });
  const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = ({ type }) => resolve(type)));
  try {
    const result = await work(transaction.objectStore("folders"), transaction.objectStore("files"));
    if ((await ended) === "abort") throw transaction.error;
    return result;
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
    throw error;
  } finally {
    database.close();
  }
}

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

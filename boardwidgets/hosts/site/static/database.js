// IndexedDB, with promises.

export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

// `keyPaths` has each store's, by its name. The work is given those stores, and all of it is kept, or none.
// Safari drops idle connections, so each piece of work has its own.
export async function inDatabase(name, keyPaths, work) {
  const stores = Object.keys(keyPaths);
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => stores.forEach((store) => opening.result.createObjectStore(store, { keyPath: keyPaths[store] }));
  const database = await resultOf(opening);
  const transaction = database.transaction(stores, "readwrite", { durability: "strict" });
  const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = ({ type }) => resolve(type)));
  try {
    const result = await work(...stores.map((store) => transaction.objectStore(store)));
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

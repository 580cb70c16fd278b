// Keeps copies of a mark book in the browser. backup.py is the other end.

const STORE = "copies";
const result = (request) =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));

export function render({ model }) {
  const opened = (async () => {
    const opening = indexedDB.open(model.get("name"), 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "session" });
    return result(opening);
  })();
  let told;

  async function carryOut({ do: request, session, about, replaces }, [bytes] = []) {
    const store = (await opened).transaction(STORE, "readwrite").objectStore(STORE);
    store.transaction.onabort = () => model.send({ failed: true });
    if (request === "get") return model.send({ copy: session }, undefined, [(await result(store.get(session))).bytes]);
    if (request === "put") store.put({ session, about, bytes: new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength).slice().buffer });
    if (request === "drop" || replaces) store.delete(replaces || session);
    const found = Object.fromEntries((await result(store.getAll())).map((copy) => [copy.session, copy.about]));
    if (told !== (told = JSON.stringify(found))) model.send({ found });
  }
  const attempt = (...given) => carryOut(...given).catch(() => model.send({ failed: true }));
  model.on("msg:custom", attempt);
  attempt({});
}

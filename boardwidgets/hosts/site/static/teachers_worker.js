// The worker's side of the mark book: it joins Python to the browser's storage, and carries big files.

import { KeptFolder } from "./kept_folder.js";
import { TakenOverError, Vault } from "./vault.js";

const PIECE = 1_000_000;
const never = new Promise(() => {});

// Returns what the page can call.
export function teachersApp(pyodide, home, post, tell) {
  const start = pyodide.pyimport("boardwidgets.hosts.site.teacher.start");
  start.prepare(home);
  const root = `${home}/teachers-folder`;
  let folder;
  let app;

  function giveWay(error) {
    if (!(error instanceof TakenOverError)) throw error;
    tell("taken_over");
    return never;
  }

  // Resolves with whether it could. If not, the next message tries again.
  const keep = (locking) => folder.keep(locking).catch(giveWay).then(() => true, () => false);

  const requests = {
    async open_book(site, id, key) {
      folder = new KeptFolder(pyodide.FS, root, new Vault(id, key));
      await folder.load().catch(giveWay);
      app = start.open_book(root, site, post, async () => tell("kept", { isKept: await keep() }), (code) => tell("change_language", { code }));
    },
    lock: (key, lock) => keep({ key, lock }),
    async upload(address, file) {
      for (let at = 0; at < file.size; at += PIECE) {
        const piece = new Uint8Array(await file.slice(at, at + PIECE).arrayBuffer());
        if (!app.take_piece(address, at, file.size, piece)) return;
      }
    },
    download(address) {
      const content = app.give_file(address);
      const bytes = content.toJs();
      content.destroy();
      return bytes;
    },
  };

  return {
    receive: (message) => app.receive(message),
    async ask(number, request, ...details) {
      try {
        tell("reply", { number, result: await requests[request](...details) });
      } catch (error) {
        tell("reply", { number, fault: String(error) });
      }
    },
  };
}

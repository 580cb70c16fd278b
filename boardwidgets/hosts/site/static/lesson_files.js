// The lesson files that pupils have opened here. If the browser keeps none, a pupil opens theirs again.

import { inDatabase, resultOf } from "./database.js";

const inStore = (work) => inDatabase("boardwidgets-lesson-files", { files: "key" }, work).catch(() => undefined);

export function keep(key, text, dropped) {
  return inStore((files) => {
    for (const old of dropped) files.delete(old);
    files.put({ key, text });
  });
}

export const find = async (key) => (await inStore((files) => resultOf(files.get(key))))?.text ?? "";

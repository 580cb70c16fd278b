// Keeps the end of the page's address in step with Python, so that links, Back and a reload work.

import { request } from "./settling.js";

export function render({ model }) {
  const tell = () => request(model, { fragment: location.hash.slice(1) });
  model.on("msg:custom", ({ fragment, replaces }) => {
    const address = location.pathname + location.search + (fragment && `#${fragment}`);
    history[replaces ? "replaceState" : "pushState"](null, "", address);
  });
  addEventListener("hashchange", tell);
  tell();
  return () => removeEventListener("hashchange", tell);
}

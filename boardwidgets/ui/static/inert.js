// Makes the box that it is in only something to look at: no tap or key reaches it.

import { later } from "./settling.js";

export async function render({ el }) {
  // The view may be drawn before it is put inside its box.
  while (!el.parentElement?.parentElement) await later(20);
  el.parentElement.inert = true;
  el.parentElement.parentElement.tabIndex = 0; // so that the keyboard can still scroll it
}

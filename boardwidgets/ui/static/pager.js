// The bar under a lesson. When the screen changes, it takes the view and the keyboard to the top.

import { render as renderPanel } from "./panel.js";

export function render({ model, el }) {
  let showing = null;
  el.addEventListener("bw-drawn", () => {
    const { screen, title, address } = el.firstElementChild?.dataset ?? {};
    if (title) document.title = title;
    if (address) history.replaceState(null, "", `?screen=${address}${location.hash}`);
    if (showing && screen !== showing) {
      window.boardwidgetsArrival?.release();
      const lesson = el.closest(".bw-lesson");
      lesson.tabIndex = -1;
      lesson.focus({ preventScroll: true });
      lesson.scrollIntoView();
    }
    showing = screen;
  });
  renderPanel({ model, el });
  model.send({ do: ["drawn"] });
}

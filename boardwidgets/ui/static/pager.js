// The bar under a lesson. When the screen changes, it takes the view and the keyboard to the top.

import { bookmarkedScreen, keepBookmark } from "./bookmark.js";
import { ensureDock } from "./dock.js";
import { render as renderPanel } from "./panel.js";
import { busyUntil, deliver, request } from "./settling.js";

// The rest of the address may say which homework this is.
function putInAddress(screen) {
  const query = new URLSearchParams(location.search);
  query.set("screen", screen);
  history.replaceState(null, "", `?${query}${location.hash}`);
}

export function render({ model, el }) {
  let showing = null;
  el.addEventListener("bw-drawn", () => {
    const { screen, title, address, bookmark } = el.firstElementChild?.dataset ?? {};
    const leftAt = bookmark && !showing && bookmarkedScreen(bookmark);
    if (leftAt) request(model, { do: ["go", leftAt] });
    else if (bookmark) keepBookmark(bookmark, address - 1);
    if (title) document.title = title;
    if (address) putInAddress(address);
    if (showing && screen !== showing) {
      window.boardwidgetsArrival?.release();
      window.speechSynthesis?.cancel();
      const lesson = el.closest(".bw-lesson");
      lesson.tabIndex = -1;
      lesson.focus({ preventScroll: true });
      lesson.scrollIntoView();
    }
    showing = screen;
    setTimeout(ensureDock, 0, el); // by when it is on the page
  });
  renderPanel({ model, el });
  busyUntil(deliver(model, { do: ["drawn"] }));
}

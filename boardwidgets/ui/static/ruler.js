// Tells a chart how much room it has, so that it is drawn to fit and its writing is not shrunk.

import { interval } from "./intervals.js";
import { busyUntil, deliver } from "./settling.js";

export function render({ model, el }) {
  let end;
  const ended = new Promise((resolve) => (end = resolve));
  function measure() {
    const { clientWidth: width, clientHeight: height } = el;
    // Two canvas pixels to each on the page shrink smoothly; more than that looks jagged.
    const pixels = Math.round(width * Math.max(2, devicePixelRatio));
    if (!width || !height) return;
    const done = deliver(model, { do: ["resize", width, height, pixels] });
    // A chart whose kernel has stopped gets no answer, and is then replaced.
    busyUntil(Promise.race([done, ended]), interval("patience"));
  }
  let measuring;
  const sizes = new ResizeObserver(() => {
    clearTimeout(measuring);
    measuring = setTimeout(measure, interval("resize"));
  });
  sizes.observe(el);
  return () => {
    clearTimeout(measuring);
    sizes.disconnect();
    end();
  };
}

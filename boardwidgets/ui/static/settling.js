// Says when the page has settled: Python has dealt with all that was sent, and the result is drawn.
//
// Until then the page's root has `data-busy`. On settling, the window gets a "bw-settled" event.

import { interval } from "./intervals.js";

// The second is what a box of ipywidgets holds in the place of a child that is not ready.
const UNDRAWN = '.bw-scripted:not([data-drawn]), .widget-box > div[class="lm-Widget"]';
const jobs = (window.boardwidgetsJobs ??= new Set()); // each kernel brings its own copy of this file

export const later = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));

// Counts the page as busy until a promise has ended and all widgets are drawn, or until giving up.
export async function busyUntil(job, longest = interval("giveUp")) {
  jobs.add(job);
  document.documentElement.dataset.busy = "";
  const deadline = performance.now() + longest;
  let timer;
  await Promise.race([job.catch(console.error), new Promise((resolve) => (timer = setTimeout(resolve, longest)))]);
  clearTimeout(timer);
  await later();
  while (document.querySelector(UNDRAWN) && performance.now() < deadline) await new Promise(requestAnimationFrame);
  jobs.delete(job);
  if (jobs.size) return;
  delete document.documentElement.dataset.busy;
  dispatchEvent(new Event("bw-settled"));
}

export function whenSettled(action) {
  addEventListener("bw-settled", action, { once: true });
  busyUntil(Promise.resolve());
}

// Resolves when Python has dealt with this message, and so with all before it.
export function deliver(model, message, buffers = []) {
  return new Promise((resolve) => {
    const status = ({ content }) => content.execution_state === "idle" && resolve();
    try {
      model.send(message, { iopub: { status } }, buffers);
    } catch {
      // The kernel has stopped, which the missing answer will show.
    }
  });
}

// Sends what a user has asked for. The page is busy until it is done, or until patience runs out.
// Resolves when it is done.
export function request(model, message, buffers) {
  const done = deliver(model, message, buffers);
  busyUntil(done, interval("patience"));
  return done;
}

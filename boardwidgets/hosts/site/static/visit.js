// One pupil's time at a lesson. It outlasts a reload, but not a long wait with nobody there.

import { ifAllowed, PREFIX } from "./entries.js";

const KEY = `${PREFIX}visit`;
const LONGEST_WAIT_MS = 15 * 60_000;

const last = ifAllowed(() => JSON.parse(sessionStorage.getItem(KEY)));
const isRecent = (time) => Date.now() - time < LONGEST_WAIT_MS;
const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
let pupil = "";
let touchedAt = Date.now();

export const lastPagesPupil = last?.pupil ?? "";
export const returningPupil = isReload && isRecent(last?.touchedAt) ? lastPagesPupil : "";

function keep() {
  ifAllowed(() => sessionStorage.setItem(KEY, JSON.stringify({ pupil, touchedAt })));
}

export function notePupil(id) {
  pupil = id;
  keep();
}

export function whenLeftAlone(action) {
  function look() {
    if (isRecent(touchedAt)) return;
    touchedAt = Date.now();
    action();
  }
  function touch() {
    look(); // a tablet that was asleep has run no timers
    touchedAt = Date.now();
    if (pupil) keep();
  }
  for (const name of ["pointerdown", "keydown", "click"]) addEventListener(name, touch, true);
  setInterval(look, 1000);
}

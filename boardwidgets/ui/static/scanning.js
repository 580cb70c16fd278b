// Lets one switch or two work any control. A switch is heard as Space or Enter.
//
// With one, a highlight steps along by itself and either key chooses. With two, Space steps and
// Enter chooses. What the game is waiting for comes first, and everything else is one group.
import { interval } from "./intervals.js";
import { _ } from "./language.js";
import { preferences } from "./preferences.js";
import { asSpoken } from "./reading.js";
import { languageOf, utter } from "./speech.js";
import { spellInto } from "./speller.js";
import { TEXT_BOX, isInView } from "./view.js";

const CONTROLS = "button, select, summary, textarea, input:not([readonly]), a[href]";
const NOT_FOR_SWITCHES = '[aria-disabled="true"], [aria-hidden="true"], :disabled, [data-command="hold"]:not([data-for-switches]), .bw-top :not([data-for-switches] *)';
const LONGEST_ROW = 8;
const LOOK_MS = 100;
const PATIENCE_MS = 8000; // for a move to end, before the other controls are offered

let wanted = null; // the part that a widget last asked for input in
let emptySince = 0;
let path = [0]; // the highlight's place at each depth
let steppedAt = 0;
let chosenAt = -Infinity;
let lastSeen = "";
let isTyping = false;

const controlsIn = (part) =>
  [part, ...part.querySelectorAll(CONTROLS)].filter(
    (each) => each.matches(CONTROLS) && !each.matches(NOT_FOR_SWITCHES) && each.offsetParent && getComputedStyle(each).visibility === "visible",
  );
const nameOf = (control) => control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent;

function scope() {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (dialog) return dialog.matches(".bw-confirm, .bw-speller") ? dialog : null;
  const inView = [...document.querySelectorAll(".bw-game")].filter((each) => each.offsetParent && isInView(each));
  const inUse = inView.find((each) => each.contains(document.activeElement));
  return document.querySelector("[data-filling]") ?? document.querySelector(".bw-lesson") ?? inUse ?? inView[0];
}

function grouped(controls) {
  if (controls.length <= LONGEST_ROW) return controls;
  const size = Math.ceil(Math.sqrt(controls.length));
  return Array.from({ length: Math.ceil(controls.length / size) }, (_, at) => grouped(controls.slice(at * size, (at + 1) * size)));
}

// Returns what to step through. Each is a control, or a list of the same kind.
function choices() {
  const part = scope();
  if (!part) return [];
  const isAtTop = (control) => Number(control.matches(".bw-top *"));
  const english = part.matches("dialog, .bw-lesson, [data-filling]") ? [] : document.querySelectorAll("body > .bw-dock .bw-english"); // JupyterLab's
  const all = [...controlsIn(part), ...english].sort((one, other) => isAtTop(one) - isAtTop(other)); // the task comes first
  const rows = [...part.querySelectorAll("[data-scan-row]")];
  if (rows.length) return rows.map(controlsIn);
  const lead = (part.contains(wanted) && wanted.offsetParent ? wanted : null) ?? all.find((each) => each.matches(".bw-roll, .bw-taps > :only-child"));
  if (!lead) return grouped(all);
  const first = controlsIn(lead);
  if (first.length) emptySince = performance.now();
  else return performance.now() - emptySince < PATIENCE_MS ? [] : grouped(all);
  const after = first.findIndex((each) => each.value === lead.dataset.anchor) + 1;
  const leading = after ? first.slice(after, after + 6) : first;
  const rest = all.filter((each) => !leading.includes(each));
  return [...grouped(leading), ...(rest.length ? [grouped(rest)] : [])];
}

const itemAt = (tree, places) => places.reduce((item, place) => item?.[place], tree);

function goTo(places) {
  path = places;
  steppedAt = performance.now();
}

function step() {
  const next = [...path.slice(0, -1), path.at(-1) + 1];
  goTo(itemAt(choices(), next) ? next : [0]);
}

function choose() {
  let item = itemAt(choices(), path);
  if (!item || performance.now() - chosenAt < interval("doubleTap")) return;
  chosenAt = performance.now();
  if (Array.isArray(item) && item.length > 1) return goTo([...path, 0]);
  item = [item].flat(Infinity)[0];
  item.focus({ preventScroll: true });
  if (item.matches("select")) {
    item.selectedIndex = (item.selectedIndex + 1) % item.length;
    item.dispatchEvent(new Event("change", { bubbles: true }));
    return goTo(path);
  }
  item.matches(TEXT_BOX) ? spellInto(item) : item.click();
  goTo([0]);
}

function highlight() {
  const { switches, seconds, spoken } = preferences();
  const tree = switches ? choices() : [];
  const seen = [wanted?.dataset.anchor, ...tree.flat(Infinity).map(nameOf)].join();
  if (seen !== lastSeen) goTo([0]);
  else if (switches === 1 && performance.now() - steppedAt > 1000 * seconds) step();
  lastSeen = seen;
  const lit = [itemAt(tree, path) ?? []].flat(Infinity);
  const before = [...document.querySelectorAll("[data-scanned]")];
  if (lit.length === before.length && lit.every((each) => before.includes(each))) return;
  for (const each of before) delete each.dataset.scanned;
  for (const each of lit) each.dataset.scanned = "";
  lit[0]?.scrollIntoView({ block: "nearest" });
  if (!spoken || !lit[0]) return;
  // Translators: read aloud for a group of buttons: the first one's name, and how many others.
  const words = lit[1] ? _("%(first)s, and %(others)s more", { first: nameOf(lit[0]), others: lit.length - 1 }) : nameOf(lit[0]);
  const language = languageOf(lit[0]);
  utter(asSpoken(words, language), language);
}

function hearKey(event) {
  const { key, target, type } = event;
  const isSwitch = key === " " || key === "Enter";
  if (type === "keydown" && !isSwitch) isTyping = true; // somebody has the whole keyboard
  const isTheirs = target.closest(".cm-editor, .bw-dock") || (isTyping && target.matches(TEXT_BOX));
  if (!isSwitch || isTheirs || event.shiftKey || !preferences().switches || !scope()) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (type !== "keydown" || event.repeat) return;
  if (chosenAt < 0) utter(""); // tablets speak only after doing so during a real press
  isTyping = false;
  preferences().switches === 2 && key === " " ? step() : choose();
  highlight();
}

export function listenForSwitches() {
  let looking;
  function follow() {
    clearInterval(looking);
    if (preferences().switches) looking = setInterval(highlight, LOOK_MS);
    highlight();
  }
  for (const name of ["keydown", "keyup"]) addEventListener(name, hearKey, true);
  addEventListener("bw-wanted", ({ target }) => controlsIn(target).length && (wanted = target));
  addEventListener("bw-preferences", follow);
  addEventListener("bw-settled", highlight);
  follow();
}

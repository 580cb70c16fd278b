// Underlines a few mathematical words, and shows a picture of one that is tapped.
//
// The underline is a highlight and not an element, so redraws, reading aloud and scanning never meet it.
import { _ } from "./language.js";
import { askForHelp, inEnglish, made, openHelp } from "./word_help.js";

const MOST_UNDERLINED = 3; // on a screen, or in a notebook's widget
const QUIET_MS = 250;
const LEEWAY = 8; // pixels round a word
const CONTROLS = "button, a, label, summary, select, input, textarea, [data-do]:not(form), [draggable=true], .bw-taps";
const NOT_UNDERLINED = `${CONTROLS}, svg, math, code, dialog, style, .bw-unseen, [aria-hidden=true], .bw-top, .bw-pager, .bw-dock, .bw-play, .cm-editor`;
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;

let underlined = []; // each has a term and a range

const folded = (word) => word.toLowerCase().normalize("NFKD").replace(/[\u0300-\u036f\u0640\u064b-\u065f]/g, "");
const wordsIn = (text) => [...text.matchAll(WORD)].map(({ 0: word, index }) => ({ plain: folded(word), start: index, end: index + word.length }));

function glossary() {
  const assets = window.boardwidgetsAssets;
  if (!assets.glossary) {
    const { forms = {}, prefixes = [] } = assets.get("picture_words");
    const phrases = Object.entries(forms).flatMap(([term, all]) => all.map((form) => ({ term, name: all[0], words: wordsIn(form).map(({ plain }) => plain) })));
    assets.glossary = { prefixes, phrases: phrases.sort((one, other) => other.words.length - one.words.length) };
  }
  return assets.glossary;
}

// Returns each term in some text, with where it is. "Relative frequency" is not also "frequency".
export function termsIn(text) {
  const { phrases, prefixes } = glossary();
  const words = wordsIn(text);
  const stems = words.map(({ plain }) => prefixes.filter((prefix) => plain.startsWith(prefix)).map((prefix) => plain.slice(prefix.length)));
  const found = [];
  for (let at = 0; at < words.length; at += 1) {
    const phrase = phrases.find((each) => each.words.every((word, step) => stems[at + step]?.includes(word)));
    if (!phrase) continue;
    found.push({ ...phrase, start: words[at].start, end: words[at + phrase.words.length - 1].end });
    at += phrase.words.length - 1;
  }
  return found;
}

// The longest words are the likeliest to be new. Each is underlined once.
function chosenIn(part) {
  const found = new Map();
  const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { currentNode: node } = texts;
    if (!/\p{L}/u.test(node.data) || node.parentElement.closest(NOT_UNDERLINED)) continue;
    for (const { term, start, end } of termsIn(node.data)) {
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, end);
      if (!found.has(term) && range.getClientRects().length) found.set(term, { term, range, length: end - start });
    }
  }
  return [...found.values()].sort((one, other) => other.length - one.length).slice(0, MOST_UNDERLINED);
}

function underline(page) {
  const language = window.boardwidgetsAssets.get("language");
  const parts = page.matches(".bw-lesson") ? [page] : [...page.querySelectorAll(".bw-game")];
  underlined = parts.filter((part) => part.closest("[lang]")?.lang === language).flatMap(chosenIn);
  window.CSS.highlights?.set("bw-word", new Highlight(...underlined.map(({ range }) => range)));
}

function wordUnder({ clientX: x, clientY: y, target }) {
  if (target.closest(`${CONTROLS}, dialog`)) return null;
  const isNear = ({ left, right, top, bottom }) => x > left - LEEWAY && x < right + LEEWAY && y > top - LEEWAY && y < bottom + LEEWAY;
  return underlined.find(({ range }) => target.contains(range.startContainer) && [...range.getClientRects()].some(isNear));
}

export async function showPicture(page, term) {
  const { body } = openHelp(page, _("Picture of a word"), "bw-word-card");
  const { word, picture, description, in_english: english } = await askForHelp({ picture: term });
  const drawing = made("div", { innerHTML: picture, ariaLabel: description });
  drawing.setAttribute("role", "img");
  const names = made("h2", {}, made("span", {}, word), " ", inEnglish("span", { textContent: term }));
  body.append(names, drawing, made("p", { ariaHidden: "true" }, description));
  if (english) body.append(inEnglish("p", { textContent: english }));
  body.ariaBusy = "false";
}

export function offerPictures(page) {
  let waiting = null;
  function look() {
    waiting ??= setTimeout(() => {
      waiting = null;
      underline(page);
    }, QUIET_MS);
  }
  for (const name of ["bw-drawn", "bw-settled"]) addEventListener(name, look, true);
  look();
  page.addEventListener("mousedown", (event) => wordUnder(event) && event.preventDefault()); // so a box keeps the focus
  page.addEventListener("click", (event) => {
    const word = wordUnder(event);
    if (word) showPicture(page, word.term);
  });
  page.addEventListener("mousemove", (event) => page.classList.toggle("bw-over-word", Boolean(wordUnder(event))));
}

// Reads a screen aloud, a block at a time, and outlines the block that is being read.
import { _ } from "./language.js";
import { inUsualDigits, languageOf, stretchesOf, utter, wasStopped } from "./speech.js";

const SKIPPED = "[aria-hidden=true], .bw-unseen, .bw-dock, .bw-top, .bw-pager, .bw-squares, .bw-lab-tools, .bw-tools, .cm-editor, .jp-InputPrompt, .jp-OutputPrompt, .jp-cell-toolbar, .jp-InternalAnchorLink, option";
// `_` is given, because English words on another language's page need their signs in English too.
const signs = (_) => ({
  "\u00d7": _("times"),
  "\u00f7": _("divided by"),
  "\u2212": _("minus"),
  // Translators: the plus-or-minus sign, read aloud.
  "\u00b1": _("give or take"),
  "\u2265": _("is at least"),
  "\u2264": _("is at most"),
  // Translators: the bar in P(A | B), read aloud.
  "|": _("given"),
  "\u2713": "",
});

const untranslated = (sentence, blanks = {}) => sentence.replace(/%\((\w+)\)s/g, (_blank, name) => blanks[name]);

export function asSpoken(text, language) {
  const isEnglish = stretchesOf(text, language).every(({ lang }) => lang === "en");
  return withSignsInWords(inUsualDigits(text), isEnglish ? untranslated : _);
}

function withSignsInWords(text, _) {
  const words = signs(_);
  return text
    .replace(/(\d+)\/(\d+)/g, (_fraction, top, bottom) => _("%(top)s over %(bottom)s", { top, bottom }))
    .replace(/./g, (sign) => (sign in words ? ` ${words[sign]} ` : sign))
    .replace(/\s+/g, " ")
    .trim();
}

// Adds [element, words] for each run of words, in the order of the page.
function gather(node, block, found) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (found.at(-1)?.[0] !== block) found.push([block, ""]);
    found.at(-1)[1] += node.data;
    return;
  }
  if (!(node instanceof HTMLElement) || node.matches(SKIPPED)) return;
  const { display, visibility } = getComputedStyle(node);
  if (display === "none" || visibility === "hidden") return;
  if (node.matches("[role=img], img, select")) {
    return void found.push([node, node.ariaLabel ?? node.alt ?? node.selectedOptions?.[0]?.text ?? ""]);
  }
  const isInline = (display.startsWith("inline") && !node.matches("button")) || node.closest(".bw-fraction");
  const parts = node.matches("details:not([open])") ? node.querySelectorAll("summary") : node.childNodes;
  for (const part of parts) gather(part, isInline ? block : node, found);
}

// In a notebook, a screen is the section that holds the first cell in view.
export function partsOfScreen(page) {
  const filling = page.querySelector("[data-filling]");
  const cells = [...page.querySelectorAll(".jp-NotebookPanel:not(.lm-mod-hidden) .jp-Cell")];
  if (filling || !cells.length) return [filling ?? page];
  const middle = innerHeight / 2;
  const isHeading = (cell) => cell.querySelector(".jp-MarkdownOutput :is(h1, h2)");
  const here = Math.max(0, cells.findLastIndex((cell) => cell.offsetParent && cell.getBoundingClientRect().top < middle));
  const end = cells.findIndex((cell, at) => at > here && isHeading(cell));
  return cells.slice(Math.max(0, cells.slice(0, here + 1).findLastIndex(isHeading)), end < 0 ? undefined : end);
}

// Calls `onEnd` with whether the device could say it all. A block that it has no voice for is left out.
export function readAloud(page, onEnd) {
  const found = [];
  for (const part of partsOfScreen(page)) gather(part, part, found);
  const blocks = found.map(([element, words]) => [element, asSpoken(words, languageOf(element))]).filter(([, words]) => words);
  window.speechSynthesis?.cancel();
  let isWhole = true;
  (function readFrom(at) {
    if (at === blocks.length) return onEnd(isWhole);
    const [element, words] = blocks[at];
    const utterance = utter(words, languageOf(element));
    if (!utterance) {
      isWhole = false;
      return readFrom(at + 1);
    }
    element.dataset.reading = "";
    element.scrollIntoView({ block: "nearest" });
    utterance.onend = utterance.onerror = (ending) => {
      delete element.dataset.reading;
      ending.type === "end" ? readFrom(at + 1) : onEnd(wasStopped(ending));
    };
  })(0);
}

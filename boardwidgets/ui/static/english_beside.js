// On a page in another language, a button lists the screen's words with their English beside them.
import { _ } from "./language.js";
import { offerPictures, showPicture, termsIn } from "./picture_words.js";
import { partsOfScreen } from "./reading.js";
import { reshape } from "./reshape.js";
import { askForHelp, inEnglish, made, openHelp } from "./word_help.js";

const SKIPPED = ".bw-unseen, .bw-dock, .bw-top, .bw-pager, .bw-help, .bw-squares, .cm-editor, .jp-InputArea, style, textarea, dialog:not([open])";
const KEPT_WHOLE = "math, .bw-fraction";
const MOST_WORDS = 8;
const FOLLOW_MS = 1000;

// Adds a copy of each run of words, in the order of the page.
function gather(node, block, runs) {
  function add(piece) {
    if (runs.at(-1)?.block !== block) runs.push({ block, copy: made("p", { dir: "auto" }) });
    runs.at(-1).copy.append(piece);
  }
  if (node.nodeType === Node.TEXT_NODE) return add(node.data);
  if (node.nodeType !== Node.ELEMENT_NODE || node.matches(SKIPPED)) return;
  const { display, visibility } = getComputedStyle(node);
  if (display === "none" || visibility === "hidden") return;
  if (node.matches(KEPT_WHOLE)) return add(node.cloneNode(true));
  if (node.matches("br")) return add(" ");
  const isInline = display.startsWith("inline") && !node.matches("button, select, label, svg, text, .bw-word-bank > span");
  for (const part of shownParts(node)) gather(part, isInline ? block : node, runs);
}

function shownParts(node) {
  if (node.matches("select")) return [...(node.selectedOptions[0]?.childNodes ?? [])];
  return node.matches("details:not([open])") ? node.querySelectorAll("summary") : node.childNodes;
}

// Returns a copy of each different run of words, by its text.
function wordsOnScreen(page) {
  const runs = [];
  for (const part of partsOfScreen(page)) gather(part, part, runs);
  const texts = runs.map(({ copy }) => [copy.textContent.replace(/\s+/g, " ").trim(), copy]);
  return new Map(texts.filter(([text]) => /\p{L}/u.test(text)));
}

function pairsOf(words, english) {
  const pairs = [...words.values()].map((own, at) => english[at] && made("div", { className: "bw-pair" }, own, inEnglish("p", { innerHTML: english[at] })));
  return pairs.some(Boolean) ? pairs.filter(Boolean) : [made("p", {}, _("There is no English for this screen."))];
}

// These bring the pictures to a keyboard and a switch, and to the words that are on buttons.
function pictureButtons(words) {
  const terms = new Map([...words.keys()].flatMap(termsIn).map(({ term, name }) => [term, name]));
  const longest = [...terms].sort(([, one], [, other]) => other.length - one.length).slice(0, MOST_WORDS);
  const buttons = longest.map(([term, name]) => made("button", { type: "button", value: term }, name));
  // Translators: followed by mathematical words, each of which opens a picture.
  return buttons.length ? [made("div", { className: "bw-picture-words" }, made("b", {}, _("Pictures:")), ...buttons)] : [];
}

function showEnglish(page) {
  const { dialog, body, foot } = openHelp(page, _("In English"), "bw-english-beside");
  const more = made("button", { type: "button", textContent: _("More"), hidden: true }); // a switch cannot scroll
  const isAtEnd = () => body.scrollTop + body.clientHeight >= body.scrollHeight - 2;
  more.onclick = () => body.scrollTo(0, isAtEnd() ? 0 : body.scrollTop + 0.8 * body.clientHeight);
  foot.prepend(more);
  body.onclick = ({ target }) => target.matches("button") && showPicture(page, target.value);
  let asked = null;
  async function follow() {
    const words = wordsOnScreen(page);
    const texts = [...words.keys()];
    if (texts.join() === asked) return;
    asked = texts.join();
    const english = await askForHelp({ english: texts });
    reshape(body, made("div", {}, ...pairsOf(words, english), ...pictureButtons(words)));
    body.ariaBusy = "false";
    more.hidden = body.scrollHeight <= body.clientHeight + 2;
  }
  // A game goes on, and a teacher may pause the class or move it on.
  const following = setInterval(() => (dialog.isConnected ? follow() : clearInterval(following)), FOLLOW_MS);
  follow();
}

// A notebook may change its language after its dock was made.
export function offerEnglish(page) {
  const dock = page.querySelector(".bw-dock");
  const isWanted = window.boardwidgetsAssets.get("language") !== "en";
  if (!isWanted) return dock.querySelector(".bw-english")?.remove();
  if (dock.querySelector(".bw-english")) return;
  const name = _("In English");
  const button = made("button", { type: "button", className: "bw-english", ariaLabel: `${name} (EN)`, title: name }, inEnglish("span", { textContent: "EN" }));
  button.onmousedown = (event) => event.preventDefault(); // so that a box has the focus again afterwards
  button.onclick = () => showEnglish(page);
  dock.querySelector(".bw-read").after(button);
  if (!("hasPictures" in page.dataset)) offerPictures(page);
  page.dataset.hasPictures = "";
}

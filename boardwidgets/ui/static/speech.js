// Speaks with one of the device's own voices. A network voice would send the words elsewhere.
// A voice reads only its own language, which is told by the script and by the nearest `lang`.

import { _ } from "./language.js";

// Safari calls every voice the default, and lists joke voices among them.
const CLEAR_VOICES = /\b(Samantha|Daniel|Karen|Moira|Tessa|Rishi|Serena|Kate|Alex|Hazel|Susan|Zira|Heera|Catherine)\b/;
const JOKE_VOICES = /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

const ENGLISH = "en";
// These tell English from another language in the same letters, where nothing says which it is.
const ENGLISH_WORDS = /(^|\P{L})(the|and|you|your|what|which|how|why|who|when|where|with|that|this|these|there|they|than|then|is|are|it|of|to|at|on|in|or|if|for|from|not|yes|does|can|will|have|each|every|many|more|one|two)(?!\p{L})/iu;
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
const OTHER_DIGITS = /[\u0660-\u0669\u0966-\u096f]/g;
const ZEROS = [0x966, 0x660]; // Devanagari and Arabic-Indic
const MOST_WORDS_IN_A_NAME = 2;

const speech = window.speechSynthesis;
const withoutRegion = (tag) => tag.split(/[-_]/)[0].toLowerCase();
const pageLanguage = () => window.boardwidgetsAssets?.get("language") ?? ENGLISH;
export const languageOf = (element) => withoutRegion(element.closest("[lang]")?.lang || pageLanguage());

function merit(voice) {
  const isLocal = voice.lang.replace("_", "-") === navigator.language;
  return 8 * !JOKE_VOICES.test(voice.name) + 4 * isLocal + 2 * CLEAR_VOICES.test(voice.name) + Boolean(voice.default);
}

const ownVoices = () => (speech?.getVoices() ?? []).filter((each) => each.localService);

function bestVoice(language) {
  const own = ownVoices().filter((each) => withoutRegion(each.lang) === language);
  return own.sort((one, other) => merit(other) - merit(one))[0] ?? null;
}

const lettersByLanguage = new Map();

// Returns what matches any letter of the script in which a language is written.
function lettersOf(language) {
  if (!lettersByLanguage.has(language)) {
    try {
      lettersByLanguage.set(language, new RegExp(`\\p{Script=${new Intl.Locale(language).maximize().script}}`, "u"));
    } catch {
      // A language such as Japanese, which mixes scripts.
      lettersByLanguage.set(language, /(?!\p{Script=Latin})\p{L}/u);
    }
  }
  return lettersByLanguage.get(language);
}

// Returns the language of a letter, or "" if it is in a script that no voice here reads.
function languageOfLetter(letter, language) {
  // Those on offer come first, or a Marathi voice might read Hindi, and a Persian one Arabic.
  const offered = Object.keys(window.boardwidgetsAssets?.get("choices") ?? {});
  const known = [language, ENGLISH, pageLanguage(), ...offered, ...ownVoices().map((each) => withoutRegion(each.lang))];
  return known.find((each) => lettersOf(each).test(letter)) ?? "";
}

// Returns each stretch of words with its language. `language` is that of whatever holds them.
export function stretchesOf(words, language) {
  const stretches = [];
  const add = (text, lang) => {
    const last = stretches.at(-1);
    if (last?.lang === lang) last.text += text;
    else stretches.push({ text, lang });
  };
  for (const [sentence] of words.matchAll(/.+?(?:[.?!\u061f\u0964]\s|$)/gs)) {
    const isEnglish = lettersOf(language).test("a") && ENGLISH_WORDS.test(sentence);
    const main = isEnglish ? ENGLISH : language;
    const pieces = piecesOf(sentence, main);
    const hasMain = pieces.some(({ lang }) => lang === main);
    for (const { text, lang } of pieces) {
      // Any voice can say a name or a symbol in Latin letters, and a change of voice would jar.
      const isName = lang === ENGLISH && hasMain && text.trim().split(/\s+/).length <= MOST_WORDS_IN_A_NAME;
      add(text, isName ? main : lang);
    }
  }
  return stretches;
}

function piecesOf(sentence, language) {
  const pieces = [];
  for (const [text, letter] of sentence.matchAll(/\P{L}*(\p{L})\P{L}*|\P{L}+/gu)) {
    // A Greek letter among other words is a symbol.
    const isSymbol = !letter || /\p{Script=Greek}|\p{Script=Common}/u.test(letter);
    const lang = isSymbol ? (pieces.at(-1)?.lang ?? language) : languageOfLetter(letter, language);
    if (pieces.at(-1)?.lang === lang) pieces.at(-1).text += text;
    else pieces.push({ text, lang });
  }
  return pieces;
}

function canSpeak(language) {
  // With no list of voices at all, the device may still have one, but it may well be English.
  return Boolean(speech && (bestVoice(language) || (language === ENGLISH && !speech.getVoices().length)));
}

// Every voice can read 0 to 9.
export function inUsualDigits(words) {
  const valueOf = (code) => code - ZEROS.find((zero) => zero <= code);
  return words.replace(OTHER_DIGITS, (digit) => valueOf(digit.charCodeAt(0))).replaceAll("\u066b", ".");
}

// Returns the last utterance, or null if the device cannot say most of the words.
export function utter(words, language = pageLanguage()) {
  const plain = inUsualDigits(words).replace(DIRECTION_MARKS, "");
  const stretches = plain ? stretchesOf(plain, language) : [{ text: "", lang: canSpeak(language) ? language : ENGLISH }];
  const sayable = stretches.filter(({ lang }) => canSpeak(lang));
  const length = (some) => some.reduce((sum, { text }) => sum + text.length, 0);
  if (!sayable.length || 2 * length(sayable) < plain.length) return null;
  const utterances = sayable.map(({ text, lang }) => {
    const voice = bestVoice(lang);
    return Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice?.lang ?? lang, rate: 0.9 });
  });
  for (const each of utterances) speech.speak(each);
  return utterances.at(-1);
}

export function noVoiceNote() {
  if (pageLanguage() === ENGLISH && !bestVoice(ENGLISH)) return _("This device has no English voice of its own.");
  return _("This device has no voice for this language.");
}

export const wasStopped = ({ error }) => ["interrupted", "canceled"].includes(error);

// The note lies over the words that an adult must read out, so unless asked for it comes once to a page.
const explained = new Set();

// Returns what to call with words to say.
export function makeSpeaker({ model, root, signal, listen, tell }) {
  let waiting = []; // {words, due}, in order
  let timer;
  let woken = false;
  let wasAskedFor = false; // the last tap was on a button that does nothing but speak
  let language = pageLanguage();
  const chooseVoice = () => tell("has_voice", Boolean(bestVoice(language)));

  function explain() {
    // A device that speaks English may be silent in another language, which nobody would expect.
    const isNews = language !== ENGLISH && !explained.has(language);
    if (wasAskedFor || isNews) root.dispatchEvent(new Event("bw-no-voice", { bubbles: true }));
    explained.add(language);
  }

  function say(words) {
    // A child who is being shown pictures must not also hear scraps of English.
    const utterance = canSpeak(language) ? utter(words, language) : null;
    if (utterance) utterance.onerror = (failure) => wasStopped(failure) || explain();
    else explain();
  }

  function sayWhatIsDue() {
    clearTimeout(timer);
    while (waiting[0]?.due <= performance.now()) say(waiting.shift().words);
    if (waiting.length) timer = setTimeout(sayWhatIsDue, waiting[0].due - performance.now());
  }

  speech?.addEventListener?.("voiceschanged", chooseVoice, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  chooseVoice();
  // JupyterLab may have notebooks in several languages.
  model.widget_manager.get_model(model.get("assets").slice("IPY_MODEL_".length)).then((assets) => {
    language = assets.get("language");
    chooseVoice();
  });
  listen(root, "click", ({ target }) => (wasAskedFor = Boolean(target.closest("button[data-speaks]"))));
  // Tablets let a page speak only once it has done so during a real tap.
  listen(root, "click", ({ target, isTrusted }) => {
    if (woken || !isTrusted || !target.closest("[data-speaks], .bw-small-hands")) return;
    woken = true;
    utter("", language);
  });
  return ({ words, pause, interrupt }) => {
    if (interrupt) {
      waiting = [];
      speech?.cancel();
    }
    if (words) waiting.push({ words, due: performance.now() + 1000 * pause });
    sayWhatIsDue();
  };
}

// Speaks with one of the device's own voices. A network voice would send the words elsewhere.

// Safari calls every voice the default, and lists joke voices among them.
const CLEAR_VOICES = /\b(Samantha|Daniel|Karen|Moira|Tessa|Rishi|Serena|Kate|Alex|Hazel|Susan|Zira|Heera|Catherine)\b/;
const JOKE_VOICES = /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

function merit(voice) {
  const isLocal = voice.lang.replace("_", "-") === navigator.language;
  return 8 * !JOKE_VOICES.test(voice.name) + 4 * isLocal + 2 * CLEAR_VOICES.test(voice.name) + Boolean(voice.default);
}

const speech = window.speechSynthesis;

function bestVoice() {
  const own = (speech?.getVoices() ?? []).filter((each) => each.localService && /^en/i.test(each.lang));
  return own.sort((one, other) => merit(other) - merit(one))[0] ?? null;
}

// Returns the utterance, or null if the device cannot say it.
export function utter(words) {
  const voice = bestVoice();
  // With no list of voices at all, the device may still have one to speak with.
  if (!speech || (!voice && speech.getVoices().length)) return null;
  const utterance = new SpeechSynthesisUtterance(words);
  speech.speak(Object.assign(utterance, { voice, lang: voice?.lang ?? "en", rate: 0.9 }));
  return utterance;
}

export const wasStopped = ({ error }) => ["interrupted", "canceled"].includes(error);

// Returns what to call with words to say.
export function makeSpeaker({ root, signal, listen, tell }) {
  let waiting = []; // {words, due}, in order
  let timer;
  let woken = false;
  let wasAskedFor = false; // the last tap was on a button that does nothing but speak
  const chooseVoice = () => tell("has_voice", Boolean(bestVoice()));

  function say(words) {
    const explain = () => wasAskedFor && root.dispatchEvent(new Event("bw-no-voice", { bubbles: true }));
    const utterance = utter(words);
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
  listen(root, "click", ({ target }) => (wasAskedFor = Boolean(target.closest("button[data-speaks]"))));
  // Tablets let a page speak only once it has done so during a real tap.
  listen(root, "click", ({ target, isTrusted }) => {
    if (woken || !isTrusted || !target.closest("[data-speaks], .bw-small-hands")) return;
    woken = true;
    utter("");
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

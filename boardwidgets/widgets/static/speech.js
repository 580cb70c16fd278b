// Speaks with one of the device's own voices. A network voice would send the words elsewhere.

function makeSpeaker(signal, onVoices) {
  const speech = window.speechSynthesis;
  let voice = null;
  let waiting = []; // {words, due}, in order
  let timer;
  let woken = false;

  function chooseVoice() {
    const own = (speech?.getVoices() ?? []).filter((each) => each.localService && /^en/i.test(each.lang));
    const local = own.filter((each) => each.lang.replace("_", "-") === navigator.language);
    voice = local.find((each) => each.default) ?? local[0] ?? own[0] ?? null;
    onVoices(Boolean(voice));
  }

  function utter(words) {
    // With no list of voices at all, the device may still have one to speak with.
    if (!speech || (!voice && speech.getVoices().length)) return;
    const utterance = new SpeechSynthesisUtterance(words);
    speech.speak(Object.assign(utterance, { voice, lang: voice?.lang ?? "en", rate: 0.9 }));
  }

  function sayWhatIsDue() {
    clearTimeout(timer);
    while (waiting[0]?.due <= performance.now()) utter(waiting.shift().words);
    if (waiting.length) timer = setTimeout(sayWhatIsDue, waiting[0].due - performance.now());
  }

  speech?.addEventListener?.("voiceschanged", chooseVoice, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  chooseVoice();
  return {
    say({ words, pause, interrupt }) {
      if (interrupt) {
        waiting = [];
        speech?.cancel();
      }
      if (words) waiting.push({ words, due: performance.now() + 1000 * pause });
      sayWhatIsDue();
    },
    // Tablets let a page speak only once it has done so during a tap.
    wake() {
      if (!woken) utter("");
      woken = true;
    },
  };
}

// The games' sounds, made from a few tones each.
import { hasSound } from "./preferences.js";

// A note is [start in seconds, length, pitch in hertz, wave, and any pitch that it slides to].
const run = (pitches, gap, length, wave) => pitches.map((pitch, at) => [at * gap, length, pitch, wave]);
const TUNES = {
  die: run([330, 250, 390, 280, 210], 0.055, 0.035, "square"),
  hop: [[0, 0.09, 380, "sine", 620]],
  ladder: run([392, 440, 494, 587, 659, 784], 0.075, 0.12, "triangle"),
  snake: [[0, 0.6, 740, "triangle", 150]],
  capture: [[0, 0.1, 200, "square", 90], [0.11, 0.3, 520, "triangle", 170]],
  right: run([659, 880], 0.09, 0.18, "sine"),
  win: [...run([523, 659, 784], 0.13, 0.14, "triangle"), ...[659, 784, 1047].map((pitch) => [0.42, 0.7, pitch, "triangle"])],
};
const LOUDNESS = { sine: 0.2, triangle: 0.16, square: 0.05 };

// Browsers let a page make sounds only once it has been woken during a real tap or key press.
export function wakeSounds() {
  if (hasSound()) (window.boardwidgetsAudio ??= new AudioContext()).resume().catch(() => {});
}

export function play(sounds) {
  const audio = window.boardwidgetsAudio;
  if (!hasSound() || audio?.state !== "running") return;
  for (const [milliseconds, name] of sounds) {
    for (const [after, length, pitch, type, slidesTo = pitch] of TUNES[name]) {
      const start = audio.currentTime + milliseconds / 1000 + after;
      const tone = new OscillatorNode(audio, { type });
      const volume = new GainNode(audio, { gain: 0 });
      tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slidesTo, start + length);
      volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS[type], start + 0.008).linearRampToValueAtTime(0, start + length);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  }
}

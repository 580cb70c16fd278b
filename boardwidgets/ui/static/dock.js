// Two buttons on every page: one reads the screen aloud, and one opens the device's settings.
import { offerEnglish } from "./english_beside.js";
import { _, markLanguage } from "./language.js";
import { hasLanguages, languageButtons } from "./language_chooser.js";
import { hasSound, prefer, preferences } from "./preferences.js";
import { readAloud } from "./reading.js";
import { listenForSwitches } from "./scanning.js";
import { play, wakeSounds } from "./sounds.js";
import { noVoiceNote } from "./speech.js";
import { guardTaps } from "./taps.js";

const NOTE_MS = 4000;
const BUTTONS = `
  <button type="button" class="bw-icon bw-read" aria-pressed="false"></button>
  <button type="button" class="bw-icon bw-cog" data-command="hold"></button>
  <p role="status"></p>`;
const settingsForm = () => `
  <form method="dialog">
    <b>${_("On this device")}</b>
    <label><input type="checkbox" name="sound"> ${_("Game sounds")}</label>
    <label>${_("Scanning")} <select name="switches">
      <option value="0">${_("Off")}</option><option value="1">${_("One switch")}</option><option value="2">${_("Two switches")}</option>
    </select></label>
    <p>${_("With one switch, Space or Enter chooses. With two, Space steps and Enter chooses.")}</p>
    <label>${_("Seconds on each")} <select name="seconds">${[1, 1.5, 2, 3, 5].map((each) => `<option>${each}</option>`).join("")}</select></label>
    <label><input type="checkbox" name="spoken"> ${_("Say each choice")}</label>
    ${window.boardwidgetsAssets.get("language") === "en" ? "" : `<p>${_("Translations are made by an AI model, and have not been checked by a native teacher.")}</p>`}
    <button class="bw-primary">${_("Done")}</button>
  </form>`;

function openSettings(dock) {
  const dialog = Object.assign(document.createElement("dialog"), { className: "bw-dialog", ariaLabel: _("Settings"), innerHTML: settingsForm() });
  for (const [name, value] of Object.entries({ ...preferences(), sound: hasSound() })) {
    const control = dialog.querySelector(`[name=${name}]`);
    if (control) control[control.type === "checkbox" ? "checked" : "value"] = value;
  }
  dialog.onchange = ({ target }) => {
    prefer({ [target.name]: target.type === "checkbox" ? target.checked : Number(target.value) });
    wakeSounds();
    if (target.name === "sound") setTimeout(play, 100, [[0, "right"]]);
  };
  showDialog(dialog, dock);
}

// The language is the pupil's to choose, so a tap or a switch opens this. The rest is for an adult.
function openLanguages(dock) {
  const innerHTML = `
    <form method="dialog">
      <p>${_("For sound and switches, keep that button pressed.")}</p>
      <button class="bw-primary">${_("Done")}</button>
    </form>`;
  const dialog = Object.assign(document.createElement("dialog"), { className: "bw-html bw-dialog bw-confirm", ariaLabel: _("Language"), innerHTML });
  guardTaps({ root: dialog, listen: (target, ...rest) => target === dialog && dialog.addEventListener(...rest, true) });
  showDialog(dialog, dock.parentElement); // switches are not heard inside the dock
}

function showDialog(dialog, parent) {
  if (hasLanguages()) dialog.querySelector("form").prepend(languageButtons());
  dialog.onclose = () => {
    dialog.remove();
    if (preferences().switches) document.activeElement.blur(); // or a switch would open this again
  };
  parent.append(dialog);
  markLanguage(dialog);
  dialog.showModal();
}

function makeDock(page) {
  const dock = Object.assign(document.createElement("div"), { className: "bw-html bw-dock", innerHTML: BUTTONS });
  const [reader, settings, note] = dock.children;
  reader.ariaLabel = reader.title = _("Read aloud");
  settings.ariaLabel = _("Settings: sound and switches");
  settings.title = _("Hold for sound and switches");
  let fading;
  function say(words) {
    note.textContent = words;
    clearTimeout(fading);
    fading = setTimeout(() => (note.textContent = ""), NOTE_MS);
  }
  const listen = (target, ...rest) => target.addEventListener(...rest, true);
  const answerShortTap = () => (hasLanguages() ? openLanguages(dock) : say(_("For sound and switches, keep that button pressed.")));
  guardTaps({ root: dock, listen, report: answerShortTap });
  listen(dock, "focusin", ({ target }) => (target.dataset.lmSuppressShortcuts = "true"));
  settings.toggleAttribute("data-for-switches", hasLanguages());
  settings.onclick = () => ("scanned" in settings.dataset ? openLanguages(dock) : openSettings(dock));
  page.addEventListener("click", ({ target }) => target.closest('[data-command="device-settings"]') && openSettings(dock));
  settings.oncontextmenu = (event) => event.preventDefault();
  const explainSilence = () => say(noVoiceNote());
  page.addEventListener("bw-no-voice", explainSilence);
  reader.onclick = () => {
    const wasReading = reader.ariaPressed === "true";
    reader.ariaPressed = String(!wasReading);
    if (wasReading) return speechSynthesis.cancel();
    readAloud(page, (couldSpeak) => {
      reader.ariaPressed = "false";
      if (!couldSpeak) explainSilence();
    });
  };
  page.addEventListener("bw-filling", ({ target }) => ("filling" in target.dataset ? target : page).append(dock));
  return dock;
}

// A lesson's page, or the whole of JupyterLab, has one dock however many widgets it has.
export function ensureDock(inside) {
  const page = inside.closest(".bw-lesson") ?? (inside.closest(".jp-NotebookPanel") && document.body);
  if (page && !page.querySelector(".bw-dock")) markLanguage(page.appendChild(makeDock(page)));
  if (page) offerEnglish(page);
  if (window.boardwidgetsListens) return;
  window.boardwidgetsListens = true;
  for (const name of ["pointerup", "keydown"]) addEventListener(name, wakeSounds, true);
  listenForSwitches();
}

// How this device is used: its sound, and any switches. They belong to the device, not to a lesson.

const KEY = "boardwidgets/access";
const USUAL = { format: "boardwidgets-access", version: 1, sound: null, switches: 0, seconds: 2, spoken: false };

export function preferences() {
  let kept = window.boardwidgetsPreferences; // which serves where nothing can be stored
  try {
    kept = JSON.parse(localStorage.getItem(KEY)) ?? kept;
  } catch {
    // The usual ones will do.
  }
  return { ...USUAL, ...(kept?.version === USUAL.version ? kept : {}) };
}

export function prefer(changes) {
  window.boardwidgetsPreferences = { ...preferences(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(window.boardwidgetsPreferences));
  } catch {
    // They last until the page is closed.
  }
  dispatchEvent(new Event("bw-preferences"));
}

// Thirty devices in one room would be a din.
export const hasSound = () => preferences().sound ?? !("bwInClass" in document.body.dataset);

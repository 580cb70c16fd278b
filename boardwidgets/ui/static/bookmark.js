// Opens a lesson in the app at the screen where this browser left it. The site keeps one for each pupil, in Python.

const PREFIX = "boardwidgets/bookmark/";

// Returns the screen to go back to, counted from 0, or null. A link may have asked for another.
export function bookmarkedScreen(lesson) {
  if (new URLSearchParams(location.search).has("screen")) return null;
  const screen = Number(ifAllowed((saves) => saves.getItem(PREFIX + lesson)));
  return Number.isInteger(screen) && screen > 0 ? screen : null;
}

export function keepBookmark(lesson, screen) {
  ifAllowed((saves) => (screen ? saves.setItem(PREFIX + lesson, screen) : saves.removeItem(PREFIX + lesson)));
}

export function ifAllowed(action) {
  try {
    return action(localStorage);
  } catch {
    return null; // each widget says for itself that its work cannot be kept
  }
}

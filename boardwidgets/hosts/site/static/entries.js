// The site's own entries in the browser, which Python keeps a copy of.

export const PREFIX = "boardwidgets/";
const READ = ["site/", "counting/"];
const LISTED = "work/"; // Python needs to know only that these are there

// A browser may refuse to keep anything. Each widget says so itself.
export function ifAllowed(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

let known = {};

function read() {
  const names = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  const texts = names.filter((name) => READ.some((start) => name.startsWith(start))).map((name) => [name, localStorage.getItem(PREFIX + name)]);
  return Object.fromEntries([...texts, ...names.filter((name) => name.startsWith(LISTED)).map((name) => [name, ""])]);
}

// Returns only what a widget or another tab has changed, so that nothing undoes a write that is on its way from Python.
export function news() {
  const before = known;
  known = ifAllowed(read) ?? known;
  const changed = Object.keys({ ...before, ...known }).filter((name) => before[name] !== known[name]);
  return changed.length ? Object.fromEntries(changed.map((name) => [name, known[name] ?? null])) : null;
}

export function put({ name, text }) {
  ifAllowed(() => {
    if (text === null) {
      localStorage.removeItem(PREFIX + name);
      delete known[name];
    } else {
      localStorage.setItem(PREFIX + name, text);
      known[name] = text;
    }
  });
}

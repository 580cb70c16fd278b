// What the browser keeps. Python says which entries a widget watches, and what they mean.

import { askForLastingStorage } from "./lasting.js";
import { isInView } from "./view.js";

const PREFIX = "boardwidgets/";

export function makeStorage({ model, root, listen, onEnd, report, tell }) {
  let known = {}; // the entries as Python has them

  function use(action) {
    try {
      return action(localStorage);
    } catch {
      report("storage_failed");
      return null;
    }
  }
  const readWatched = (saves) =>
    Object.keys(saves)
      .filter((key) => model.get("watched").some((start) => key.startsWith(PREFIX + start)))
      .map((key) => [key.slice(PREFIX.length), saves.getItem(key)]);

  function put(name, text) {
    const write = (saves) => (text === null ? saves.removeItem(PREFIX + name) : saves.setItem(PREFIX + name, text));
    if (use(write) === null) return false; // Python's copy is then the only one
    text === null ? delete known[name] : (known[name] = text);
    return true;
  }

  // Returns the entries that another widget or tab has changed, with null for one erased.
  function news() {
    const entries = use(readWatched);
    if (!entries) return {};
    const before = known;
    known = Object.fromEntries(entries);
    const changed = Object.keys({ ...before, ...known }).filter((name) => before[name] !== known[name]);
    return Object.fromEntries(changed.map((name) => [name, known[name] ?? null]));
  }

  function passOnNews() {
    const now = new Date();
    const today = new Date(now - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
    if (today !== model.get("today")) tell("today", today);
    const changed = news();
    if (Object.keys(changed).length) report("news", [changed]);
  }

  function protectRecords() {
    if (model.get("has_records")) askForLastingStorage((isRefused) => report("storage_refused", [isRefused]));
  }

  // Tells two browsers on one server apart. It goes only to the notebook's own kernel.
  const key = `${PREFIX}browser`;
  const mark = crypto.getRandomValues(new Uint32Array(2)).join("");
  const browser = use((saves) => saves.getItem(key) ?? (saves.setItem(key, mark), mark)) ?? "";

  return {
    browser,
    put,
    move: (name, to) => name in known && put(to, known[name]) && put(name, null),
    begin() {
      report("ready", [news(), browser]);
      passOnNews();
      protectRecords();
      model.on("change:has_records", protectRecords);
      listen(window, "storage", passOnNews);
      // Before any tap reaches Python, or it would add to a record that is out of date.
      for (const name of ["pointerdown", "keydown"]) listen(root, name, passOnNews);
      const looking = setInterval(() => isInView(root) && passOnNews(), 1000);
      onEnd(() => clearInterval(looking));
    },
  };
}

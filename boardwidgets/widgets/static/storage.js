// What the browser keeps. Python says which entries a widget watches, and what they mean.

const SHELF = "boardwidgets/";

function makeStorage(model, onFailure) {
  let known = {}; // the entries as Python has them

  function use(action) {
    try {
      return action(localStorage);
    } catch {
      onFailure();
      return null;
    }
  }
  const readWatched = (saves) =>
    Object.keys(saves)
      .filter((key) => model.get("watched").some((start) => key.startsWith(SHELF + start)))
      .map((key) => [key.slice(SHELF.length), saves.getItem(key)]);

  function share(name, text) {
    const write = (saves) => (text === null ? saves.removeItem(SHELF + name) : saves.setItem(SHELF + name, text));
    if (use(write) === null) return false; // Python's copy is then the only one
    text === null ? delete known[name] : (known[name] = text);
    return true;
  }

  return {
    share,
    move: (name, to) => name in known && share(to, known[name]) && share(name, null),
    // Tells two browsers on one server apart. It goes only to the notebook's own kernel.
    browser() {
      const key = `${SHELF}browser`;
      const mark = crypto.getRandomValues(new Uint32Array(2)).join("");
      return use((saves) => saves.getItem(key) ?? (saves.setItem(key, mark), mark)) ?? "";
    },
    // Returns the entries that another widget or tab has changed, with null for one erased.
    news() {
      const entries = use(readWatched);
      if (!entries) return {};
      const before = known;
      known = Object.fromEntries(entries);
      const changed = Object.keys({ ...before, ...known }).filter((name) => before[name] !== known[name]);
      return Object.fromEntries(changed.map((name) => [name, known[name] ?? null]));
    },
  };
}

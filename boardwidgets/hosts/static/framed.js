// A guest's page inside another's, which ui/static/frame.js makes. It has a window of its own, so it
// is laid out as a pupil's device would have it. It keeps nothing, and never takes the keyboard.

class Forgetful {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    this[key] = String(text);
  }

  removeItem(key) {
    delete this[key];
  }
}

function onlyWhileInUse(owner, name) {
  const usual = owner.prototype[name];
  owner.prototype[name] = function (...given) {
    if (document.hasFocus()) usual.apply(this, given);
  };
}

Object.defineProperty(window, "localStorage", { value: new Forgetful() });
window.boardwidgetsIntervals = parent.boardwidgetsIntervals;
onlyWhileInUse(HTMLElement, "focus");
onlyWhileInUse(HTMLInputElement, "select");
onlyWhileInUse(Element, "scrollIntoView"); // which would scroll the outer page too

// Not at the top, because some scripts read the storage as they load.
import("./manager.js").then(({ Manager }) => {
  const line = frameElement.openLine((bytes) => manager.receive(bytes));
  const manager = new Manager(document.getElementById("bw-widgets"), line);
  manager.askForWidgets();
});

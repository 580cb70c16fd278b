// Turns the sources that assets.py sends into modules that can import each other.

const addresses = new Map();

function addressOf(sources, name) {
  if (!addresses.has(name)) {
    const linked = sources[name].replace(/from "\.\/(.+?)"/g, (_, other) => `from "${addressOf(sources, other)}"`);
    addresses.set(name, URL.createObjectURL(new Blob([linked], { type: "text/javascript" })));
  }
  return addresses.get(name);
}

export function load(assets, name) {
  if (!addresses.size) {
    window.boardwidgetsWords = assets.get("words");
    document.getElementById("bw-styles")?.remove(); // an earlier kernel's
    const styles = Object.assign(document.createElement("style"), { id: "bw-styles", textContent: assets.get("styles") });
    document.head.append(styles);
  }
  return import(addressOf(assets.get("modules"), name));
}

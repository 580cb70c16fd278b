// Finds the class that draws a widget. Another library's script is fetched only when one of its widgets appears.
//
// Those scripts are the ones that each library ships for the classic notebook, as AMD modules.

import { BoxModel, DOMWidgetModel, unpack_models, WidgetModel } from "./models.js";
import { BoxView, DOMWidgetView, LayoutView, ScriptedView } from "./views.js";

const BASE = "@jupyter-widgets/base";
const CONTROLS = "@jupyter-widgets/controls";
const OUTPUT = "@jupyter-widgets/output";
const OURS = {
  [BASE]: { WidgetModel, DOMWidgetModel, DOMWidgetView, unpack_models, LayoutModel: WidgetModel, LayoutView },
  [CONTROLS]: { BoxModel, BoxView },
};
const SCRIPTED = { AnyModel: DOMWidgetModel, AnyView: ScriptedView };

// Takes the place of the classic notebook, whose menus and events Jupyter's script expects to find.
const NO_NOTEBOOK = new Proxy(() => {}, {
  get: (_, name) => (name === "then" ? undefined : name === Symbol.toPrimitive ? () => "" : NO_NOTEBOOK),
  apply: () => NO_NOTEBOOK,
});

const libraries = new Map(); // a promise of each

export async function findClass(library, name, anywidgetId) {
  const own = anywidgetId === "boardwidgets" ? SCRIPTED : OURS[library];
  const found = own?.[name] ?? (await libraryNamed(library))[name];
  if (!found) throw new Error(`${library} has no ${name}`);
  return found;
}

export function libraryNamed(name) {
  if (name === BASE) return libraryNamed(CONTROLS); // one script has both
  if (!libraries.has(name)) {
    libraries.set(name, loadLibrary(name));
    libraries.get(name).catch(() => libraries.delete(name)); // the network may come back
  }
  return libraries.get(name);
}

async function loadLibrary(name) {
  if (name === CONTROLS) return loadControls();
  if (name === OUTPUT) return { OutputModel: DOMWidgetModel, ...(await import("./output.js")) };
  // ipycanvas needs so little of Jupyter's classes that ours will do.
  return runScript(`${name}/index.js`, name === "ipycanvas" ? (needed) => OURS[needed] : libraryNamed);
}

async function loadControls() {
  window.Jupyter = NO_NOTEBOOK;
  window.requirejs = (names, use) => use(...names.map(() => NO_NOTEBOOK));
  window.requirejs.config = () => {};
  const ourStyles = new Set(document.head.querySelectorAll("style"));
  const controls = await runScript("jupyter-js-widgets/extension.js", libraryNamed);
  await controls.load_ipython_extension(); // which adds its styles
  // Ours must come later, to win where they differ.
  document.head.prepend(...[...document.head.querySelectorAll("style")].filter((each) => !ourStyles.has(each)));
  delete window.Jupyter;
  delete window.requirejs;
  return controls;
}

// Returns what an AMD module exports. `provide` returns each library that it needs.
async function runScript(file, provide) {
  const script = document.createElement("script");
  script.src = new URL(`../jupyter/${file}`, import.meta.url);
  window.define = (...definition) => (document.currentScript.definition = definition);
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${file} could not be fetched`));
    document.head.append(script);
  });
  const needs = script.definition.find(Array.isArray) ?? [];
  const given = await Promise.all(needs.map((name) => (name === "module" ? { uri: script.src } : provide(name))));
  return script.definition.at(-1)(...given);
}

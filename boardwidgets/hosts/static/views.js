// Draws the widgets that our lessons are made of. The names are Jupyter's, as in models.js.
//
// Jupyter's own views can stand inside these, and these inside them. Theirs have a `luminoWidget`.

import { load } from "../ui/all.js";
import { Emitter, unpack_models } from "./models.js";

class WidgetView extends Emitter {
  isRemoved = false;

  constructor({ model, options }) {
    super();
    this.model = model;
    this.options = options;
    this.displayed = new Promise((resolve) => this.on("displayed", resolve));
  }

  render() {}

  remove() {
    this.isRemoved = true;
    this.model.off(null, null, this);
    this.trigger("remove");
    this.off();
  }
}

// Keeps the style of its parent's element in step with a `Layout`.
export class LayoutView extends WidgetView {
  render() {
    const names = this.model.keys().filter((name) => !name.startsWith("_"));
    this.#apply(names.filter((name) => this.model.get(name)));
    this.model.on("change", this.#apply, this);
  }

  unlayout() {
    this.options.parent.el.removeAttribute("style");
  }

  #apply(names) {
    const { style } = this.options.parent.el;
    for (const name of names) style.setProperty(name.replaceAll("_", "-"), this.model.get(name));
  }
}

export class DOMWidgetView extends WidgetView {
  #classes = [];
  #layout;

  constructor(parts) {
    super(parts);
    this.el = document.createElement(this.tagName);
    this.el.className = "bw-widget";
    this.model.on("change:_dom_classes", this.#setClasses, this);
    this.model.on("change:layout", this.#setLayout, this);
    this.#setClasses();
    this.#setLayout();
  }

  get tagName() {
    return "div";
  }

  processLuminoMessage({ type }) {
    if (type === "after-attach") this.trigger("displayed");
  }

  remove() {
    super.remove();
    this.#layout?.remove();
    this.luminoWidget?.dispose();
    this.el.remove();
  }

  #setClasses() {
    const wanted = this.model.get("_dom_classes") ?? [];
    this.el.classList.remove(...this.#classes.filter((name) => !wanted.includes(name)));
    this.el.classList.add(...wanted);
    this.#classes = wanted;
  }

  #setLayout() {
    this.#layout?.unlayout();
    this.#layout?.remove();
    const model = this.model.get("layout");
    this.#layout = model && new LayoutView({ model, options: { parent: this } });
    this.#layout?.render();
  }
}

export class BoxView extends DOMWidgetView {
  #children = [];
  #drawing = Promise.resolve();

  render() {
    this.el.classList.add("jupyter-widgets", "widget-box");
    const draw = () => (this.#drawing = this.#drawing.then(() => this.#draw()));
    this.model.on("change:children", draw, this);
    this.on("remove", () => this.#children.forEach(removeView));
    return draw();
  }

  // A child that stays is not drawn again, and is seldom moved, which would lose the focus.
  async #draw() {
    const unclaimed = [...this.#children];
    const viewOf = (model) => {
      const at = unclaimed.findIndex((view) => view.model === model);
      return at < 0 ? this.model.widget_manager.create_view(model) : unclaimed.splice(at, 1)[0];
    };
    const views = await Promise.all(this.model.get("children").map(viewOf));
    const added = views.filter((view) => !this.#children.includes(view));
    if (this.isRemoved) return added.forEach(removeView);
    this.#children = views;
    unclaimed.forEach(removeView);
    let next = this.el.firstChild;
    for (const { el } of views.filter((view) => view.el.parentNode || added.includes(view))) {
      if (el === next) next = next.nextSibling;
      else this.el.insertBefore(el, next);
    }
    this.displayed.then(() => added.forEach(noteDisplayed));
  }
}

// Does for a `Scripted` widget what anywidget and ui/static/start.js do in a notebook.
export class ScriptedView extends DOMWidgetView {
  async render() {
    const assets = await unpack_models(this.model.get("assets"), this.model.widget_manager);
    window.boardwidgetsAssets ??= assets; // any later ones are for a watched pupil's screen
    this.displayed.then(() => this.#draw(assets));
  }

  #draw(assets) {
    const { model, el } = this;
    const { markLanguage, markWidget } = load("language.js");
    markLanguage(document.documentElement);
    markWidget(el, assets);
    const forScript = {
      get: (name) => model.get(name),
      set: (name, value) => model.set(name, value),
      save_changes: () => model.save_changes(),
      send: (...message) => model.send(...message),
      on: (name, action) => model.on(name, action, this),
      widget_manager: model.widget_manager,
    };
    el.dataset.drawn = ""; // see settling.js
    const cleanUp = load(model.get("module")).render({ model: forScript, el });
    if (typeof cleanUp === "function") this.on("remove", cleanUp);
  }
}

// Stands in for a widget whose script is not to be had.
export class BrokenView extends DOMWidgetView {
  render() {
    this.el.classList.add("bw-html");
    this.el.append(document.getElementById("bw-broken").content.cloneNode(true));
  }
}

// Call this once a view's element is on the page.
export function noteDisplayed(view) {
  if (view.luminoWidget) view.luminoWidget.processMessage({ type: "after-attach" });
  else view.trigger("displayed");
}

export function removeView(view) {
  view.luminoWidget?.processMessage({ type: "after-detach" });
  view.remove();
}

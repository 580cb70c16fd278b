// Shows what a teacher's code has put in an `Output`. Jupyter's own view of one needs a notebook.

import { DOMWidgetView, noteDisplayed, removeView } from "./views.js";

const WIDGET = "application/vnd.jupyter.widget-view+json";
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

export class OutputView extends DOMWidgetView {
  #views = [];
  #drawing = Promise.resolve();

  render() {
    this.el.classList.add("bw-html", "bw-prose", "bw-outputs");
    this.el.setAttribute("aria-live", "polite");
    const draw = () => (this.#drawing = this.#drawing.then(() => this.#draw()).catch(console.error));
    this.model.on("change:outputs", draw, this);
    this.on("remove", () => this.#views.forEach(removeView));
    return draw();
  }

  async #draw() {
    this.#views.splice(0).forEach(removeView);
    this.el.replaceChildren(...(await Promise.all(this.model.get("outputs").map((each) => this.#elementFor(each)))));
    const views = [...this.#views];
    this.displayed.then(() => views.forEach(noteDisplayed));
  }

  async #elementFor({ data = {}, text }) {
    if (WIDGET in data) {
      const manager = this.model.widget_manager;
      const view = await manager.create_view(await manager.get_model(data[WIDGET].model_id));
      this.#views.push(view);
      return view.el;
    }
    // guests/output_widgets.py has turned anything but printed text into HTML.
    return text === undefined ? element("div", { innerHTML: data["text/html"] ?? "" }) : element("pre", { textContent: text });
  }
}

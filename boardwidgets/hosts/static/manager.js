// Draws a guest's widgets, and carries their messages. This is the browser's end of guests/guest.py.

import { findClass, libraryNamed } from "./libraries.js";
import { deserialize, DOMWidgetModel } from "./models.js";
import { BrokenView, DOMWidgetView, noteDisplayed } from "./views.js";
import { decode, encode, putBuffers } from "./wire.js";

const ROOT = "root"; // the widget that fills the page

class BrokenModel extends DOMWidgetModel {}

// The methods with underscores in their names are those that Jupyter's models and views call.
export class Manager {
  #home;
  #post;
  #models = new Map(); // a promise of each, by its id
  #comms = new Map(); // what each model does on hearing a message, and on closing
  #onStatus = new Map(); // by the id of a message that Python has yet to finish with
  #lastId = 0;
  #work = Promise.resolve();

  // `home` is the element to draw in, and `post` sends bytes to Python.
  constructor(home, post) {
    this.#home = home;
    this.#post = post;
  }

  askForWidgets() {
    this.#send("request_states", {});
  }

  // Messages are taken strictly in order, so one waits while a script is fetched for another.
  receive(bytes) {
    this.#work = this.#work.then(() => this.#take(decode(bytes))).catch(console.error);
  }

  // Resolves when all that has been received has been dealt with.
  get caughtUp() {
    return this.#work;
  }

  has_model(id) {
    return this.#models.has(id);
  }

  async get_model(id) {
    if (!this.has_model(id)) throw new Error(`There is no widget ${id}`);
    return this.#models.get(id);
  }

  create_view(model, options = {}) {
    const id = ++this.#lastId;
    model.views[id] = this.#makeView(model, options).then((view) => {
      view.on("remove", () => delete model.views?.[id]);
      return view;
    });
    return model.views[id];
  }

  callbacks() {
    return {};
  }

  // A label's HTML comes from a lesson, which is trusted as its Markdown is.
  inline_sanitize(html) {
    return html;
  }

  async #take(message) {
    const { header, parent_header, content, buffers } = message;
    const { comm_id: id, data } = content;
    switch (header.msg_type) {
      case "states":
        return this.#drawPage(putBuffers(data.states, data.buffer_paths, buffers));
      case "comm_open":
        return this.#open(id, putBuffers(data.state, data.buffer_paths, buffers));
      case "comm_msg":
        return this.#comms.get(id)?.hear(message);
      case "comm_close":
        await this.#comms.get(id)?.close(message);
        this.#comms.delete(id);
        return this.#models.delete(id);
      case "status":
        this.#onStatus.get(parent_header.msg_id)?.(message);
        return this.#onStatus.delete(parent_header.msg_id);
    }
  }

  async #drawPage(states) {
    await Promise.all(Object.entries(states).map(([id, state]) => this.#open(id, state)));
    const view = await this.create_view(await this.get_model(ROOT));
    this.#home.append(view.el);
    noteDisplayed(view);
  }

  #open(id, state) {
    const comm = {
      comm_id: id,
      on_msg: (hear) => this.#comms.set(id, { ...this.#comms.get(id), hear }),
      on_close: (close) => this.#comms.set(id, { ...this.#comms.get(id), close }),
      send: (data, callbacks, _metadata, buffers) => this.#send("comm_msg", { comm_id: id, data }, callbacks, buffers),
      close() {},
    };
    const make = async (Model) => new Model(await deserialize(Model, state, this), { model_id: id, comm, widget_manager: this });
    const model = findClass(state._model_module, state._model_name, state._anywidget_id).then(make);
    this.#models.set(id, model.catch((error) => (console.error(error), make(BrokenModel))));
    return this.#models.get(id);
  }

  async #makeView(model, options) {
    try {
      if (model instanceof BrokenModel) return await drawn(BrokenView, model, options);
      const View = await findClass(...["_view_module", "_view_name", "_anywidget_id"].map((name) => model.get(name)));
      await model.state_change; // Jupyter's models take in an update in their own time
      return await drawn(View, model, options);
    } catch (error) {
      console.error(error);
      return drawn(BrokenView, model, options);
    }
  }

  #send(kind, content, callbacks, buffers) {
    const id = String(++this.#lastId);
    if (callbacks?.iopub?.status) this.#onStatus.set(id, callbacks.iopub.status);
    this.#post(encode(id, kind, content, buffers ?? []));
    return id;
  }
}

async function drawn(View, model, options) {
  const view = new View({ model, options });
  if (options.parent && view instanceof DOMWidgetView) {
    // Only Jupyter's views name a parent, and its boxes can hold only its own kind of thing.
    const { JupyterLuminoWidget } = await libraryNamed("@jupyter-widgets/base");
    view.luminoWidget = new JupyterLuminoWidget({ node: view.el, view });
  }
  await view.render();
  return view;
}

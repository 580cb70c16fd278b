// A widget's state in the browser. The names are Jupyter's, because ipycanvas builds on these classes.

import { putBuffers } from "./wire.js";

const REFERENCE = "IPY_MODEL_";

export class Emitter {
  #listeners = [];

  on(name, action, owner) {
    this.#listeners.push({ name, action, owner });
  }

  // Whatever is left out matches every listener.
  off(name, action, owner) {
    const given = Object.entries({ name, action, owner }).filter(([, value]) => value);
    this.#listeners = this.#listeners.filter((each) => given.some(([key, value]) => each[key] !== value));
  }

  trigger(name, ...details) {
    for (const each of this.#listeners.filter((listener) => listener.name === name)) {
      each.action.apply(each.owner, details);
    }
  }
}

export class WidgetModel extends Emitter {
  static serializers = {};
  views = {}; // a promise of each
  #state;
  #unsaved = {};
  #comm;

  constructor(state, { model_id, comm, widget_manager }) {
    super();
    this.#state = { ...this.defaults(), ...state };
    this.#comm = comm;
    this.model_id = model_id;
    this.widget_manager = widget_manager;
    comm.on_msg((message) => this.#hear(message));
    comm.on_close(() => Promise.all(Object.values(this.views).map(async (view) => (await view).remove())));
    this.initialize();
  }

  defaults() {
    return {};
  }

  initialize() {}

  keys() {
    return Object.keys(this.#state);
  }

  get(name) {
    return this.#state[name];
  }

  set(name, value) {
    if (this.#change({ [name]: value })) this.#unsaved[name] = value;
  }

  save_changes() {
    if (Object.keys(this.#unsaved).length) this.#comm.send({ method: "update", state: this.#unsaved });
    this.#unsaved = {};
  }

  send(content, callbacks, buffers) {
    this.#comm.send({ method: "custom", content }, callbacks, {}, buffers);
  }

  on_some_change(names, action, owner) {
    this.on("change", (changed) => names.some((name) => changed.includes(name)) && action.call(owner), owner);
  }

  async #hear({ content: { data }, buffers }) {
    if (data.method === "custom") this.trigger("msg:custom", data.content, buffers);
    if (data.method !== "update") return;
    const state = putBuffers(data.state, data.buffer_paths, buffers);
    this.#change(await deserialize(this.constructor, state, this.widget_manager));
  }

  // Returns whether anything differs. Listeners hear only when all of the new state is there.
  #change(state) {
    const changed = Object.keys(state).filter((name) => state[name] !== this.#state[name]);
    Object.assign(this.#state, state);
    for (const name of changed) this.trigger(`change:${name}`);
    if (changed.length) this.trigger("change", changed);
    return changed.length > 0;
  }
}

export class DOMWidgetModel extends WidgetModel {
  static serializers = { layout: { deserialize: unpack_models } };
}

export class BoxModel extends DOMWidgetModel {
  static serializers = { ...DOMWidgetModel.serializers, children: { deserialize: unpackThoseOpen } };
}

// Returns a state as a class of model wants it, with other models in place of their ids.
export async function deserialize({ serializers = {} }, state, manager) {
  const ready = { ...state };
  for (const [name, serializer] of Object.entries(serializers)) {
    if (name in state && serializer.deserialize) ready[name] = await serializer.deserialize(state[name], manager);
  }
  return ready;
}

export async function unpack_models(value, manager) {
  if (Array.isArray(value)) return Promise.all(value.map((each) => unpack_models(each, manager)));
  return value?.startsWith?.(REFERENCE) ? manager.get_model(value.slice(REFERENCE.length)) : value;
}

function unpackThoseOpen(references, manager) {
  const open = references.filter((each) => manager.has_model(each.slice(REFERENCE.length)));
  return unpack_models(open, manager);
}

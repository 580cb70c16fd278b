// All that each widget carries. Its own module comes from the page's assets.
export default {
  async render(view) {
    const { model, el } = view;
    try {
      const assets = await model.widget_manager.get_model(model.get("assets").slice(10));
      const source = new Blob([assets.get("modules")["link.js"]], { type: "text/javascript" });
      const { load } = await (assets.linker ??= import(URL.createObjectURL(source)));
      return (await load(assets, model.get("module"))).render(view);
    } finally {
      el.dataset.drawn = ""; // see settling.js
    }
  },
};

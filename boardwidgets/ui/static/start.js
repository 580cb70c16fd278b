// All that each widget carries in a notebook. Its own module comes from the page's assets.

function unpack(assets) {
  document.getElementById("bw-styles")?.remove(); // an earlier kernel's
  document.head.append(Object.assign(document.createElement("style"), { id: "bw-styles", textContent: assets.get("styles") }));
  return import(URL.createObjectURL(new Blob([assets.get("scripts")], { type: "text/javascript" })));
}

export default {
  async render(view) {
    const { model, el } = view;
    try {
      const assets = await model.widget_manager.get_model(model.get("assets").slice(10));
      const { load } = await (assets.unpacked ??= unpack(assets));
      window.boardwidgetsAssets = assets;
      load("language.js").followWidget(el, assets);
      return load(model.get("module")).render(view);
    } finally {
      el.dataset.drawn = ""; // see settling.js
    }
  },
};

// A panel at the top of a notebook, which Run All should end on.

import { render as renderPanel } from "./panel.js";
import { holdView } from "./view.js";

export function render({ model, el }) {
  renderPanel({ model, el });
  setTimeout(() => holdView(el, () => el.scrollIntoView({ block: "center" })));
}

// The page's language, which comes with its assets. assets.py finds the scripts' sentences, and sends their translations.

import { later } from "./settling.js";

const MOST_TRIES = 100;

export function _(sentence, blanks = {}) {
  const words = window.boardwidgetsAssets?.get("words")[sentence] ?? sentence;
  return words.replace(/%\((\w+)\)s/g, (_blank, name) => blanks[name]);
}

// Says which language an element is in, unless what is round it says so already.
export function markLanguage(element, assets = window.boardwidgetsAssets) {
  const lang = assets.get("language");
  if (element.closest("[lang]")?.lang !== lang) Object.assign(element, { lang, dir: assets.get("direction") });
}

// A widget may differ from its page: in a notebook, or where a teacher is watching a pupil.
export function markWidget(el, assets) {
  markLanguage(el.closest(".bw-game, .bw-page") ?? el, assets);
}

// JupyterLab may have notebooks in several languages, so the scripts speak that of the widget in use.
export async function followWidget(el, assets) {
  for (let tries = 0; !el.isConnected && tries < MOST_TRIES; tries += 1) await later(50);
  markWidget(el, assets);
  for (const name of ["pointerdown", "focusin"]) el.addEventListener(name, () => (window.boardwidgetsAssets = assets), true);
}

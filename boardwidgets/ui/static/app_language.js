// The app's language. A kernel learns it from the page's address, so a change opens the page again.

import { ifAllowed } from "./bookmark.js";
import { _, markLanguage } from "./language.js";
import { whenSettled } from "./settling.js";
import { keepTypingAcrossReloads } from "./typing.js";

const CHOSEN = "boardwidgets/language";

function withLanguage(address, code) {
  const url = new URL(address);
  url.searchParams.set("language", code);
  return url.href;
}

function wantedLanguage(codes) {
  const chosen = ifAllowed((saves) => saves.getItem(CHOSEN));
  const linked = new URLSearchParams(location.search).get("language");
  const browsers = navigator.languages.map((each) => each.split("-")[0]);
  return [chosen, linked, ...browsers].find((code) => codes.includes(code)) ?? "en";
}

// Or each lesson would be opened twice: in English, and then in this language.
function keepLanguageInLinks(code) {
  addEventListener("click", ({ target }) => {
    const link = target.closest('a[href]:not([href^="#"])');
    if (link?.origin === location.origin && link.pathname.endsWith(".ipynb")) link.href = withLanguage(link.href, code);
  }, true);
}

function translateWayBack(direction) {
  const link = document.querySelector(".bw-way-back a");
  if (link) link.textContent = `${direction === "rtl" ? "→" : "←"} ${_("All the lessons")}`;
}

export function render({ model }) {
  const assets = window.boardwidgetsAssets;
  const showing = assets.get("language");
  const reopenIn = (code) => code === showing || location.replace(withLanguage(location, code));
  // Not sooner, because leaving gives back the kernel that the other widgets are still talking to.
  whenSettled(() => reopenIn(wantedLanguage(Object.keys(assets.get("choices")))));
  model.on("msg:custom", ({ language }) => {
    ifAllowed((saves) => saves.setItem(CHOSEN, language));
    reopenIn(language);
  });
  markLanguage(document.documentElement);
  translateWayBack(assets.get("direction"));
  keepTypingAcrossReloads();
  if (showing !== "en") keepLanguageInLinks(showing);
}

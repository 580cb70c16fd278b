// A page is in one language for its life. The page's head has chosen which, and this brings its words.

import { ifAllowed } from "./entries.js";

const html = document.documentElement;
const { languageKey, page } = html.dataset;
const folderOf = (code) => new URL(`../languages/${code}/`, import.meta.url).href;

// Returns nothing if the device is offline, and has never used that language.
async function pageIn(code) {
  const response = await fetch(`${folderOf(code)}${page}`).catch(() => null);
  return response?.ok ? new DOMParser().parseFromString(await response.text(), "text/html") : null;
}

// Returns the address of one of the site's pages, as it is in this page's language.
export const inThisLanguage = (root, address) => (html.lang === "en" ? address : address.replace(root, folderOf(html.lang)));

// Returns false, having changed nothing, if that language's files cannot be had.
export async function keepLanguage(code) {
  if (code !== "en" && !(await pageIn(code))) return false;
  return ifAllowed(() => {
    localStorage.setItem(languageKey, code);
    return true;
  });
}

export async function keepLanguageOffline() {
  const { active } = await navigator.serviceWorker.ready;
  if (html.lang === "en") return;
  const { port1, port2 } = new MessageChannel();
  active.postMessage(html.lang, [port2]);
  await new Promise((resolve) => (port1.onmessage = resolve));
}

const translated = html.dataset.awaits && (await pageIn(html.dataset.awaits));
if (translated) {
  const { lang, dir } = translated.documentElement;
  Object.assign(html, { lang, dir });
  document.title = translated.title;
  translated.querySelector("noscript")?.remove(); // which a parser with no scripts has filled
  document.body.replaceChildren(...translated.body.childNodes);
}
delete html.dataset.awaits;

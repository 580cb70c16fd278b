// Keeps one whole edition of the site, for use offline. Pupils' work is not kept here.

const EDITION = {{ edition | tojson }};
const FILES = {{ files | tojson }};
const LANGUAGES = {{ languages | tojson }}; // each one's files, which are kept only once it is used
const ROOT = registration.scope;
const PREFIX = `boardwidgets ${ROOT} `; // a host may have several copies

// A name may hold ? or #, and a link may spell it in more than one way. Each is kept under one spelling.
const addressOf = (name) => ROOT + name.split("/").map(encodeURIComponent).join("/");
function nameIn(url) {
  const path = url.replace(/[?#].*/, "").slice(ROOT.length);
  try {
    return decodeURIComponent(path);
  } catch {
    return path; // it has a bare %
  }
}

// A page that was reached by a redirect cannot be given to a tab, so it is copied.
async function keep(cache, name) {
  const isNamedByEdition = name.includes(EDITION);
  const response = await fetch(addressOf(name), { cache: isNamedByEdition ? "default" : "no-cache" });
  const body = await response.blob();
  const isStale = name.endsWith(".html") && !name.startsWith("print/") && !(await body.text()).includes(EDITION);
  if (!response.ok || isStale) throw new Error(`${name} is not ready`);
  await cache.put(addressOf(name), new Response(body, { headers: { "Content-Type": body.type } }));
}

async function keepAll(names) {
  const cache = await caches.open(PREFIX + EDITION);
  const waiting = [...names];
  const fetchSome = async () => {
    for (let name; (name = waiting.shift()); ) (await cache.match(addressOf(name))) || (await keep(cache, name));
  };
  await Promise.all([1, 2, 3, 4].map(fetchSome));
}

async function languagesInUse() {
  const editions = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(editions.map(async (name) => (await caches.open(name)).keys()));
  return Object.keys(LANGUAGES).filter((code) => kept.flat().some(({ url }) => url.includes(`/languages/${code}/`)));
}

async function install() {
  await keepAll([...FILES, ...(await languagesInUse()).flatMap((code) => LANGUAGES[code])]);
  await skipWaiting();
}

// A tab that is still open may yet want a file from the edition before.
async function takeOver() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + EDITION);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const address = addressOf(nameIn(request.url));
  const cache = await caches.open(PREFIX + EDITION);
  for (const ending of ["", ".html", "index.html"]) {
    const kept = await cache.match(address + ending);
    if (kept) return kept;
  }
  const earlier = address.startsWith(`${ROOT}files/`) && (await caches.match(address));
  return earlier || fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("message", (event) => {
  event.waitUntil(keepAll(LANGUAGES[event.data] ?? []).then(() => event.ports[0].postMessage("kept")));
});
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT)) event.respondWith(answer(event.request));
});

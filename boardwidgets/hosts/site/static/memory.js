// Python's memory as it stands once the libraries are imported. A later visit starts from that, which is far quicker.
// Pyodide does not promise this feature, so try it again whenever the pinned version changes.

const ADDRESS = new URL("../python/memory", import.meta.url).href;
const [, ROOT, EDITION] = import.meta.url.match(/^(.*\/)files\/([^/]+)\/site\/[^/]+$/);

// The shelf is the service worker's, so that the memory goes when its edition does.
async function withShelf(action) {
  try {
    return await action(await caches.open(`boardwidgets ${ROOT} ${EDITION}`));
  } catch {
    // Plain HTTP, or a full disk. Python then starts the long way.
  }
}

export const kept = withShelf(async (shelf) => (await shelf.match(ADDRESS))?.arrayBuffer());
export const keep = (bytes) => withShelf((shelf) => shelf.put(ADDRESS, new Response(bytes)));
export const forget = () => withShelf((shelf) => shelf.delete(ADDRESS));

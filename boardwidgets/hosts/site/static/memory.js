// Python's memory as it stands once the libraries are imported. A later visit starts from that, which is far quicker.
// Pyodide does not promise this feature, so try it again whenever the pinned version changes.

const ADDRESS = new URL("../python/memory", import.meta.url).href;
const [, ROOT, EDITION] = import.meta.url.match(/^(.*\/)files\/([^/]+)\/site\/[^/]+$/);

// The cache is the service worker's, so that the memory goes when its edition does.
async function withCache(action) {
  try {
    return await action(await caches.open(`boardwidgets ${ROOT} ${EDITION}`));
  } catch {
    // Plain HTTP, or a full disk. Python then starts the long way.
  }
}

export const kept = withCache(async (cache) => (await cache.match(ADDRESS))?.arrayBuffer());
export const keep = (bytes) => withCache((cache) => cache.put(ADDRESS, new Response(bytes)));
export const forget = () => withCache((cache) => cache.delete(ADDRESS));

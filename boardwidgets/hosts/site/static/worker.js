// Starts Python, away from the page so that it can be stopped, and passes messages both ways.

const HOME = "/home/pyodide/site";
const memories = import("./memory.js"); // not waited for here, which would hold up the downloads
const at = (name) => new URL(`../${name}`, import.meta.url).href;
const tell = (what, details) => postMessage({ do: what, ...details });

// Fetches all that is needed at once, and counts it as it arrives.
function fetchCounting(sizes) {
  const whole = Object.values(sizes).reduce((sum, size) => sum + size);
  let arrived = 0;
  const fetchOne = async (name) => {
    const response = await fetch(at(name));
    if (!response.ok) throw new Error(`${name} is missing`);
    const write = (chunk) => tell("progress", { share: (0.8 * (arrived += chunk.length)) / whole });
    response.clone().body.pipeTo(new WritableStream({ write }));
    // Not every host knows what kind of file WebAssembly is. A browser keeps its compiled form only if the host does.
    const headers = { "Content-Type": "application/wasm" };
    return response.headers.get("Content-Type") === headers["Content-Type"] ? response : new Response(response.body, { headers });
  };
  return Object.fromEntries(Object.keys(sizes).map((name) => [at(name), fetchOne(name)]));
}

const fetchedEarly = {};

// Returns the language that the page will be in: English, if this one is wanted offline for the first time.
async function fetchLanguage(code) {
  if (code === "en") return code;
  const name = `languages/${code}/python.zip`;
  const response = await fetch(at(name)).catch(() => null);
  if (!response?.ok) return "en";
  fetchedEarly[name] = new Uint8Array(await response.arrayBuffer());
  return code;
}

// An import cannot wait for a promise.
function fetchPack(name) {
  if (name in fetchedEarly) return fetchedEarly[name];
  const request = new XMLHttpRequest();
  request.open("GET", at(name), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    // Its status says so.
  }
  if (request.status === 200) return new Uint8Array(request.response);
  tell("missing");
}

// The browser does this far faster than Python could.
const unpacked = (response) => new Response(response.body.pipeThrough(new DecompressionStream("deflate")));

// A list of names and sizes on one line, and then the files.
async function readOwnFiles(response) {
  const bytes = new Uint8Array(await unpacked(response).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  return JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))).map(([name, size]) => [`${HOME}/${name}`, bytes.subarray(end, (end += size))]);
}

async function startPython({ sizes, lock, isForTeacher }, wantedLanguage) {
  const language = fetchLanguage(wantedLanguage);
  const early = fetchCounting(sizes);
  early[at("python/first.pack")] = early[at("python/first.pack")].then(unpacked);
  const usualFetch = fetch;
  self.fetch = (address, ...rest) => early[address] ?? usualFetch(address, ...rest);
  const own = fetch(at("python/own.pack")).then(readOwnFiles);
  const scripts = ["pyodide", "pyodide.asm"].map((name) => import(at(`python/${name}.js`)));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([...scripts, ...Object.values(early)]);
  const memory = await (await memories).kept;
  const pyodide = await loadPyodide({
    async createPyodideModule(settings) {
      const module = await createPyodideModule(settings);
      if (memory) module.growMemory(memory.byteLength); // Pyodide leaves too little room for it
      return module;
    },
    _loadSnapshot: memory,
    _makeSnapshot: !memory,
    indexURL: at("python/"),
    stdLibURL: at("python/first.pack"),
    lockFileContents: lock,
    packageBaseUrl: at("python/"), // or it would be another host
    env: { PYTHONPATH: HOME },
    async fsInit(disk) {
      for (const [path, content] of await own) {
        disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        disk.writeFile(path, content, { canOwn: true });
      }
    },
  });
  tell("progress", { share: 0.87 });
  if (!memory) {
    pyodide.runPython("import boardwidgets.hosts.site.start as start; start.prepare(); del start");
    (await memories).keep(pyodide.makeMemorySnapshot());
  }
  const post = (bytes) => {
    const message = bytes.toJs();
    postMessage({ do: "message", message }, [message.buffer]);
  };
  const start = pyodide.pyimport("boardwidgets.hosts.site.start");
  start.wake(HOME, fetchPack, await language);
  if (isForTeacher) return (await import("./teachers_worker.js")).teachersApp(pyodide, HOME, post, tell);
  return start.start(HOME, post, (text) => postMessage(JSON.parse(text)));
}

let app;
self.onmessage = async ({ data: [method, ...details] }) => {
  try {
    if (method === "start") await (app = startPython(...details));
    else if (method !== "answer") (await app)[method](...details);
    else await app;
    if (method === "open") tell("opened");
    if (method === "answer") tell("answer");
  } catch (error) {
    tell("failed", { cause: String(error) });
    (await memories).forget(); // in case that was the cause
  }
};

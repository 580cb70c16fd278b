// Runs packing.py in Pyodide, since only that Python can compile for the browser.

import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: "/build/own:/build/libraries" } });
pyodide.mountNodeFS("/build", ".");
try {
  pyodide.pyimport("importlib").invalidate_caches();
  pyodide.pyimport("boardwidgets.hosts.site_builder.packing").pack("/build");
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
process.exit(0); // or the lessons' timers would keep it going

"""Finds the programs that a build needs, and has pip and npm fetch the pinned libraries."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from boardwidgets.errors import RulesError

HERE = Path(__file__).parent
BROWSER_VARIABLE = "BOARDWIDGETS_BROWSER"
_BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "microsoft-edge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
# MarkupSafe has no wheel for a browser, but any of its wheels has a plain Python form inside.
_FOR_PYODIDE = (
    "--python-version=3.14",
    "--platform=pyemscripten_2026_0_wasm32",
    "--platform=manylinux2014_x86_64",
    "--only-binary=:all:",
    "--ignore-requires-python",  # which pip would check against the Python that is running it
)


class Programs(NamedTuple):
    node: str
    npm: str
    browser: str


def find_programs() -> Programs:
    chosen = os.environ.get(BROWSER_VARIABLE)
    browser = next(filter(None, map(shutil.which, [chosen] if chosen else _BROWSERS)), "")
    node = shutil.which("node") or ""
    npm = shutil.which("npm") or ""
    needs = {
        "Node.js 20 or later": node,
        "npm, which comes with Node.js": npm,
        f"Chromium, Chrome or Edge, to make the PDFs (or its path in {BROWSER_VARIABLE})": browser,
        "pip, in this Python": find_spec("pip"),
    }
    if lacking := [f"\n- {what}" for what, found in needs.items() if not found]:
        raise RulesError(f"The site cannot be built without:{''.join(lacking)}")
    return Programs(node, npm, browser)


def run(task: str, folder: Path, *command: str | Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        last_words = "\n".join((done.stderr or done.stdout).strip().splitlines()[-12:])
        raise RulesError(f"Could not {task}. {Path(command[0]).name} said:\n{last_words}")


def fetch_python_libraries(work: Path) -> None:
    """Put them in `libraries`."""
    install = "-m", "pip", "install", "--target=libraries", "--no-deps", "--no-compile"
    pins = "-r", HERE / "requirements.txt"
    run("fetch the Python libraries", work, sys.executable, *install, *_FOR_PYODIDE, *pins)


def fetch_pyodide(work: Path, programs: Programs) -> None:
    """Put it in `node_modules`, with the build's own scripts beside that."""
    for file in (HERE / "package.json", *HERE.glob("*.js")):
        shutil.copy(file, work)
    quietly = "--ignore-scripts", "--no-audit", "--no-fund"
    run("fetch Pyodide", work, programs.npm, "install", *quietly)

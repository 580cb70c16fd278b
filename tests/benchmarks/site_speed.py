"""How soon the site shows its words, and has a board to play, beside Pyodide's own start.

Run as `python -m tests.benchmarks.site_speed FOLDER`, on a folder from `boardwidgets site`.
The host is on loopback, so the time on a real network is this plus the download.
"""

import shutil
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

from boardwidgets.hosts.site_builder import fetching
from tests.browser.lab import CHROMIUM, FLAGS, READY, SCHOOL_LAPTOP
from tests.browser.site import StaticHost, follow

RUNS = 3
ALONE = """<script type="module">
  const source = `import { loadPyodide } from "${new URL("pyodide.js", location)}";
    postMessage((await loadPyodide({ indexURL: "${new URL(".", location)}", createPyodideModule:
      (await import("${new URL("pyodide.asm.js", location)}")).default })).runPython("1"));`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  new Worker(address, { type: "module" }).onmessage = () => (window.readyAt = performance.now());
</script>"""
# The page times itself, and so the time that Playwright takes to notice is left out.
STOPWATCH = f"""new MutationObserver(() => {{
  if (!window.readyAt && document.querySelector('{READY}')) window.readyAt = performance.now();
}}).observe(document, {{ subtree: true, childList: true, attributes: true }});
document.addEventListener("load", ({{ target }}) => target.matches?.("#bw-words > img") &&
  requestAnimationFrame(() => (window.shownAt = performance.now())), true);"""


@contextmanager
def at_a_quarter():
    """Stop the browser for three parts in four. Chromium's own throttle leaves workers alone."""
    is_over = threading.Event()

    def throttle():
        found_at, processes = 0, []
        while not is_over.is_set():
            if time.monotonic() - found_at > 0.5:
                everything, found_at = psutil.Process().children(recursive=True), time.monotonic()
                with suppress(psutil.Error):
                    processes = [each for each in everything if "chrom" in each.name()]
            for act, seconds in ((psutil.Process.suspend, 0.03), (psutil.Process.resume, 0.01)):
                for each in processes:
                    with suppress(psutil.Error):
                        act(each)
                time.sleep(seconds)

    thread = threading.Thread(target=throttle)
    thread.start()
    yield
    is_over.set()
    thread.join()


def seconds_until(page, name):
    return page.wait_for_function(f"window.{name}", timeout=120_000).json_value() / 1000


@contextmanager
def new_tab(playwright, profile):
    options = {"executable_path": CHROMIUM, "args": FLAGS, **SCHOOL_LAPTOP}
    with playwright.chromium.launch_persistent_context(profile, **options) as browser:
        browser.add_init_script(STOPWATCH)
        time.sleep(2)  # for the browser to finish starting
        yield browser.pages[0]


def measure(playwright, site, alone, pace):
    found, address = {}, f"{site.url}play/snakes-and-ladders.html"
    with TemporaryDirectory() as profile:
        with new_tab(playwright, profile) as page, pace():
            page.goto(alone.url)
            found["Pyodide alone, s"] = seconds_until(page, "readyAt")
        with new_tab(playwright, profile) as page:
            site.sent.clear()
            with pace():
                page.goto(address, wait_until="commit")
                found["words and picture, s"] = seconds_until(page, "shownAt")
                found["first visit, s"] = seconds_until(page, "readyAt")
            found["first visit, MB"] = sum(dict(site.sent).values()) / 1e6
            page.wait_for_selector("[data-offline-ready]", state="attached")
            found["all that is kept offline, MB"] = sum(dict(site.sent).values()) / 1e6
        with new_tab(playwright, profile) as page, pace():
            page.goto(address, wait_until="commit")
            found["second visit, s"] = seconds_until(page, "readyAt")
            began = time.perf_counter()
            follow(page, site, "play/ludo.html")
            page.locator('[data-screen="play/ludo.ipynb/0"]').wait_for(state="attached")
            page.locator(READY).first.wait_for()
            found["on to Ludo, s"] = time.perf_counter() - began
    for visit in ("first visit", "second visit"):
        found[f"{visit} over Pyodide alone"] = found[f"{visit}, s"] / found["Pyodide alone, s"]
    return found


def main(folder):
    with TemporaryDirectory() as work, sync_playwright() as playwright:
        fetching.fetch_pyodide(Path(work), fetching.find_programs())
        pyodide = Path(work, "node_modules/pyodide")
        (pyodide / "index.html").write_text(ALONE)
        for name in ("pyodide", "pyodide.asm"):
            shutil.copy(pyodide / f"{name}.mjs", pyodide / f"{name}.js")
        with (
            StaticHost(folder, True).running() as site,
            StaticHost(pyodide, True).running() as alone,
        ):
            measure(playwright, site, alone, suppress)  # by which the hosts have compressed it all
            for title, pace in (("Full speed", suppress), ("A quarter", at_a_quarter)):
                runs = [measure(playwright, site, alone, pace) for _ in range(RUNS)]
                print(title)
                for name in runs[0]:
                    print(f"  {name}: {median(each[name] for each in runs):.2f}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""Drives the real `boardwidgets` command and the Chromium on PATH."""

import copy
import os
import secrets
import shutil
import socket
import subprocess
import sys
import urllib.request
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import nbformat
import psutil
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect, sync_playwright

from tests.browser.settling import prepare, settle

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
LAPTOP = {"viewport": {"width": 1024, "height": 768}}
SCHOOL_LAPTOP = {"viewport": {"width": 1366, "height": 657}}
TABLET_ON_ITS_SIDE = {"viewport": {"width": 1024, "height": 700}, "has_touch": True}
PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True}
TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True, "device_scale_factor": 2}
THIS_COMPUTER = ("127.0.0.1", "localhost")
READY = '.bw-roll[aria-disabled="false"], .bw-tokens button, .bw-won'
# Holds back all that a page sends, by `window.lineDelay` milliseconds.
SLOW_LINE = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (message) {
    const go = () => send.call(this, message);
    window.lineDelay ? setTimeout(go, lineDelay) : go();
  };
}"""
# In the teacher's lists of a whole class, a name may be 24 px high unless it is for a finger.
TOO_SMALL = """root => [...root.querySelectorAll("button, select, input, textarea")]
  .map(control => control.type === "checkbox" ? control.closest("label") : control)
  .filter(control => control.offsetParent)
  .filter(control => Math.min(control.offsetWidth, control.offsetHeight)
    < (control.matches(".bw-watch") && !matchMedia("(pointer: coarse)").matches ? 24 : 44))
  .map(control => control.outerHTML)"""

expect.set_options(timeout=30_000)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


def note_errors(page, errors):
    """Add a page's errors to a list, with any request that it makes to another host."""

    def note_request(request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname not in THIS_COMPUTER:
            errors.append(f"outside request: {request.url}")

    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda said: said.type == "error" and errors.append(said.text))
    page.on("request", note_request)


class Server:
    def __init__(self, home, app=False, port=0, options=(), **variables):
        self.prefix = "" if app else "/user/pupil"  # as Binder and JupyterHub have
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = port = port or probe.getsockname()[1]
        self.folder, self.url = home / "lessons", f"http://127.0.0.1:{port}{self.prefix}"
        self.token = secrets.token_hex(16)
        private = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
        self._probe = "/voila/templates/base/static/voila-style.js" if app else "/api"
        self._log = home / "server.log"
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                [
                    *(sys.executable, "-c", "from boardwidgets.cli import main; main()"),
                    *["app"] * app,
                    *(f"--folder={self.folder}", "--no-browser", f"--port={port}"),
                    *(() if app else ("--ip=127.0.0.1", "--LabApp.expose_app_in_browser=True")),
                    *(() if app else (f"--ServerApp.base_url={self.prefix}/",)),
                    *options,
                ],
                env=os.environ
                | {name: str(home / name) for name in private}
                | {"JUPYTER_TOKEN": self.token, **variables},
                stdout=log,
                stderr=log,
            )

    def __enter__(self):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        for _ in range(600):
            with suppress(OSError), direct.open(f"{self.url}{self._probe}"):
                return self
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(0.1)  # Jupyter gives no sign of being up, so it is asked again
                break
        self._process.kill()
        raise RuntimeError(self._log.read_text())

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait(60)

    def kernels(self):
        return psutil.Process(self._process.pid).children()

    def megabytes(self):
        """Return the memory of the server and its kernels, counting what they share just once."""
        processes = [psutil.Process(self._process.pid), *self.kernels()]
        return sum(each.memory_full_info().pss for each in processes) / 1e6

    def notebook(self, *cells):
        """Write a notebook of these cells, and return its name."""
        name = f"{secrets.token_hex(4)}.ipynb"
        notebook = nbformat.read(self.folder / "start-here.ipynb", 4)
        cells = [f"import boardwidgets as bw\n{cells[0]}", *cells[1:]]
        notebook.cells = [nbformat.v4.new_code_cell(source) for source in cells]
        nbformat.write(notebook, self.folder / name)
        return name


class Tab:
    """One notebook in a browser with nothing stored. With no path, wherever the command lands."""

    def __init__(self, browser, server, path, **device):
        self.page = page = prepare(browser.new_context(**device)).new_page()
        self.errors = []
        note_errors(page, self.errors)
        self._path = f"/lab/workspaces/{secrets.token_hex(4)}/tree/{path}" if path else "/"
        self._server = server

    def open(self):
        self.page.goto(f"{self._server.url}{self._path}?token={self._server.token}")
        self._wait_for_kernel()
        return self

    def twin(self):
        """Return another tab of the same browser, on the same notebook."""
        twin = copy.copy(self)
        twin.page = self.page.context.new_page()
        twin._path = self._path.replace("workspaces/", "workspaces/twin")
        return twin

    def reload(self):
        self.page.reload()
        self._wait_for_kernel()

    def command(self, name, arguments=None):
        run = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(run, [name, arguments or {}])

    def execute(self, code):
        """Run code in the notebook's kernel, outside any cell."""
        run = """async code => (await jupyterapp.shell.currentWidget.sessionContext.session.kernel
          .requestExecute({ code, silent: true }).done).content.status"""
        assert self.page.evaluate(run, code) == "ok"

    def run_all(self):
        self.page.evaluate("document.querySelectorAll('.bw-game').forEach(old => old.id = 'old')")
        self.page.get_by_role("menuitem", name="Run", exact=True).click()
        self.page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
        expect(self.page.locator('.bw-game:not(#old) [role="status"]').first).to_be_attached()
        self._wait_for_kernel()
        settle(self.page)
        return self

    def restart_kernel(self):
        self.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        self._wait_for_kernel()

    def cull_kernel(self):
        """Stop the kernel from outside, as Binder does, and wait until JupyterLab has noticed."""
        session = "jupyterapp.shell.currentWidget.sessionContext.session"
        kernel = self.page.evaluate(f"{session}.kernel.id")
        self.page.request.delete(
            f"{self._server.url}/api/kernels/{kernel}",
            headers={"Authorization": f"token {self._server.token}"},
        )
        self.page.evaluate("jupyterapp.serviceManager.sessions.refreshRunning()")
        self.page.wait_for_function(f"!{session}?.kernel")

    def board(self, index=0):
        return Board(self.page.locator(".bw-game").nth(index))

    def close(self):
        self.page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
        self.page.context.close()

    def _wait_for_kernel(self):
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"{kernel}?.status === 'idle'", timeout=60_000)
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)


class Board:
    """One `bw.play` widget, used as a pupil would."""

    def __init__(self, root):
        self.root = root
        self.message = root.locator(".bw-screen .bw-message:not(.bw-advice)")
        self.banner = root.locator(".bw-banner")
        self.targets = root.locator(".bw-tokens button")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def confirm(self):
        self.root.get_by_role("alertdialog").get_by_role("button", name="Yes").click()

    def wait(self):
        """Wait until the board is ready for the next tap."""
        self.root.locator(READY).first.wait_for()
        settle(self.root.page)

    def act(self, action):
        """Do something that plays a step, and wait until it has been shown."""
        self.wait()
        self.root.evaluate(_NOTICE_WAITING)
        action()
        self.root.evaluate("root => root.waiting")
        self.wait()

    def step(self, how="click"):
        self.wait()
        self.act(getattr(self.targets.last if self.targets.count() else self.button("Roll"), how))

    def play_to_the_end(self, step=None):
        for _ in range(2000):
            if self.root.locator(".bw-won").count():
                return
            (step or self.step)()
        raise AssertionError("The game did not end")

    def faults(self):
        """Return what axe finds wrong with the widget as it stands, and any control too small."""
        settle(self.root.page)
        self.root.page.evaluate(AXE_SCRIPT)
        return self.root.evaluate(_AXE) + self.root.evaluate(TOO_SMALL)

    def positions(self):
        settle(self.root.page)
        return self.root.get_by_role("img").get_attribute("aria-label")

    def pixels(self):
        """Return each layer of a board in JupyterLab, once all that was sent has been painted."""
        self.root.page.evaluate(_AFTER_LAYOUT)
        settle(self.root.page)
        self.root.page.evaluate(_AFTER_PAINTING)
        return self.root.evaluate(_LAYERS)

    def wait_for_pixels(self, pixels):
        """Wait until the board's layers are exactly these."""
        is_so = f"([root, pixels]) => ({_LAYERS})(root).join() === pixels.join()"
        self.root.page.wait_for_function(is_so, arg=[self.root.element_handle(), pixels])


_LAYERS = """root => [...root.querySelectorAll(".bw-layers canvas")]
  .map(each => each.toDataURL())"""

# A change of size is noticed in the next frame, and acted on just after it.
_AFTER_LAYOUT = """async () => {
  for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
}"""

# Each of ipycanvas's managers chains the commands that it is sent on one promise.
_AFTER_PAINTING = """async () => {
  const outputs = jupyterapp.shell.currentWidget.content.widgets
    .flatMap(cell => cell.outputArea?.widgets ?? []).flatMap(output => output.widgets ?? []);
  const widgets = await outputs.find(each => each._manager)._manager.promise;
  const models = await Promise.all(Object.values(widgets._models));
  const painters = models.filter(each => each.name === "CanvasManagerModel");
  if (!painters.length) throw new Error("No canvas was found");
  await Promise.all(painters.map(each => each.currentProcessing));
  await new Promise(requestAnimationFrame);
}"""

_AXE = """async root => (await axe.run(root)).violations.flatMap(
  rule => rule.nodes.map(node => `${node.html.slice(0, 150)} ${node.failureSummary}`))"""

_NOTICE_WAITING = f"""root => {{
  root.waiting = new Promise((resolve, reject) => {{
    setTimeout(() => reject(new Error("The tap did nothing")), 20000);
    const watch = new MutationObserver(() => {{
      const busy = !root.querySelector('{READY}');
      if (busy || root.querySelector('.bw-won')) resolve(watch.disconnect());
    }});
    watch.observe(root, {{subtree: true, childList: true, attributes: true}});
  }});
}}"""

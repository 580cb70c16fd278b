"""Drives WebKit, which is Safari's engine without iOS's own rules.

Playwright needs a WebKit of its own making, so Debian's is driven by Selenium.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

DRIVER = shutil.which("WebKitWebDriver")
XVFB = shutil.which("Xvfb")
MINI_BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
IPAD = 820, 1100
NARROWEST = 447, 664  # that the browser's toolbar allows
_FIND = """
const [selector, words] = arguments;
const name = (it) => (it.ariaLabel ?? it.labels?.[0]?.innerText ?? it.innerText ?? "").trim();
const isShown = (each) => each.getClientRects().length && each.ariaDisabled !== "true";
if (document.readyState !== "complete" || "busy" in document.documentElement.dataset) return null;
// A test taps faster than any child, and a busy machine answers slowly.
window.boardwidgetsIntervals ??= { doubleTap: 0, resize: 0, patience: 60000 };
return [...document.querySelectorAll(selector)]
  .find((each) => isShown(each) && (!words || name(each) === words));
"""
# The driver has no log, and runs no script before a page's own, so this hears from the first look.
_TAKE_ERRORS = """
if (!window.errorsHeard) {
  const note = (...error) => errorsHeard.push(error.join(" "));
  window.errorsHeard = [];
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  console.error = note;
}
return errorsHeard.splice(0);
"""
_AFTER_LAYOUT = """
const frame = () => new Promise((done) => requestAnimationFrame(done));
return frame().then(frame);
"""
_OVERFLOW = """
const { scrollWidth, scrollHeight } = document.documentElement;
return [Math.max(0, scrollWidth - innerWidth), Math.max(0, scrollHeight - innerHeight)];
"""


@contextmanager
def _display():
    """Yield the name of a screen that nobody sees. Xvfb gives its number when it is ready."""
    command = [XVFB, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1300x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(home):
    options = WebKitGTKOptions()
    options.binary_location = str(MINI_BROWSER)
    options.add_argument("--automation")
    with _display() as display:
        private = {f"XDG_{kind}_HOME": str(home / kind) for kind in ("CACHE", "CONFIG", "DATA")}
        # With no graphics card, compositing makes each frame six times dearer.
        screen = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = WebKitGTKService(DRIVER, env=os.environ | private | screen)
        with WebKitGTK(options, service) as driver:
            driver.command_executor.client_config.timeout = 120  # or it would wait for ever
            yield Safari(driver)


class Safari:
    """One window. Whatever looks for an element first waits for the page to settle."""

    def __init__(self, driver):
        self.driver = driver
        self.errors = []

    def open(self, address, size=IPAD):
        self.resize(*size)
        self.driver.get(address)
        return self

    def resize(self, width, height):
        frame = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + frame[0], height + frame[1])

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, is_so, seconds=90):
        """WebDriver has no events, so it is asked again and again."""
        wait = WebDriverWait(self.driver, seconds, 0.05, [StaleElementReferenceException])
        try:
            return wait.until(lambda _: is_so())
        except TimeoutException:
            raise AssertionError(f"It never happened. The page says: {self.words}") from None

    def look_for(self, selector, words=""):
        self.errors += self.run(_TAKE_ERRORS)
        return self.run(_FIND, selector, words)

    def find(self, selector, words=""):
        return self.until(lambda: self.look_for(selector, words))

    def touch(self, element):
        """The driver is asked for a finger, but on Linux the page is told of a mouse."""
        self.run(_AFTER_LAYOUT)
        self.run("arguments[0].scrollIntoView({ block: 'nearest' })", element)
        actions = ActionBuilder(self.driver, PointerInput("touch", "finger"), duration=0)
        actions.pointer_action.move_to(element).pointer_down().pointer_up()
        actions.perform()

    def press(self, words):
        self.touch(self.find("button, a", words))

    def type(self, label, words):
        self.find("input, textarea", label).send_keys(words)

    def sees(self, words):
        self.until(lambda: words in self.words)

    @property
    def words(self):
        return self.run("return document.body?.innerText ?? ''")

    def overflow(self):
        """Return how far the page can be scrolled across, and down."""
        self.find("body")
        self.run(_AFTER_LAYOUT)
        return self.run(_OVERFLOW)

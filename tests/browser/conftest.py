import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.devices import Devices
from tests.browser.lab import CHROMIUM, FIREFOX, FLAGS, LAPTOP, Server, Tab


def insist_on(program, names):
    if program is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"This test needs {names} on the PATH")


@pytest.fixture(scope="package")
def playwright():
    insist_on(CHROMIUM, "chromium, chromium-browser or google-chrome")
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    lighter = shutil.which("chromium-headless-shell")  # the same engine, which starts pages sooner
    return playwright.chromium.launch(executable_path=lighter or CHROMIUM, args=FLAGS)


@pytest.fixture
def firefox(playwright):
    insist_on(FIREFOX, "firefox-esr or firefox")
    with playwright.firefox.launch(channel="moz-firefox", executable_path=FIREFOX) as firefox:
        yield firefox


@pytest.fixture
def devices(request):
    """Return a source of browsers with nothing stored. Any console error fails the test."""
    devices = Devices(request.getfixturevalue(getattr(request, "param", "browser")))
    yield devices
    assert devices.close() == []


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("jupyter")) as server:
        yield server


@pytest.fixture
def run(browser, server):
    """Return a function that runs cells in a new notebook. Any console error fails the test."""
    tabs = []

    def run(*cells, lesson=None, device=LAPTOP, still=False, **options):
        path = server.notebook(*cells) if cells else lesson
        motion = "reduce" if still else "no-preference"
        tabs.append(Tab(browser, server, path, reduced_motion=motion, **device, **options))
        return tabs[-1].open().run_all()

    yield run
    errors = [error for tab in tabs for error in tab.errors]
    for tab in tabs:
        tab.close()
    assert errors == []

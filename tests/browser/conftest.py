import json
import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from boardwidgets.cli import main
from boardwidgets.errors import RulesError
from boardwidgets.hosts.site_builder.building import RECORD
from boardwidgets.hosts.site_builder.fetching import find_programs
from tests.browser.devices import Devices
from tests.browser.lab import CHROMIUM, FIREFOX, FLAGS, LAPTOP, Server, Tab
from tests.browser.site import StaticHost
from tests.browser.webkit import DRIVER, MINI_BROWSER, XVFB, webkit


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
def safari(tmp_path):
    """Return a window of Safari's engine, with nothing stored. Any console error fails the test."""
    insist_on(DRIVER and MINI_BROWSER and XVFB, "Debian's webkit2gtk-driver and xvfb")
    with webkit(tmp_path) as safari:
        yield safari
        assert safari.errors == []


@pytest.fixture
def devices(request):
    """Return a source of browsers with nothing stored. Any console error fails the test."""
    devices = Devices(request.getfixturevalue(getattr(request, "param", "browser")))
    yield devices
    assert devices.close() == []


@pytest.fixture(scope="package")
def built(browser, tmp_path_factory, worker_id):
    """One build, over the top of an older one, for all the processes that run these tests."""
    try:
        find_programs()
    except RulesError:
        insist_on(None, "node and npm")
    if os.environ.get("BUILT_SITE"):  # to save the wait while working on these tests
        return Path(os.environ["BUILT_SITE"])
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            (folder / "files/old").mkdir(parents=True)
            for name in ("files/old/page.js", "notes.txt"):
                (folder / name).write_text("kept?")
            older = {"files": ["files/old/page.js", "../site.lock"]}
            (folder / RECORD).write_text(json.dumps(older))
            main(["site", str(folder)])
    return folder


@pytest.fixture
def host(built):
    with StaticHost(built).running() as host:
        yield host
    assert host.missing == []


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

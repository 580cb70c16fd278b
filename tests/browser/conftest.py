import os

import pytest

from tests.browser.lab import CHROMIUM, LAPTOP, Server, Tab, chromium


@pytest.fixture(scope="package")
def browser():
    if CHROMIUM is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Browser tests need chromium, chromium-browser or google-chrome on the PATH")
    with chromium() as browser:
        yield browser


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

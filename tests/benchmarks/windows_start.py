"""The Windows zip's size, and its time to the teacher's pages under Wine, against Linux's.

python -m tests.benchmarks.windows_start

It builds the zip, unless BUILT_ZIP names one. The browser is open already, and so is Wine.
"""

import statistics
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

from tests.browser.lab import SCHOOL_LAPTOP, chromium
from tests.starts import link_printed_by, on_loopback, start
from tests.wine import Wine, the_zip

LATER_STARTS = 3
STEPS = ("start page", "class's page")


def seconds_to_each_page(browser, double_click: Callable) -> tuple[float, float]:
    with browser.new_context(**SCHOOL_LAPTOP) as context:
        context.set_default_timeout(300_000)
        page = context.new_page()
        began = time.perf_counter()
        with double_click() as process:
            page.goto(link_printed_by(process))
            at_start_page = time.perf_counter()
            with context.expect_page() as opened:
                page.get_by_role("link", name="Start a class").click()
            opened.value.get_by_role("link", name="Open the projector").wait_for()
            at_class = time.perf_counter()
            page.get_by_role("button", name="Quit").click()
            process.communicate(timeout=120)
    return at_start_page - began, at_class - began


def describe(archive: Path) -> None:
    with zipfile.ZipFile(archive) as opened:
        files = opened.infolist()
    print(
        f"The zip is {archive.stat().st_size / 1e6:.0f} MB, and unpacks to "
        f"{sum(each.file_size for each in files) / 1e6:.0f} MB in {len(files):,} files. "
        f"Its longest path has {max(len(each.filename) for each in files)} characters."
    )


def compare(name: str, runs: list) -> None:
    for at, step in enumerate(STEPS):
        windows = statistics.median(on_wine[at] for on_wine, _ in runs)
        linux = statistics.median(on_linux[at] for _, on_linux in runs)
        print(
            f"{name}, to the {step}: {windows:.1f} s under Wine and {linux:.1f} s on Linux, "
            f"which is {windows / linux:.1f} times as long."
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary, Wine(home := Path(temporary)) as wine:
        archive = the_zip(home)
        describe(archive)
        folder = wine.unpack(archive)
        with wine.kept_running(), chromium() as browser:
            runs = [
                (
                    seconds_to_each_page(
                        browser, lambda: wine.double_click(folder, *on_loopback())
                    ),
                    seconds_to_each_page(browser, lambda: start(home, *on_loopback())),
                )
                for _ in range(1 + LATER_STARTS)
            ]
    compare("The first start", runs[:1])
    compare("A later start", runs[1:])

"""The website's mark book with a year's marks in it, against the same page with none.

python -m tests.benchmarks.site_book BUILT-SITE [CLASSES]
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.big_books import write_book
from tests.browser.devices import Devices, press
from tests.browser.lab import CHROMIUM, FLAGS
from tests.browser.site import StaticHost
from tests.browser.site_book import open_book

PATIENCE = 1_800_000  # milliseconds


def seconds(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def rename_the_class(page, name):
    page.get_by_label("Its name").fill(name)
    return seconds(lambda: press(page, "Rename the class"))


def timings(page):
    press(page, "Pupils")
    page.reload()
    opening = seconds(lambda: open_book(page))
    changes = [rename_the_class(page, f"Class {letter}") for letter in "VWXYZ"]
    return {"Opening": opening, "Storing a change": median(changes)}


def merge(page, book):
    press(page, "Mark book")
    with page.expect_file_chooser() as choosing:
        press(page, "Merge a file in")
    choosing.value.set_files(book)
    page.get_by_role("button", name="Yes, merge it").click(timeout=PATIENCE)
    expect(page.get_by_text("The mark book is merged in.")).to_be_visible(timeout=PATIENCE)


def main(site, classes="1"):
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        StaticHost(Path(site)).running() as host,
    ):
        book = Path(folder, "year.sqlite")
        write_book(book, int(classes))
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        page = open_book(Devices(browser).new(f"{host.url}mark-book.html"))
        empty = timings(page)
        merging = seconds(lambda: merge(page, book))
        print(f"Merging {book.stat().st_size / 1e6:.0f} MB: {merging:.1f} s")
        for name, full in timings(page).items():
            print(f"{name}: {full:.2f} s, {full / empty[name]:.1f} times an empty book's")


if __name__ == "__main__":
    main(*sys.argv[1:])

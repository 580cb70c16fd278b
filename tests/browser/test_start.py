"""From the start page to a class and the notebooks: here, and from the Windows zip under Wine."""

import io
import shutil
import zipfile

import psutil
import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.conftest import insist_on
from tests.browser.devices import faults, press
from tests.starts import link_printed_by, on_loopback, start
from tests.wine import LAUNCHER, Wine, the_zip

pytestmark = pytest.mark.slow
SLOW_START = 240_000
RUN_IN_A_KERNEL = """
from nbclient import execute
from nbformat.v4 import new_code_cell, new_notebook

board = new_code_cell("import boardwidgets as bw; bw.play(bw.Ludo())")
chart = new_code_cell("import pandas; pandas.Series([20, 22]).plot()")
for cell in execute(new_notebook(cells=[board, chart]), startup_timeout=240).cells:
    print(*(kind for output in cell.outputs for kind in output.get("data", ())))
"""


def follow(page, name):
    with page.context.expect_page() as opened:
        page.get_by_role("link", name=name).click()
    return opened.value


def run_the_front_page(start_page):
    lab = follow(start_page, "Open the notebooks")
    lab.get_by_role("button", name="Python 3 (ipykernel)").first.wait_for(timeout=SLOW_START)
    lab.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]').wait_for(timeout=SLOW_START)
    lab.get_by_role("menuitem", name="Run", exact=True).click()
    lab.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
    lab.get_by_role("button", name="Start a class").wait_for(timeout=SLOW_START)
    return lab


def way_in(teacher):
    return teacher.get_by_role("link", name="Pupils' link").get_attribute("href")


def test_the_notebooks_lead_to_the_same_class_and_do_not_outlive_a_kill(devices, tmp_path):
    with start(tmp_path, *on_loopback()) as process:
        try:
            start_page = devices.new(link_printed_by(process))
            assert "key" not in start_page.url
            assert faults(start_page) == []
            lab = run_the_front_page(start_page)
            with lab.context.expect_page() as opened:
                press(lab, "Start a class")
            devices.pupil(way_in(opened.value), "Asha")
            expect(start_page.get_by_role("link", name="Back to your")).to_contain_text("Here: 1")
            press(start_page, "Quit")
            expect(start_page.get_by_text("1 pupil is still in your class.")).to_be_visible()
            assert faults(start_page) == []
            press(start_page, "Keep going")
            expect(start_page.get_by_role("link", name="Back to the notebooks")).to_be_visible()
            assert devices.errors == []
            children = psutil.Process(process.pid).children(recursive=True)
        finally:
            process.kill()
    expect(start_page.get_by_role("heading", name="boardwidgets has stopped")).to_be_visible()
    _, alive = psutil.wait_procs(children, timeout=30)
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []
    devices.errors[:] = [each for each in devices.errors if "outside" in each]


@pytest.fixture(scope="module")
def windows_zip(tmp_path_factory):
    for program in ("wine", "micromamba"):
        insist_on(shutil.which(program), program)
    return the_zip(tmp_path_factory.mktemp("zip"))


@pytest.fixture(scope="module")
def wine(windows_zip, tmp_path_factory):
    home = tmp_path_factory.mktemp("windows")
    with Wine(home) as wine:
        yield wine
    shutil.rmtree(home)  # which is over a gigabyte


def test_the_zip_is_small_has_short_paths_and_names_each_licence(windows_zip):
    with zipfile.ZipFile(windows_zip) as archive:
        names = archive.namelist()
        licences = archive.read("Licences.txt").decode().lower().replace("-", "_")
    assert windows_zip.stat().st_size < 200_000_000
    assert max(map(len, names)) <= 125
    assert {name.split("/")[0] for name in names} == {
        LAUNCHER,
        "Read me.txt",
        "Licences.txt",
        "app",
    }
    records = [name.split("/")[-2] for name in names if name.endswith(".dist-info/RECORD")]
    carried = {each.partition("-")[0].lower() for each in records} | {"python", "openssl", "ucrt"}
    assert {"boardwidgets", "matplotlib", "pandas"} <= carried
    assert [name for name in carried if f"=\r\n{name} " not in licences] == []


def test_double_clicking_inside_the_zip_says_to_extract_it(windows_zip, wine):
    with zipfile.ZipFile(windows_zip) as archive:
        archive.extract(LAUNCHER, wine.drive / "Temp1_zip")
    said, _ = wine.double_click(wine.drive / "Temp1_zip").communicate(timeout=60)
    assert b"Extract All" in said


def test_a_class_from_the_zip_through_a_kill_and_a_newer_zip(windows_zip, wine, devices):
    folder = wine.unpack(windows_zip)
    options = on_loopback()
    with wine.double_click(folder, *options) as first:
        try:
            link = link_printed_by(first)
            start_page = devices.new(link)
            expect(start_page.locator("main")).to_contain_text(r"Zoë Ng\boardwidgets-lessons")
            teacher = follow(start_page, "Start a class")
            teacher.get_by_role("button", name="How long is a game?").click()
            asha = devices.pupil(way_in(teacher), "Ašā")
            press(asha, "Over 50")
            expect(teacher.get_by_role("cell", name="Over 50")).to_be_visible()

            with wine.double_click(folder, *options) as second:
                assert link_printed_by(second) == link
                assert second.wait(60) == 0
            again = devices.new(link)
            expect(again.get_by_role("link", name="Back to your")).to_contain_text("Here: 1")
            assert wine.opened.read_text().split()[0] == link
            assert devices.errors == []
        finally:
            wine.kill()

    newer = folder.rename(folder.with_name("newer & better"))
    with wine.double_click(newer, *options) as third:
        try:
            start_page = devices.new(link_printed_by(third))
            with asha.expect_event("load", timeout=SLOW_START):
                teacher = follow(start_page, "Start a class")
            expect(teacher.get_by_role("cell", name="Over 50")).to_be_visible()
            press(teacher, "Mark book")
            with teacher.expect_download() as download:
                press(teacher, "Download xlsx")
            workbook = load_workbook(io.BytesIO(download.value.path().read_bytes()))
            rows = [row for sheet in workbook for row in sheet.values]
            assert any("Ašā" in row and "Over 50" in row for row in rows)

            lab = follow(start_page, "Open the notebooks")
            lab.locator(".jp-CodeCell").first.wait_for(state="attached", timeout=SLOW_START)
            lab.close()
            with wine.start(newer / "app/python.exe", "-c", RUN_IN_A_KERNEL) as kernel:
                shown, _ = kernel.communicate(timeout=400)
            assert b"widget-view" in shown
            assert b"image/png" in shown

            press(start_page, "Quit")
            press(start_page, "Yes, quit")
            expect(asha.get_by_text("The class has ended.", exact=True)).to_be_visible()
            assert third.wait(60) == 0
        finally:
            wine.kill()
    assert (wine.user / "boardwidgets-lessons/mark-book.sqlite").is_file()
    assert not list(newer.rglob("*.sqlite"))
    devices.errors[:] = [each for each in devices.errors if "outside" in each]

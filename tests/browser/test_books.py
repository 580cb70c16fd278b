"""A mark book on its way to and from the teacher's browser, and the copy that is kept there."""

import io
import json
from pathlib import Path

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from boardwidgets.hosts.links import class_link
from tests.browser.binder import REPOSITORY, Binder
from tests.browser.browser_copies import PASSPHRASE, BrowserCopies, bring_back, keep_a_locked_copy
from tests.browser.devices import faults, press
from tests.browser.test_class import pupils_link
from tests.classes import ClassProcess

pytestmark = pytest.mark.slow
SAMPLES = Path(__file__).parents[1] / "samples"
CLASS_LINK = class_link(REPOSITORY, "probability/3-how-long-is-a-game.ipynb")


def plain_copy():
    content = (SAMPLES / "v1-mark-book.sqlite").read_bytes()
    return {"session": "0123456789abcdef", "about": "5B, 2026-09-01", "bytes": content.hex()}


def locked_copy():
    return json.loads((SAMPLES / "v2-locked-copy.json").read_bytes())


def downloaded(teacher, button):
    with teacher.expect_download() as download:
        press(teacher, button)
    return download.value.path().read_bytes()


@pytest.mark.parametrize("devices", ["browser", "firefox"], indirect=True)
def test_a_book_of_several_pieces_is_merged_and_downloaded(devices, tmp_path):
    padded = tmp_path / "copy.sqlite"
    padded.write_bytes((SAMPLES / "v2-mark-book.sqlite").read_bytes() + bytes(4096 * 600))
    with ClassProcess(tmp_path) as room:
        teacher = devices.new(room.teacher)
        press(teacher, "Mark book")
        with teacher.expect_file_chooser() as chooser:
            press(teacher, "Merge a file in")
        chooser.value.set_files(padded)
        expect(teacher.get_by_text("This mark book has 5B")).to_be_visible()
        assert faults(teacher) == []
        press(teacher, "Yes, merge it")
        expect(teacher.get_by_role("row", name="Asha")).to_contain_text("1 of 6")
        workbook = load_workbook(io.BytesIO(downloaded(teacher, "Download xlsx")))
        assert workbook["Overview"]["A2"].value == "Asha"
        assert b"Asha" in downloaded(teacher, "Download a copy")
        teacher.goto("about:blank")


def test_on_binder_only_the_passphrase_brings_the_mark_book_back(devices, tmp_path):
    with Binder(tmp_path / "first") as server:
        teacher = devices.new(server.launch(CLASS_LINK))
        asha = devices.pupil(pupils_link(teacher), "Asha")
        press(asha, "Over 50")
        expect(teacher.get_by_role("cell", name="Over 50")).to_be_visible()
        assert downloaded(teacher, "Download the mark book").startswith(b"SQLite")
        browser_copies = BrowserCopies(teacher)
        assert browser_copies.copies() == []
        assert faults(teacher) == []
        keep_a_locked_copy(teacher, "short")
        expect(teacher.get_by_text("needs at least 12 letters")).to_be_visible()
        keep_a_locked_copy(teacher)
        (first,) = browser_copies.once(lambda copies: copies)
        assert set(first) == set(locked_copy())
        assert not bytes.fromhex(first["bytes"]).startswith((b"SQLite", b"\x1f\x8b\x08"))
        assert PASSPHRASE not in json.dumps(teacher.context.storage_state())

        asha.add_init_script("boardwidgetsIntervals.inView = 100")
        with asha.expect_response("**/in-view/pupil") as report:
            asha.reload()
        assert report.value.ok
        for page in (teacher, asha):
            page.goto("about:blank")
    with Binder(tmp_path / "second", server.port) as server:
        teacher.goto(server.launch(CLASS_LINK))
        bring_back(teacher, "four blind mice")
        expect(teacher.get_by_text("does not open this copy")).to_be_visible()
        bring_back(teacher, f" {PASSPHRASE} ")
        expect(teacher.get_by_role("button", name="Bring it back")).to_have_count(0)
        expect(teacher.get_by_role("button", name="Keep a locked copy")).to_have_count(0)
        teacher.get_by_role("button", name="Carry on with").click()
        expect(teacher.get_by_role("cell", name="Over 50")).to_be_visible()
        assert len(browser_copies.once_without(first["session"])) == 1
        teacher.goto("about:blank")


@pytest.mark.parametrize(
    ("devices", "kept"), [("browser", plain_copy), ("firefox", locked_copy)], indirect=["devices"]
)
def test_a_copy_of_each_version_opens_and_only_a_locked_one_stays(devices, tmp_path, kept):
    with Binder(tmp_path / "binder") as server:
        teacher = devices.new(f"{server.url}/class/start?token={server.token}")
        expect(teacher.get_by_role("button", name="Keep a locked copy")).to_be_visible()
        browser_copies = BrowserCopies(teacher)
        browser_copies.put(kept())
        teacher.reload()
        bring_back(teacher)
        press(teacher, "Mark book")
        expect(teacher.get_by_role("row", name="Asha")).to_contain_text("1 of 3")
        assert [set(each) for each in browser_copies.once_without(kept()["session"])] == [
            set(locked_copy())
        ]
        teacher.goto("about:blank")

"""The website's mark book, for a teacher who has installed nothing."""

import json
import zlib
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
from playwright.sync_api import expect

from boardwidgets.ids import new_id
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.database import FILE_NAME
from boardwidgets.mark_book.hand_ins import HandIn
from tests.browser.devices import faults, press
from tests.browser.lab import PHONE
from tests.browser.site import sign_in
from tests.browser.site_book import (
    PASSPHRASE,
    STARTING,
    add_names,
    downloaded,
    drop,
    give_passphrase,
    open_book,
    set_homework,
    wait_for_the_book,
)

pytestmark = pytest.mark.slow
LENGTH = "probability/3-how-long-is-a-game.ipynb"
SAMPLES = Path(__file__).parents[1] / "samples"
REGISTER = """
Asha Ben Chloé Dev Ella Femi Grace Hassan Isla Jack Kiran Leo Maya Noor Oscar Priya
Quinn Rosa Sam Tariq Uma Victor Wen Ximena Yusuf Zoë Aarav Bea Callum Dina Eli
"""
NAMES = REGISTER.split()
IN_STORAGE = """() => new Promise((resolve) => {
  indexedDB.open("boardwidgets-teachers-folders").onsuccess = ({ target }) => {
    target.result.transaction("files").objectStore("files").getAll().onsuccess = (found) =>
      resolve(found.target.result.map(({ bytes }) => new TextDecoder().decode(bytes)).join());
  };
})"""
ASKS_TO_LAST = "navigator.storage.persist = async () => (window.hasAsked = true)"
NO_WORD_FROM_OTHER_TABS = "window.BroadcastChannel = class { postMessage() {} }"
RUN_OUT_OF_ROOM = """() => {
  self.usualPut = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
}"""
PUT_IN_STORAGE = """async ([vault, { folder, files }]) => {
  await (await import(vault)).allFolders();
  const bytes = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
  const sealed = (each) => ({ ...each, iv: bytes(each.iv), bytes: bytes(each.bytes) });
  const lock = { salt: bytes(folder.lock.salt), proof: sealed(folder.lock.proof) };
  await new Promise((resolve) => {
    indexedDB.open("boardwidgets-teachers-folders").onsuccess = ({ target }) => {
      const writing = target.result.transaction(["folders", "files"], "readwrite");
      writing.objectStore("folders").put({ ...folder, lock });
      for (const file of files) writing.objectStore("files").put(sealed(file));
      writing.oncomplete = resolve;
    };
  });
}"""


def test_homework_is_set_handed_in_marked_and_exported(devices, host, tmp_path):
    teacher = devices.new("about:blank")
    teacher.add_init_script(ASKS_TO_LAST)
    teacher.goto(f"{host.url}mark-book.html")
    give_passphrase(teacher, "short")
    expect(teacher.get_by_role("alert")).to_contain_text("at least 12")
    add_names(open_book(teacher), NAMES)
    link = set_homework(teacher, LENGTH, screens=[0])
    assert teacher.evaluate("window.hasAsked")

    pupil = sign_in(devices.new(link, PHONE))
    press(pupil, "Over 50")
    press(pupil, "Next")
    files = {"Asha.txt": downloaded(pupil, "Download my work")}
    assert pupil.locator("a[href*=mark-book]").count() == 0
    pupil.close()
    for name in NAMES[1:30]:
        work = HandIn.from_text(files["Asha.txt"])
        work.name = name
        work.author = new_id()
        files[f"{name}.txt"] = work.to_text().encode()
    drop(teacher, {"Trip.pdf": b"%PDF"} | files)
    expect(teacher.get_by_text("My class: 30.")).to_be_visible(timeout=STARTING)
    expect(teacher.get_by_text("Not added: \u201cTrip.pdf\u201d.")).to_be_visible()
    press(teacher, "Add their work")
    counts = teacher.locator("#bw-homework-counts")
    expect(counts).to_contain_text("Nothing yet: 1")
    expect(counts).to_contain_text("On time: 30")
    assert faults(teacher) == []
    assert "Asha" not in teacher.evaluate(IN_STORAGE)

    context = teacher.context
    teacher.close()
    teacher = give_passphrase(
        devices.beside(context, f"{host.url}mark-book.html"), "a pupil's guess"
    )
    expect(teacher.get_by_role("alert")).to_contain_text("opens no mark book")
    press(open_book(teacher), "Mark book")
    sheets = openpyxl.load_workbook(BytesIO(downloaded(teacher, "Download xlsx")))
    assert ["Over 50" in row for sheet in sheets for row in sheet.values].count(True) >= 30
    (tmp_path / FILE_NAME).write_bytes(downloaded(teacher, "Download the mark book"))
    expect(teacher.locator("#bw-only-copy")).to_have_count(0)
    book = MarkBook(tmp_path)
    (homework,) = book.homework.of_class(book.register.classes()[0].id)
    assert len(book.homework.arrivals(homework.id)) == 30
    book.database.close()


def test_a_second_tab_takes_over_and_the_first_cannot_undo_its_work(devices, host):
    first = devices.new("about:blank")
    first.add_init_script(NO_WORD_FROM_OTHER_TABS)
    first.goto(f"{host.url}mark-book.html")
    press(first, "No passphrase: only I use this device")
    with wait_for_the_book(first).expect_file_chooser() as choosing:
        press(first, "Merge a file in")
    choosing.value.set_files(SAMPLES / "v1-mark-book.sqlite")
    press(first, "Yes, merge it")
    expect(first.get_by_text("The mark book is merged in.")).to_be_visible()
    add_names(first, ["Xena"])
    assert "Xena" in first.evaluate(IN_STORAGE)

    second = devices.beside(first.context, f"{host.url}mark-book.html")
    press(second, "Open it")
    add_names(wait_for_the_book(second), ["Yusuf"])
    first.get_by_label("Class list").fill("Zed")
    first.get_by_role("button", name="Add these names").click()
    first.get_by_text("now open in another tab").wait_for()
    assert "Xena" not in first.content()
    first.close()

    (worker,) = second.workers
    worker.evaluate(RUN_OUT_OF_ROOM)
    add_names(second, ["Wen"])
    expect(second.get_by_text("is not keeping your changes")).to_be_visible()
    assert b"Wen" in downloaded(second, "Download the mark book")
    worker.evaluate("() => { IDBObjectStore.prototype.put = usualPut }")
    press(second, "Add a passphrase")
    expect(give_passphrase(second).locator("#bw-gate")).to_be_hidden()
    assert "Xena" not in second.evaluate(IN_STORAGE)
    press(second, "Pupils")
    with second.expect_navigation():
        second.get_by_role("button", name="Lock").click()
    register = open_book(second).locator(".bw-register")
    expect(register).to_contain_text("Xena")
    expect(register).to_contain_text("Yusuf")
    expect(register).to_contain_text("Wen")
    expect(register).not_to_contain_text("Zed")


def test_a_locked_folder_of_version_1_opens(devices, host, built):
    (vault,) = (file.relative_to(built).as_posix() for file in built.rglob("vault.js"))
    sample = json.loads((SAMPLES / "v1-teachers-folder.json").read_bytes())
    page = devices.new(f"{host.url}mark-book.html")
    page.evaluate(PUT_IN_STORAGE, [host.url + vault, sample])
    page.reload()
    wait_for_the_book(give_passphrase(page, f" {PASSPHRASE} "))
    expect(page.get_by_label("Who is Asha?")).to_have_value("left out")
    expect(page.get_by_text("The merge was stopped.")).to_be_visible()


def test_a_pupils_first_download_has_none_of_the_mark_book(built):
    (python,) = built.glob("files/*/python")
    listing = zlib.decompress((python / "own.pack").read_bytes()).partition(b"\n")[0]
    first = {name for name, _size in json.loads(listing)}
    teachers = set(ZipFile(python / "teacher.zip").namelist())
    wanted = {"mark_book/book.pyc", "activities/dashboard/sheets/book.html"}
    assert {f"boardwidgets/{name}" for name in wanted} <= teachers - first

"""The website's mark book, with a folder standing in for the browser's storage."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest

import boardwidgets as bw
from boardwidgets.activities.authoring import library
from boardwidgets.activities.authoring.editing import OpenLesson
from boardwidgets.activities.sharing.lesson_file import pack
from boardwidgets.content.binder_links import BinderLinks
from boardwidgets.files.opened import OpenedFile
from boardwidgets.hosts.site.sent_lessons import MOST_KEPT, SentLessons
from boardwidgets.hosts.site.teacher.app import TeachersApp
from boardwidgets.ids import new_id
from boardwidgets.mark_book.database import FILE_NAME
from boardwidgets.mark_book.hand_ins import HandIn
from boardwidgets.mark_book.strangers import LEFT_OUT
from boardwidgets.mark_book.transfers import JobKind
from boardwidgets.room.site_links import SiteLink
from boardwidgets.ui.classroom import Prompt, Reply
from boardwidgets.ui.device import Device
from boardwidgets.ui.host import START_VARIABLE, Host
from tests.classes import write_lesson

pytestmark = pytest.mark.anyio
SITE = "https://example.org/maths/"
SAMPLES = Path(__file__).parents[1] / "samples"


class Tab:
    """It opens what its browser has stored, and can be killed at any moment."""

    def __init__(self, stored, folder):
        self.stored = stored
        self.heard = []
        self.may_keep = asyncio.Event()
        self.may_keep.set()
        self._folder = shutil.copytree(stored, folder)
        self.app = TeachersApp(folder, SITE, self.heard.append, self._keep, self.heard.append)
        self.desk = self.app.view.model

    async def _keep(self):
        await self.may_keep.wait()
        shutil.rmtree(self.stored)
        shutil.copytree(self._folder, self.stored, ignore=shutil.ignore_patterns("*-journal"))

    def act(self, action, *given):
        actions = self.desk.actions() | self.desk.file_actions()
        self.app.guest.host.enter(lambda: self.app.view.act(actions[action])(*given))

    async def until_told(self, words):
        async with asyncio.timeout(20):
            while not any(words.encode() in each for each in self.heard):
                await asyncio.sleep(0)
        told = b"".join(self.heard).decode(errors="replace")
        self.heard.clear()
        return told

    async def download(self):
        self.act("download_copy")
        told = await self.until_told('"do": "download"')
        return self.app.give_file(told.partition('"address": "')[2].partition('"')[0])

    def upload(self, book):
        piece = SimpleNamespace(to_bytes=lambda: book)
        return self.app.take_piece(self.desk.book_desk.jobs.upload_address, 0, len(book), piece)

    def kill(self):
        self.may_keep.clear()
        self.app.rehearsals.stop()
        self.app.guest.close()
        self.app.room.book.database.close()


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def open_tab(tmp_path):
    stored = tmp_path / "stored"
    write_lesson(stored / "ours.ipynb", {"One": 'bw.vote("Which?", ["a", "b"])'})
    shutil.copy(stored / "ours.ipynb", stored / "start-here.ipynb")
    tabs = []

    def open_tab():
        if tabs:
            tabs[-1].kill()
        tabs.append(Tab(stored, tmp_path / f"tab-{len(tabs)}"))
        return tabs[-1]

    yield open_tab
    tabs[-1].kill()


def hand_in(name):
    work = HandIn("ours.ipynb", "Ours", name=name, author=new_id())
    work.note("slot", 1, 0, Reply(Prompt("1", "question", "2 + 2?"), "4", True))
    return work.to_text().encode()


def stored_names(tab):
    with closing(sqlite3.connect(tab.stored / FILE_NAME)) as book:
        return sorted(name for (name,) in book.execute("SELECT name FROM pupils"))


async def test_nothing_is_shown_as_done_until_the_browser_has_stored_it(open_tab):
    tab = open_tab()
    await tab.until_told("bw-first-steps")
    tab.may_keep.clear()
    tab.act("add_names", "Asha\nBen")
    committed = asyncio.Event()
    tab.app.room.book.database.when_saved(committed.set)
    await committed.wait()
    assert (tab.heard, stored_names(tab)) == ([], [])
    tab.may_keep.set()
    await tab.until_told("The names are added")
    assert stored_names(tab) == ["Asha", "Ben"]


async def test_a_lesson_is_asked_to_be_downloaded_until_a_file_has_it_as_it_stands(open_tab):
    tab = open_tab()
    path = library.new_lesson(tab.app.room.folder, "Dice")
    tab.app.view.act(tab.desk.read_lessons)()
    await tab.until_told("bw-download-lesson")
    tab.act("download_lesson", path)
    await tab.until_told("Dice.bwlesson")
    _name, first_edition = pack(tab.app.room.folder, path)

    tab = open_tab()
    assert tab.desk.filed_lessons.without_a_file == {}
    OpenLesson(tab.app.room.folder, path).set_title("Two dice")
    tab.desk.read_lessons()
    tab.act("take_dropped", first_edition)
    await tab.until_told("both are kept")
    assert tab.desk.filed_lessons.without_a_file == {path: "Two dice"}


async def test_it_asks_for_a_download_exactly_while_the_last_one_lacks_something(open_tab):
    tab = open_tab()
    assert not tab.desk.notes.needs_download
    tab.act("add_names", "Asha")
    await tab.until_told("bw-only-copy")
    await tab.download()
    tab.act("homework_begin")
    tab.act("homework_choose", "ours.ipynb")
    tab.act("show_tab", "Homework")
    await tab.until_told("The whole lesson")
    assert not tab.desk.notes.needs_download

    tab = open_tab()
    assert not tab.desk.notes.needs_download
    tab.act("rename", tab.app.room.pupils()[0].id, "Aisha")
    await tab.until_told("bw-only-copy")
    assert open_tab().desk.notes.needs_download


async def test_files_that_wait_to_be_matched_outlast_the_tab_until_they_are_added(open_tab):
    tab = open_tab()
    for name in ("Asha", "Ben", "Cy"):
        tab.act("take_dropped", hand_in(name))
    tab.act("match", tab.desk.book_desk.strangers[1].id, LEFT_OUT)
    await tab.until_told("My class: 3")

    tab = open_tab()
    tab.act("add_their_work")
    await tab.until_told("Handed in so far: Asha and Cy.")
    assert list(tab.stored.rglob("*.txt")) == []
    assert open_tab().desk.book_desk.strangers == []


async def test_every_file_that_is_not_added_is_named_wherever_it_comes_among_the_rest(open_tab):
    tab = open_tab()
    whole = hand_in("Ben")
    files = {"Trip.pdf": b"%PDF\xe2", "Ben.txt": whole[:-9], "Asha.txt": hand_in("Asha"), "x": b""}
    for name, content in files.items():
        tab.act("take_dropped", OpenedFile(content, name))
    told = await tab.until_told("u201cx")
    assert "Waiting to be added to My class: 1." in told
    strays, damaged = tab.desk.book_desk.inbox.refusals_in_words()
    assert strays.startswith("Not added: \u201cTrip.pdf\u201d and \u201cx\u201d. Only a file that")
    assert damaged.startswith("Not added: \u201cBen.txt\u201d.")
    tab.act("take_dropped", OpenedFile(whole, "Ben.txt"))
    await tab.until_told("My class: 2")
    assert tab.desk.book_desk.inbox.refusals_in_words() == [strays]


async def test_namesakes_are_told_apart_by_their_files_names_even_after_a_reload(open_tab):
    tab = open_tab()
    for name in ("Sam Patel.txt", "Sam Jones.txt"):
        tab.act("take_dropped", OpenedFile(hand_in("Sam"), name))
    await tab.until_told("My class: 2")
    first, second = open_tab().desk.book_desk.strangers
    assert "Sam Patel.txt" in first.about
    assert "Sam Jones.txt" in second.about


async def test_files_that_come_before_the_class_list_are_matched_to_it(open_tab):
    tab = open_tab()
    for name in ("Asha", "Ben"):
        tab.act("take_dropped", hand_in(name))
    tab.act("match", tab.desk.book_desk.strangers[1].id, LEFT_OUT)
    await tab.until_told("My class: 2")

    tab = open_tab()
    tab.act("add_names", "Asha\nBen")
    asha, _ben = tab.app.room.pupils()
    assert [each.choice for each in tab.desk.book_desk.strangers] == [asha.id, LEFT_OUT]


async def test_files_go_on_waiting_while_another_class_is_looked_at(open_tab):
    tab = open_tab()
    tab.act("add_names", "Asha")
    first = tab.app.room.state.class_id
    tab.act("take_dropped", hand_in("Asha"))
    tab.desk.book_desk.look_at_class(tab.app.room.book.register.add_class("5C"))
    assert tab.desk.book_desk.strangers == []
    tab.desk.book_desk.look_at_class(first)
    assert [each.name for each in tab.desk.book_desk.strangers] == ["Asha"]


@pytest.mark.parametrize("class_name", ["My class", "5B"])
async def test_a_download_that_is_dropped_with_pupils_files_doubles_nobody(open_tab, class_name):
    tab = open_tab()
    tab.app.room.book.register.rename_class(tab.app.room.state.class_id, class_name)
    tab.act("add_names", "Asha\nBen")
    ashas = hand_in("Asha")
    tab.act("take_dropped", ashas)
    tab.act("add_their_work")
    book = await tab.download()
    (tab.stored / FILE_NAME).unlink()

    tab = open_tab()
    tab.act("take_dropped", ashas)
    tab.upload(book)
    await tab.until_told("Yes, merge it")
    tab.act("take_dropped", hand_in("Ben"))
    tab.act("add_their_work")
    await tab.until_told("The mark book is merged in")
    tab.act("add_their_work")
    await tab.until_told("Handed in so far: Asha and Ben.")
    assert stored_names(tab) == ["Asha", "Ben"]


async def test_homework_of_ones_own_says_that_its_file_must_be_posted(open_tab):
    tab = open_tab()
    path = library.new_lesson(tab.app.room.folder, "Dice")
    tab.desk.read_lessons()
    tab.desk.set_as_homework(path)
    tab.act("homework_save")
    assert "pupils need its file too" in tab.desk.message


async def test_homework_has_a_link_to_this_site_and_knows_its_questions(open_tab):
    tab = open_tab()
    for action in (["homework_begin"], ["homework_choose", "ours.ipynb"], ["homework_save"]):
        tab.act(*action)
    tab.act("show_tab", "Homework")
    told = await tab.until_told(f"{SITE}ours.html?homework=")
    assert "bw-homework-room" not in told
    tab = open_tab()
    async with asyncio.timeout(20):
        while not (columns := tab.app.room.book.columns("ours.ipynb")):
            await asyncio.sleep(0)
    assert columns[0].words == "Which?"


async def test_a_merge_that_the_tab_did_not_finish_is_told_of(open_tab):
    tab = open_tab()
    transfers = tab.app.room.book.transfers
    transfers.job = SimpleNamespace(kind=JobKind.MERGING, percent=5, owner=None)
    tab.app.room.changed()
    await tab.until_told("Merging the file in")

    tab = open_tab()
    await tab.until_told("The merge was stopped")
    assert tab.upload((SAMPLES / "v1-mark-book.sqlite").read_bytes())
    await tab.until_told("add_their_work")
    tab.act("add_their_work")
    await tab.until_told("The mark book is merged in")
    assert stored_names(tab)
    assert open_tab().app.room.book.transfers.news == ""


def test_a_browser_lists_only_the_latest_lesson_files_and_forgets_one_that_it_has_lost(tmp_path):
    path = library.new_lesson(tmp_path, "Dice")
    device = Device()
    sent = SentLessons(device, tmp_path / "scratch")
    keys = [f"{number:016x}" for number in range(MOST_KEPT + 1)]
    for key in (*keys, keys[-1]):
        sent.open_file(pack(tmp_path, path, SiteLink(key, (0,), date(2027, 1, 8)))[1])
    assert [key for each in device.requests for key in each.get("dropped", ())] == keys[:1]
    sent.take_kept(keys[1], "")
    assert sorted(each.key for each in sent.listings()) == keys[2:]


def test_a_site_from_a_repository_shows_its_links_to_binder(tmp_path, monkeypatch, page_context):
    (tmp_path / "start-here.ipynb").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Host, "is_on_site", True)
    monkeypatch.delenv(START_VARIABLE, raising=False)
    assert "Host a club" not in bw.start_class().html
    BinderLinks("https://example.org/class", "https://example.org/club").write_in(tmp_path)
    html = bw.start_class().html
    assert html.index("/class") < html.index("Start a live class") < html.index("/club")

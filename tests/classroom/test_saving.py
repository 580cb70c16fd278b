"""The mark book stays whole through a full disk, a lock, a deleted folder and a damaged page."""

import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from boardwidgets.errors import SaveError
from boardwidgets.mark_book import book_file, database, spare_copies
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.database import FILE_NAME
from tests.books import answer, begin_class, merge, outcomes

pytestmark = pytest.mark.anyio
SAMPLE = Path(__file__).parents[1] / "samples" / "v1-mark-book.sqlite"


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    monkeypatch.setattr(database, "SECONDS_BETWEEN_TRIES", 0.05)
    monkeypatch.setattr(database, "_REST_FOR_EACH_SECOND", 0)


def answers_in_a_copy_of(path, tmp_path):
    with closing(sqlite3.connect(shutil.copy(path, tmp_path / "taken"))) as copy:
        return [given for (given,) in copy.execute("SELECT given FROM attempts ORDER BY rowid")]


async def in_class(school):
    school.teach('bw.question("2 + 2?", 4)')
    return await school.pupil("Asha"), await school.teacher()


async def give(pupil, words):
    await pupil.type("Your answer", words)
    await pupil.press("Check")


async def test_the_one_file_holds_an_answer_by_the_time_that_it_is_shown_as_right(school, tmp_path):
    pupil, _ = await in_class(school)
    await give(pupil, "4")
    await pupil.sees("Right.")
    assert answers_in_a_copy_of(school.folder / FILE_NAME, tmp_path) == ["4"]
    assert [each.name for each in school.folder.glob(f"{FILE_NAME}*")] == [FILE_NAME]


@pytest.fixture(params=["a lock", "a full disk", "a folder that cannot be written"])
def fault(request, monkeypatch):
    """Returns a function that spoils a book, which returns one that puts it right."""

    def lock(path):
        reader = sqlite3.connect(path, isolation_level=None)
        reader.executescript("BEGIN; SELECT * FROM pupils")
        return reader.close

    def fill(path):
        resource = pytest.importorskip("resource", reason="Windows cannot limit a file's size")
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, limits[1]))
        request.addfinalizer(undo := lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limits))
        return undo

    def block(path):
        if sys.platform == "win32":
            pytest.skip("Windows lets few users make a link")
        (journal := path.with_name(f"{FILE_NAME}-journal")).symlink_to(path.parent / "no" / "where")
        return journal.unlink

    return {"a lock": lock, "a full disk": fill}.get(request.param, block)


async def test_a_class_goes_on_while_nothing_can_be_written_and_loses_nothing(
    school, fault, tmp_path
):
    pupil, teacher = await in_class(school)
    put_right = fault(path := school.folder / FILE_NAME)
    await give(pupil, "5")
    await teacher.sees("New work is not being saved")
    await pupil.sees("Your work is not being saved")
    await give(pupil, "4")
    await (await pupil.connect()).sees("Right.")
    await teacher.until(lambda: "Right at try 2" in teacher.html)
    put_right()
    await teacher.until(lambda: "not being saved" not in teacher.words)
    await pupil.until(lambda: "not being saved" not in pupil.words)
    assert answers_in_a_copy_of(path, tmp_path) == ["5", "4"]


async def test_a_download_has_what_could_not_be_saved(school, tmp_path):
    pupil, teacher = await in_class(school)
    with closing(sqlite3.connect(school.folder / FILE_NAME, isolation_level=None)) as reader:
        reader.executescript("BEGIN; SELECT * FROM pupils")
        await give(pupil, "4")
        await teacher.sees("another program")
        assert teacher.controls("Download the mark book")
        copy = await teacher.download("download_copy")
    merge(other := MarkBook(tmp_path / "other"), copy)
    assert outcomes(other, "My class") == [("Asha", "Right first time")]
    other.database.close()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows deletes no open file")
@pytest.mark.parametrize("loss", ["deleted", "replaced"])
async def test_a_book_that_vanishes_in_mid_class_is_written_again(school, loss, tmp_path):
    pupil, teacher = await in_class(school)
    old = shutil.copy(path := school.folder / FILE_NAME, tmp_path / "old")
    await give(pupil, "5")
    shutil.rmtree(school.folder) if loss == "deleted" else old.replace(path)
    await give(pupil, "4")
    await teacher.sees("It has been written again")
    assert answers_in_a_copy_of(path, tmp_path) == ["5", "4"]
    with pytest.raises(SaveError, match="already running"):
        MarkBook(school.folder)


def spoil_page(path, page):
    with path.open("r+b") as file:
        file.seek(page * 4096)
        file.write(b"\xa5" * 4096)


def filled(folder):
    book = MarkBook(folder)
    sitting, *pupils = begin_class(book, *(f"Pupil {number}" for number in range(30)))
    with book.database.together():
        for pupil in pupils:
            for given in "567894":
                answer(book, pupil, sitting, given)
    return book, sitting, pupils


@pytest.mark.usefixtures("quick_disk")
def test_whichever_page_is_damaged_the_last_good_copy_fills_the_gap(tmp_path):
    book, _, _ = filled(tmp_path / "whole")
    wanted = outcomes(book)
    book.database.close()
    for page in range(book.database.path.stat().st_size // 4096):
        folder = shutil.copytree(tmp_path / "whole", tmp_path / str(page))
        spoil_page(folder / FILE_NAME, page)
        damaged = (folder / FILE_NAME).read_bytes()
        book = MarkBook(folder)
        assert outcomes(book) == wanted, page
        assert book.database.mended.set_aside.read_bytes() == damaged
        book.database.close()


def test_with_no_copy_a_damaged_page_loses_only_what_was_on_it(tmp_path):
    book, _, _ = filled(tmp_path)
    book.database.close()
    shutil.rmtree(book.database.spare_copies.folder)
    content = book.database.path.read_bytes()
    spoil_page(book.database.path, content.rindex(b"[]") // 4096)
    book = MarkBook(tmp_path)
    assert 20 < len(outcomes(book)) < 30
    assert book.database.mended.last_good is None
    book.database.close()


def test_damage_in_mid_class_is_mended_and_the_class_goes_on(tmp_path):
    book, sitting, pupils = filled(tmp_path)
    wanted = outcomes(book)
    book.database.keep_spare_copy()
    spoil_page(book.database.path, book.database.path.read_bytes().rindex(b"[]") // 4096)
    book.database._connection.execute("PRAGMA shrink_memory")
    assert outcomes(book) == wanted
    answer(book, pupils[0], sitting, "3")
    assert book.database.mended and not book.database.trouble  # noqa: PT018
    book.database.close()
    assert answers_in_a_copy_of(book.database.path, tmp_path)[-1] == "3"


def test_a_passing_lock_is_named_and_nobody_is_told_to_move_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr(book_file, "SECONDS_FOR_A_LOCK_TO_PASS", 0)
    MarkBook(tmp_path).database.close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(SaveError, match="another program") as refusal:
            MarkBook(tmp_path)
    assert "Move" not in str(refusal.value)
    MarkBook(tmp_path).database.close()


def test_an_old_sqlite_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.31.1")
    with pytest.raises(SaveError, match=r"needs SQLite 3\.37 or later.*3\.31\.1"):
        MarkBook(tmp_path)


def test_a_few_dated_copies_are_kept_and_erasing_reaches_every_one(tmp_path, monkeypatch):
    shutil.copy(SAMPLE, tmp_path / FILE_NAME)
    book = MarkBook(tmp_path)
    for day in range(1, 9):
        today = type("Today", (), {"today": lambda day=day: date(2099, 1, day)})
        monkeypatch.setattr(spare_copies, "date", today)
        book.database.keep_spare_copy()
    kept = book.database.spare_copies
    assert [each.stem[-2:] for each in kept.dated()] == ["08", "07", "06", "05", "04"]
    (own,) = (each for each in book.register.classes() if each.name == "5B")
    book.register.erase_pupil(book.register.named(own.id, "Ben").id)
    files = [each.read_bytes() for each in kept.folder.iterdir()]
    assert [(b"Asha" in each, b"Ben" in each) for each in files] == [(True, False)] * 6
    book.database.close()


def test_a_version_1_book_is_opened_with_what_was_still_in_its_journal(tmp_path):
    with closing(sqlite3.connect(shutil.copy(SAMPLE, tmp_path / FILE_NAME))) as old:
        old.executescript("PRAGMA journal_mode = WAL; UPDATE pupils SET name = name || 'x'")
        folder = shutil.copytree(tmp_path, tmp_path.with_name(f"{tmp_path.name}-killed"))
    book = MarkBook(folder)
    assert {name for name, _ in outcomes(book)} == {"Ashax", "Benx"}
    assert [each.name for each in folder.glob(f"{FILE_NAME}*")] == [FILE_NAME]
    book.database.close()

"""Copies, merges and exports travel in pieces, and are worked on between taps."""

import asyncio
import io
import os
import re
import sys
import tempfile
import threading
from contextlib import closing

import pytest

from boardwidgets.errors import SaveError
from boardwidgets.mark_book import book_copies, disk_pacing, long_work, merging, register, transfers
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.scratch import ScratchFile
from tests.books import answer, begin_class, begin_merge, copy_of, merge, outcomes

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("quick_disk")]


@pytest.fixture
def other(tmp_path):
    """Return a book from another computer, in which Zed and Yan have answered."""
    book = MarkBook(tmp_path / "other")
    sitting, *pupils = begin_class(book, "Yan", "Zed")
    for pupil in pupils:
        answer(book, pupil, sitting, "4")
    yield book
    book.database.close()


@pytest.fixture
def hold(monkeypatch):
    """Make long work pause at every step, and there wait while this event is clear."""
    going = asyncio.Event()

    class Held:
        @staticmethod
        async def sleep(_):
            await asyncio.sleep(0)
            await going.wait()

        create_task = asyncio.create_task

    going.set()
    monkeypatch.setattr(long_work, "SECONDS_IN_A_SLICE", -1)
    monkeypatch.setattr(long_work, "asyncio", Held)
    return going


async def at_the_mark_book(school):
    teacher = await school.teacher()
    await teacher.do("show_tab", "Mark book")
    return teacher


async def offer(teacher, content, piece=10_000):
    assert await teacher.upload(io.BytesIO(content), piece)
    await teacher.sees("This mark book has 5B.")


def upload_address(teacher):
    return re.search('data-books="([^"]+)"', teacher.html)[1]


async def test_a_book_of_70_megabytes_is_merged_and_copied_again(school, other):
    (own,) = other.register.classes()
    pupil = other.register.named(own.id, "Zed").id
    with other.database.together():
        for number in range(70):
            sitting = other.sittings.begin(own.id, f"{number}.ipynb")
            other.put_work(pupil, sitting, "work/a", "x" * 1_000_000)
    teacher = await at_the_mark_book(school)
    await offer(teacher, copy_of(other), piece=1_000_000)
    await teacher.tap("Yes, merge it")
    await teacher.sees("is merged in")
    assert len(await teacher.download("download_copy")) > 70_000_000


@pytest.mark.parametrize("job", ["download_copy", "download_xlsx", "download_csv", "merge"])
async def test_a_pupil_is_answered_in_the_middle_of_a_job(school, other, hold, job):
    school.teach('bw.question("2 + 2?", 4)')
    pupil = await school.pupil("Asha")
    teacher = await at_the_mark_book(school)
    await offer(teacher, copy_of(other))
    hold.clear()
    await teacher.do("add_their_work" if job == "merge" else job)
    await teacher.sees("Everybody can carry on")
    await pupil.type("Your answer", "4")
    await pupil.press("Check")
    await pupil.sees("Right.")
    assert school.room.book.transfers.job
    hold.set()
    await teacher.until(
        lambda: "is merged in" in teacher.words or any("address" in it for it in teacher.requests)
    )


async def test_nothing_is_merged_without_a_yes_and_a_stopped_merge_can_be_finished(
    school, other, hold
):
    book = school.room.book
    teacher = await at_the_mark_book(school)
    await offer(teacher, copy_of(other))
    await teacher.tap("Cancel")
    assert [each.name for each in book.register.classes()] == ["My class"]
    await offer(teacher, copy_of(other))
    hold.clear()
    await teacher.tap("Yes, merge it")
    await teacher.tap("Stop")
    await teacher.sees("The merge was stopped")
    hold.set()
    await offer(teacher, copy_of(other))
    await teacher.tap("Yes, merge it")
    await teacher.sees("is merged in")
    assert outcomes(book) == outcomes(other)


async def test_a_merge_goes_on_when_its_page_is_closed(school, other, hold):
    teacher = await at_the_mark_book(school)
    await offer(teacher, copy_of(other))
    hold.clear()
    await teacher.tap("Yes, merge it")
    teacher.close()
    await teacher.until(lambda: teacher.is_closed)
    teacher = await school.teacher()
    await teacher.sees("Merging the file in")
    hold.set()
    await teacher.sees("is merged in")
    assert outcomes(school.room.book) == outcomes(other)


def test_a_pupil_who_is_erased_at_any_step_of_a_merge_stays_erased(other, tmp_path, monkeypatch):
    monkeypatch.setattr(book_copies, "ROWS_IN_A_SLICE", 1)
    zed = other.register.named(other.register.classes()[0].id, "Zed").id
    content = copy_of(other)
    rehearsal = begin_merge(other, content)
    with closing(rehearsal.copy):
        steps = len(list(rehearsal.steps()))
    for step in range(steps):
        book = MarkBook(tmp_path / str(step))
        merge(book, content)
        merging_again = begin_merge(book, content)
        with closing(merging_again.copy):
            for at, _ in enumerate(merging_again.steps()):
                if at == step:
                    book.register.erase_pupil(zed)
        assert [name for name, _ in outcomes(book)] == ["Yan"], step
        book.database.close()


def test_a_class_that_is_erased_while_a_copy_waits_for_a_yes_stays_erased(other):
    waiting = begin_merge(other, copy_of(other))
    other.register.erase_class(other.register.classes()[0].id)
    with closing(waiting.copy):
        list(waiting.steps())
    assert other.register.classes() == []


def test_the_fullest_book_fits_into_a_new_one_but_not_beside_other_pupils(tmp_path, monkeypatch):
    for module in (register, merging):
        monkeypatch.setattr(module, "MOST_CLASSES", 2)
    books = [MarkBook(tmp_path / name) for name in "abcd"]
    first, second, third, fourth = books
    for name in ("5A", "5B"):
        begin_class(first, "Asha", name=name)
    empty = second.register.add_class("My class")
    merge(second, copy_of(first))
    second.register.add_pupil(empty, "Ben")
    merge(third, copy_of(second))
    assert len(third.register.classes()) == 3
    begin_class(fourth, "Cara", name="6A")
    with pytest.raises(SaveError, match="Nothing was merged"):
        merge(fourth, copy_of(first))
    assert len(fourth.register.classes()) == 1
    for book in books:
        book.database.close()


async def test_only_the_teacher_can_send_or_take_a_file_and_each_is_taken_once(school):
    pupil = await school.pupil("Asha")
    teacher = await at_the_mark_book(school)
    await teacher.do("download_copy")
    await teacher.until(lambda: any("address" in each for each in teacher.requests))
    address = teacher.asked("download")["address"]
    codes = [(await each.fetch(address)).code for each in (pupil, teacher, teacher)]
    assert codes == [403, 200, 404]
    assert (await pupil.put(f"{upload_address(teacher)}?start=0&size=1", b"x")).code == 403


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda whole: whole[: len(whole) // 2], "is damaged"),
        (lambda whole: b"Not one" * 99, "not a boardwidgets mark book"),
    ],
)
async def test_a_bad_file_is_named_and_the_next_is_taken(school, other, spoil, told):
    teacher = await at_the_mark_book(school)
    await teacher.upload(io.BytesIO(spoil(copy_of(other))))
    await teacher.sees(told)
    await offer(teacher, copy_of(other))


async def test_a_file_that_stops_arriving_is_given_up(school, monkeypatch):
    monkeypatch.setattr(transfers, "SECONDS_OF_PATIENCE", 0.01)
    teacher = await at_the_mark_book(school)
    await teacher.put(f"{upload_address(teacher)}?start=0&size=9", b"SQL")
    await teacher.sees("stopped arriving")
    assert not school.room.book.transfers.job


async def test_a_dated_copy_that_is_being_made_loses_whoever_is_erased(school, hold):
    book = school.room.book
    pupils = [book.register.add_pupil(school.room.state.class_id, it) for it in ("Yan", "Zed")]
    hold.clear()
    school.room.end()
    await asyncio.sleep(0)  # for its first slice
    book.register.erase_pupil(pupils[1].id)
    hold.set()
    await book.database._copying
    (content,) = (each.read_bytes() for each in book.database.spare_copies.folder.iterdir())
    assert (b"Yan" in content, b"Zed" in content) == (True, False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows deletes no open file")
@pytest.mark.parametrize(("is_deleted", "left"), [(True, 10), (False, 30)])
def test_only_a_deleted_file_is_freed(tmp_path, monkeypatch, is_deleted, left):
    monkeypatch.setattr(disk_pacing, "BYTES_AT_A_TIME", 10)
    (path := tmp_path / "big").write_bytes(bytes(30))
    earlier = set(threading.enumerate())
    with path.open("rb") as file:
        with disk_pacing.paced(path):
            (thread,) = set(threading.enumerate()) - earlier
            if is_deleted:
                path.unlink()
        thread.join()
        assert len(file.read()) == left


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_a_scratch_file_is_not_left_for_good(tmp_path, monkeypatch, platform):
    if sys.platform == "win32" and platform != "win32":
        pytest.skip("Windows cannot do as other systems do with an open file")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(sys, "platform", platform)
    killed = ScratchFile()
    killed.file.close()
    killed.connection.close()
    for path in tmp_path.iterdir():
        os.utime(path, (0, 0))
    ScratchFile().close()
    assert list(tmp_path.iterdir()) == []

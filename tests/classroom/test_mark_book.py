"""The mark book: its file, its copies, its exports and erasing."""

import csv
import io
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from boardwidgets.activities.counting.model import record
from boardwidgets.activities.counting.model.tasks import Task
from boardwidgets.activities.dashboard.model.marks import ClassMarks
from boardwidgets.activities.dashboard.model.numerals import merge_record
from boardwidgets.activities.tables.model.games_room import GamesRoom
from boardwidgets.activities.tournament.model.standings import standings
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.errors import SaveError
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.database import FILE_NAME
from boardwidgets.room.room import Room
from boardwidgets.room.state import RoomState
from tests.books import copy_of, merge, outcomes, sheets
from tests.classes import ClassProcess
from tests.guests import Client

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("quick_disk")]
SAMPLE = Path(__file__).parents[1] / "samples" / "v1-mark-book.sqlite"


def everything_in(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def counted(*answers):
    made = record.CountingRecord()
    for day, number, tapped in answers:
        made.note_answer(day, Task("find", 10, number, (), ()), tapped)
    return made


async def open_file(teacher, content):
    await teacher.open_file("Merge a file in", content)


@pytest.fixture
def book(tmp_path):
    book = MarkBook(tmp_path / "new")
    yield book
    book.database.close()


def test_version_1_opens_whole_and_merges_without_doubling(tmp_path, book):
    shutil.copy(SAMPLE, tmp_path / FILE_NAME)
    old = MarkBook(tmp_path)
    found = sheets(old)
    assert found["Overview"] == [["Asha", 1, 1], ["Ben", 0, 1]]
    assert [row[5:9] for row in found["Answers"] if row[0] == "Ben" and row[3] == "Question"] == [
        [22, "Right at try 2", 32, 2]
    ]
    assert found["Numerals over time"] == [["Asha", 1, 2], ["Ben", 0, 0]]
    assert RoomState.kept_in(old).lesson == "probability/3-how-long-is-a-game.ipynb"
    for _ in range(2):
        merge(book, copy_of(old))
        assert sheets(book) == found
    merge(book, SAMPLE.read_bytes())
    assert sheets(book) == found
    (aside,) = old.database.spare_copies.folder.glob("version-1-*")
    assert everything_in(aside) == everything_in(shutil.copy(SAMPLE, tmp_path / "sample"))
    old.database.close()


def test_version_1_carries_on_its_league_and_its_game(tmp_path, monkeypatch):
    monkeypatch.setattr("boardwidgets.room.room.SAME_SITTING_SECONDS", float("inf"))
    shutil.copy(SAMPLE, tmp_path / FILE_NAME)
    games = GamesRoom(Room(SHIPPED, book := MarkBook(tmp_path)))
    league, (table,) = games.tournament, games.tables.values()
    assert [(row.entrant.name, row.points) for row in standings(league.named)] == [
        ("Asha", 12),
        ("Ben", 0),
    ]
    assert {games.players.name_of(id_): n for id_, n in league.work.predictions.items()} == {
        "Ben": 30
    }
    assert repr(table.game.match) == "<Snakes and Ladders: Asha [42], Ben [10]>"
    book.database.close()


def test_version_2_opens_whole_and_merges(tmp_path, book):
    sample = SAMPLE.with_name("v2-mark-book.sqlite")
    shutil.copy(sample, tmp_path / FILE_NAME)
    kept = MarkBook(tmp_path)
    assert sheets(kept)["Overview"] == [["Asha", 1, 1, 0, 1], ["Ben", 0, 1, "", ""]]
    assert outcomes(kept)[-1] == ("Asha", "Right at try 2")
    merge(book, sample.read_bytes())
    assert sheets(book) == sheets(kept)
    (entry,) = book.gallery.of_class(kept.register.classes()[0].id)
    assert (book.gallery.game(entry).title, entry.standing) == ("Volcano", "let_in")
    kept.database.close()


def test_a_newer_or_broken_file_is_refused_and_left_alone(tmp_path):
    path = shutil.copy(SAMPLE, tmp_path / FILE_NAME)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 3")
    for content, told in (
        (path.read_bytes(), "newer boardwidgets"),
        (b"Not one" * 99, "is not a mark book"),
    ):
        path.write_bytes(content)
        with pytest.raises(SaveError, match=told):
            MarkBook(tmp_path)
        assert path.read_bytes() == content


def test_two_classes_cannot_run_from_one_folder(book):
    with pytest.raises(SaveError, match="already running"):
        MarkBook(book.database.path.parent)


@settings(max_examples=150)
@given(st.integers(0, SAMPLE.stat().st_size - 1), st.binary(max_size=4), st.booleans())
def test_a_damaged_copy_is_merged_whole_or_not_at_all(tmp_path_factory, at, damage, is_cut):
    whole, book = SAMPLE.read_bytes(), MarkBook(tmp_path_factory.mktemp("book"))
    try:
        merge(book, whole[:at] + damage + (b"" if is_cut else whole[at + len(damage) :]))
    except SaveError:
        assert book.register.classes() == []
    else:
        assert all(ClassMarks(book, each.id).sheets() for each in book.register.classes())
    book.database.close()


def test_counting_records_merge_once_and_show_how_each_day_stood(book):
    own = book.register.add_class("5B")
    pupil = book.register.add_pupil(own, "Asha")
    early = [("2026-09-01", 6, 9), ("2026-09-01", 3, 3), ("2026-09-01", 4, 4), ("2026-09-01", 4, 5)]
    later = counted(*early, ("2026-10-01", 6, 6))
    for each in (counted(*early), later, later, counted(*early)):
        merge_record(book, pupil.id, each)
    grid = ClassMarks(book, own).numerals
    (asha,) = grid.rows
    assert grid.standings(asha, "2026-09-30") == {3: "known", 4: "unsure", 6: "missed"}
    assert grid.over_time().rows == [["Asha", 1, 2]]
    assert grid.advice().rows[0][-1] == 2


async def test_counting_in_a_room_and_from_a_file_share_one_grid(school):
    school.teach('bw.activity("find", up_to=10)')
    pupil, teacher = await school.pupil("Asha"), await school.teacher()
    keys = next(id_ for id_ in pupil.showing() if pupil.widgets[id_].get("items"))
    for _ in ("Begin", "a numeral"):
        await pupil.tell(keys, {"pressed": pupil.widgets[keys]["items"][0]["value"]})
    await teacher.sees("How each numeral went")
    await teacher.do("show_tab", "Mark book")
    await open_file(teacher, record.to_file({"Ben": counted(("2026-09-01", 3, 3))}).encode())
    await teacher.tap("Add their work")
    text = (await teacher.download("download_csv")).decode()
    _, asha, ben = csv.reader(io.StringIO(text))
    assert (sum(map(bool, asha)), ben[:4]) == (2, ["Ben", "", "", "known"])
    await open_file(teacher, json.dumps({"format": "other"}).encode())
    assert "Not added: a file. Only a file that a pupil made" in teacher.words


async def test_exports_keep_first_attempts_and_run_no_formula(school):
    school.teach('bw.predict("How many?")')
    pupil, teacher = await school.pupil("=Asha"), await school.teacher()
    await pupil.predict("=1+1")
    await pupil.press("Start again")
    await pupil.report("confirmed")
    await pupil.predict("Two")
    text = (await teacher.download("download_csv")).decode()
    row = list(csv.reader(io.StringIO(text)))[1]
    assert (row[0], row[5], row[7]) == ("'=Asha", "'=1+1", "Two")
    xlsx = await teacher.download("download_xlsx")
    cell = load_workbook(io.BytesIO(xlsx))["Answers"]["F2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    assert school.room.state.key.encode() not in await teacher.download("download_copy")


@pytest.mark.parametrize("erased", ["pupil", "class", "sitting"])
async def test_erasing_asks_first_and_leaves_no_trace_on_the_disk(school, erased):
    school.teach('bw.predict("How many?")')
    pupil, teacher = await school.pupil("Zephyrine"), await school.teacher()
    await pupil.predict("Umpteen")
    school.room.book.database.keep_spare_copy()
    await teacher.do("turn_to", school.room.sitting("ours.ipynb"))
    await teacher.do(f"erase_{erased}", *[school.id_of("Zephyrine")] * (erased == "pupil"))

    def on_disk():
        return b"".join(each.read_bytes() for each in school.folder.rglob("*.sqlite*"))

    assert b"Umpteen" in on_disk()
    await teacher.report("confirmed")
    await pupil.until(lambda: pupil.is_closed or pupil.called("Record it"))
    assert b"Umpteen" not in on_disk()
    assert (b"Zephyrine" in on_disk()) == (erased == "sitting")


async def test_two_classes_keep_their_own_work(school):
    school.teach('bw.predict("How many?")')
    pupil, teacher = await school.pupil("Asha"), await school.teacher()
    await pupil.predict("Twelve")
    first = school.room.state.class_id
    await teacher.do("add_class", "5B")
    await teacher.report("confirmed")
    await pupil.until(lambda: pupil.is_closed)
    assert "Twelve" not in (await pupil.join(school.link, "Asha")).words
    await teacher.do("teach", first)
    await teacher.report("confirmed")
    await pupil.until(lambda: pupil.is_closed)
    await teacher.tap("Carry on")
    assert "Twelve" in (await pupil.join(school.link, "Asha")).words


async def test_the_command_prints_two_lines_and_a_kill_loses_no_accepted_answer(tmp_path):
    with ClassProcess(tmp_path, "--lesson=3-How-Long-Is-A-Game.ipynb") as room:
        lines = room.lines
        assert [each.split("/")[0] for each in lines] == ["Teacher: http:", "Pupils: http:"]
        pupil = await Client(room.base).join(room.pupils, "Asha")
        await pupil.go(12)
        await pupil.type("Your answer", "20")
        await pupil.press("Check")
        await pupil.sees("Right.")
        room.kill_and_restart()
        assert room.lines == lines
        await (await pupil.connect()).sees("What is the mean?")  # the question after it
        await (await Client(room.base).teach(room.teacher)).sees("1 of 1 right first time")

"""The site's Python with no browser: every screen, changed code, and files for the mark book."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1

from boardwidgets.activities.dashboard.model.marks import ClassMarks
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.errors import SaveError
from boardwidgets.hosts.guests.outbox import Message
from boardwidgets.hosts.guests.wire import decode_message, encode_message
from boardwidgets.hosts.site.app import SiteApp
from boardwidgets.hosts.site.changes import CodeChanges
from boardwidgets.hosts.site.lesson_files import site_lesson
from boardwidgets.hosts.site_builder.pages import notebooks_in
from boardwidgets.mark_book.attempts import summed_up
from boardwidgets.mark_book.hand_ins import HandIn
from boardwidgets.room.lessons import LessonCell
from boardwidgets.ui.classroom import Prompt, Reply
from boardwidgets.ui.device import Device
from tests.books import outcomes
from tests.classroom.test_mark_book import open_file
from tests.guests import packed

pytestmark = pytest.mark.anyio
SAMPLES = Path(__file__).parents[1] / "samples"
HANDED_IN = (SAMPLES / "v1-hand-in.json").read_bytes()
LENGTH, BOT = (
    "probability/3-how-long-is-a-game.ipynb",
    "probability/6-write-your-own-ludo-bot.ipynb",
)
SAM = "00112233aabbccdd"  # who has claimed the bot lesson's earlier work
SAMS_ENTRY = (SAMPLES / "v2-site-pupil.json").read_text()


@pytest.fixture
async def reader():
    reader = SiteApp(SHIPPED, lambda _: None, lambda _: None)
    reader.take_entries(json.dumps({f"site/pupil/{SAM}": SAMS_ENTRY}))
    yield reader
    reader.guest.close()


def open_at(reader, path, cell):
    cells = site_lesson(SHIPPED, path).cells_up_to(99)
    reader.open("", path, str(next(at for at, _, each in cells if each.id == cell) + 1), "", SAM)
    return reader._screen


def html_of(reader):
    return " ".join(getattr(each, "html", "") for each in reader._screen._box.children)


@pytest.mark.slow
async def test_every_screen_is_built_with_no_fault_and_leaves_nothing_behind(reader, caplog):
    for path in notebooks_in(SHIPPED):
        for at in range(len(site_lesson(SHIPPED, path).sections)):
            reader.open("", path, str(at + 1), "", SAM)
            assert caplog.messages == [], (path, at)
            assert ".ipynb" not in html_of(reader)
    hosts = {each.host for each in reader.guest.comms.values()}
    assert hosts <= {reader.guest.host, reader._screen, reader._screen._outputs}


async def test_changed_code_is_used_on_later_screens_and_is_never_lost(reader):
    reader.take_entries(json.dumps({f"site/{BOT}/code": (SAMPLES / "v2-code.json").read_text()}))
    screen = open_at(reader, BOT, "runner")
    assert "moves[-1]" in html_of(reader)
    screen._run("runner", "def walker(moves): pass")
    assert "needs the name runner" in html_of(reader)
    assert "moves[-1]" in screen._changes.work.in_use["runner"]
    screen._swap(screen._changes.put_lessons_back, "runner")
    assert "move.start" in html_of(reader).partition("<textarea")[2]
    screen._swap(screen._changes.bring_mine_back, "runner")
    assert "def walker" in html_of(reader)
    screen._run("runner", "def runner(moves): return moves[0]\nprint('<b>')\ndel bw.nothing")
    assert "Line 3" in html_of(reader)
    screen._run("runner", "def runner(moves): return moves[0]\nprint('<b>')\nmax = 3")
    assert "&lt;b&gt;" in html_of(reader)
    screen = open_at(reader, BOT, "enter")
    screen._run("enter", "print(max + 1)")
    assert "<pre>4" in html_of(reader)


@given(st.lists(st.sampled_from(["theirs", "mine", "a", "b", "c", "own"]), max_size=20))
def test_no_swap_loses_a_version_of_a_pupils_code(steps):
    cell, device = LessonCell("cell", True, "own"), Device(send=lambda _: None)

    def versions():
        changes, found = CodeChanges(device, BOT), set()
        changes._keep = lambda: None
        for _ in range(5):
            found.add(changes.text(cell))
            changes.bring_mine_back(cell)
        return found - {"own"}

    for step in steps:
        changes, before = CodeChanges(device, BOT), versions()
        swaps = {"theirs": changes.put_lessons_back, "mine": changes.bring_mine_back}
        if step in swaps:
            swaps[step](cell)
            assert versions() == before
        else:
            changes.type_in(cell, step)
        if step != "mine":
            assert changes.text(cell) == ("own" if step == "theirs" else step)


@pytest.mark.parametrize(
    ("name", "has_counting"), [("1-race-to-ten", True), ("5-times-table-ladders", False)]
)
def test_only_a_lesson_that_keeps_a_counting_record_asks_for_one(name, has_counting):
    handing_in = site_lesson(SHIPPED, f"counting/{name}.ipynb").sections[-2]
    assert f"has_counting={has_counting}" in handing_in.cells[-1].source


def test_a_counting_record_is_asked_for_however_the_game_is_imported(tmp_path):
    shipped = (SHIPPED / "counting/1-race-to-ten.ipynb").read_text(encoding="utf-8")
    own = shipped.replace("import boardwidgets as bw", "from boardwidgets import *")
    (tmp_path / "own.ipynb").write_text(own.replace("bw.", ""), encoding="utf-8")
    assert "has_counting=True" in site_lesson(tmp_path, "own.ipynb").sections[-2].cells[-1].source


def test_the_first_try_stays_and_saying_the_same_again_is_no_try():
    work, prompt = HandIn("a.ipynb", "A"), Prompt("1", "question", "2 + 2?")
    for given_, right in ((None, None), ("5", False), ("5", False), ("4", True)):
        work.note("slot", 0, 0, Reply(prompt, given_, right))
    noted = HandIn.from_text(work.to_text()).prompts["slot/1"]
    assert summed_up(noted.attempts)[:5] == ("5", False, "4", True, 2)


async def test_hand_ins_fill_the_rooms_own_columns_once_and_a_bad_one_is_told_of(school):
    school.room.choose_lesson(LENGTH)
    teacher, book = await school.teacher(), school.room.book
    await school.pupil("asha")
    columns = book.columns(LENGTH)
    await teacher.tap("Mark book")
    other = json.loads(HANDED_IN) | {"name": "<i>Ben", "record": None}
    damaged = HANDED_IN.replace(b'"Asha"', b'"Cara"').replace(b'"choice"', b'"estimate"')
    for content in (HANDED_IN, damaged, HANDED_IN, json.dumps(other, indent=2).encode("utf-8-sig")):
        await open_file(teacher, content)
    await teacher.sees("Not added: a file.")
    await teacher.tap("Add their work")
    assert book.columns(LENGTH) == columns
    sheets = ClassMarks(book, school.room.state.class_id).sheets()
    assert sorted(sheets["Overview"].rows) == [["<i>Ben", 0, 1], ["asha", 0, 1]]
    assert [row[5:9] for row in sheets["Answers"].rows if row[0] == "asha"] == [
        ["Over 50", "", "Over 50", 1],
        ["1/2", "Not right yet", "1/2", 1],
    ]
    assert ["asha", 1] in sheets["Numerals over time"].rows
    assert "<i>Ben" not in teacher.html


async def test_homework_that_was_matched_to_the_wrong_pupil_is_put_right(school):
    teacher = await school.teacher()
    await school.pupils("Asha", "Ben")
    work = HandIn.from_text(HANDED_IN)
    work.author = "a" * 16
    await teacher.tap("Mark book")
    await open_file(teacher, work.to_text().encode())
    await teacher.tap("Add their work")
    await teacher.tap("Not Asha.*s")
    await teacher.report("confirmed")
    await open_file(teacher, work.to_text().encode())
    await teacher.do("match", work.author, school.id_of("Ben"))
    await teacher.tap("Add their work")
    assert {name for name, _ in outcomes(school.room.book, "My class")} == {"Ben"}


@given(st.data())
def test_a_damaged_hand_in_is_read_or_refused_in_words(data):
    at = data.draw(st.integers(0, len(HANDED_IN) - 1))
    damaged = HANDED_IN[:at] + data.draw(st.sampled_from([b"", b"9", b"null", b'"', b"-"]))
    try:
        assert HandIn.from_text(damaged + HANDED_IN[at + 1 :]).answered == 2
    except SaveError as error:
        message = str(error)
        assert "hand-in" in message


@given(st.lists(st.binary(max_size=20), max_size=3), st.text(max_size=20), st.binary(max_size=90))
def test_a_message_reads_as_it_was_written_and_noise_reads_as_nothing(buffers, words, noise):
    id_, from_page = packed("comm_msg", {"a": words}, buffers)
    header = {"msg_id": id_, "msg_type": "comm_msg"}
    assert decode_message(from_page) == (header, {"a": words}, buffers)
    to_page = encode_message(Message("comm_msg", {"a": words}, {}, buffers))
    _, (_, _, _, content, *read) = deserialize_msg_from_ws_v1(to_page)
    assert (json.loads(content), read) == ({"a": words}, buffers)
    assert decode_message(noise) is None

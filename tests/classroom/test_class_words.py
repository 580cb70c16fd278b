"""The door, the teacher's pages and the projector have no words that cannot be translated."""

import json
import re
import shutil

import pytest

from boardwidgets.content.lists import list_markdown
from boardwidgets.files.markdown import markdown_html
from boardwidgets.hosts.guests import guest_host
from boardwidgets.language import ENGLISH, in_language
from boardwidgets.room.terms import CLASS, CLUB
from boardwidgets.ui.page import Page
from tests.guests import secret_on
from tests.pseudo_language import Brackets, english_in, in_brackets

pytestmark = pytest.mark.anyio
CELLS = [
    "# OURS",
    "import boardwidgets as bw",
    'bw.question("HALF?", "A", options=["A", "B"])',
    "## TWO",
    'bw.vote("WHICH?", ["A", "B"], answer="B")',
    "## THREE",
    "bw.game_lab()",
]
DETAILS = """group = "OWN"
ages = [7, 9]
minutes = 20
sessions = 2
[[sequence]]
years = [0, 1]
teaches = "ALL"
"""


@pytest.fixture
def one_lesson(school):
    """Leave just one lesson, whose own words are in capitals."""
    for folder in school.folder.iterdir():
        if folder.is_dir() and folder != school.room.book.database.path.parent:
            shutil.rmtree(folder)
    cells = [{"cell_type": "markdown" if it[0] == "#" else "code", "source": it} for it in CELLS]
    (school.folder / "ours.ipynb").write_text(json.dumps({"cells": cells}))
    (school.folder / "ours").mkdir()
    (school.folder / "ours/lesson.toml").write_text(DETAILS)
    school.room.book.register.rename_class(school.room.state.class_id, "7B")


@pytest.fixture
def bracketed_pages(monkeypatch):
    monkeypatch.setattr(guest_host, "Page", lambda host, _inherited: Page(host, Brackets()))


async def work(asha):
    await asha.press("B")
    await asha.go(1)
    await asha.press("A")
    await asha.go(2)
    await asha.type(in_brackets("Your prediction"), "30")
    await asha.press(in_brackets("Record it"))


@pytest.mark.usefixtures("one_lesson", "bracketed_pages")
async def test_the_teachers_page_and_the_mark_book(school):
    teacher = await school.teacher()
    missed = english_in(teacher.html)
    await teacher.do("choose_lesson", "ours.ipynb")
    missed += english_in(teacher.html)
    await work(await school.pupil("ASHA"))
    device = school.device()
    await device.fetch(school.link)
    await device.page(school.link, step="ask", pupil="ASHA")
    asha = school.id_of("ASHA")
    for action in (
        ("release", 0, True),
        ("include", 1, False),
        ("leave_screens_out", True),
        ("lock", True),
        ("hide_names", True),
        ("show_tab", "Pupils"),
        ("pair", "projector"),
        ("begin_renaming", asha),
        ("show_tab", "Mark book"),
        ("turn_to", school.room.sitting("ours.ipynb")),
        ("look_at_pupil", asha),
        ("look_at_pupil", asha, "skills"),
        ("turn_to", "skills"),
        ("turn_to", "counting"),
    ):
        await teacher.do(*action)
        missed += english_in(teacher.html)
    for action in (["end"], ["remove", asha], ["erase_pupil", asha], ["erase_class"]):
        await teacher.do(*action)
        asked = teacher.asked("confirm")
        missed += english_in(f"{asked['question']} {asked['yes']}")
    assert set(missed) == set()
    await teacher.do("turn_to", "")
    headings = (await teacher.download("download_csv")).decode().splitlines()[0]
    assert english_in(headings) == []


@pytest.mark.usefixtures("one_lesson", "bracketed_pages")
async def test_the_projector_and_the_top_of_a_pupils_page(school):
    projector = await school.teacher("projector")
    missed = english_in(projector.html)
    school.room.choose_lesson("ours.ipynb")
    asha = await school.pupil("ASHA")
    await work(asha)
    for screen in range(3):
        for action in (("go", screen), ("release", screen, True)):
            await projector.do(*action)
            missed += english_in(projector.html)
    school.room.pause(True)
    await asha.sees("Look at your teacher")
    missed += english_in(asha.widgets[asha.showing("bw-top")[0]]["html"])
    assert set(missed) == set()


@pytest.mark.usefixtures("one_lesson")
@pytest.mark.parametrize("by", ["age", "year"])
async def test_the_lists_of_lessons(school, by):
    with in_language(Brackets()):
        html = markdown_html(list_markdown(by, school.folder))
    assert "OURS" in html
    assert english_in(html) == []


@pytest.mark.usefixtures("one_lesson", "no_waits")
@pytest.mark.parametrize("school", [CLASS, CLUB], indirect=True)
async def test_the_door(school, monkeypatch):
    # A request has no language of its own, so English itself is put in brackets.
    monkeypatch.setattr(ENGLISH, "gettext", Brackets().gettext)
    monkeypatch.setattr(ENGLISH, "ngettext", Brackets().ngettext)
    link = school.link
    first = school.device()
    second = school.device()
    pages = [await first.page(each) for each in ("", "?code=WRONG", "nothing", link)]
    pages.append(await first.page(school.room_server.leaders_page, code="WRONG"))
    pages.append(await first.page(link, name=" "))
    pages.append(await first.page(link, name="MIA"))
    await first.page(link, step="choose", pictures=secret_on(pages[-1]))
    school.room.book.register.show_list(school.room.state.class_id, True)
    pages.append(await second.page(link))
    for form in (
        {"name": "MIA"},
        {"step": "claim", "pupil": "MIA"},
        {"step": "guess", "pupil": "MIA", "pictures": "0 0"},
        {"step": "ask", "pupil": "MIA"},
        {"step": "tablet"},
    ):
        pages.append(await second.page(link, **form))
    school.room.end()
    pages += [await first.page(link), await first.page(school.link)]
    assert len({re.search("<h1.*?</h1>", page, re.DOTALL)[0] for page in pages}) == 10
    assert [word for page in pages for word in english_in(page)] == []

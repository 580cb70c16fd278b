"""A worksheet and an answer sheet, made from any lesson's screens."""

import pytest
from bs4 import BeautifulSoup

from boardwidgets.activities.authoring.editing import OpenLesson
from boardwidgets.activities.authoring.library import new_lesson
from boardwidgets.activities.authoring.pieces import menu
from boardwidgets.activities.sharing.handouts import answer_sheet, worksheet
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.errors import RulesError
from boardwidgets.room.lessons import lessons_in
from tests.classes import write_lesson


def tasks(html):
    """Return each numbered task's words, by its number."""
    found = BeautifulSoup(html, "html.parser").select(".task")
    words = {each.b.text: " ".join(each.select_one(".asking").text.split()) for each in found}
    return {number: text for number, text in words.items() if number}


@pytest.mark.slow
@pytest.mark.parametrize("path", list(lessons_in(SHIPPED))[1:])
def test_each_of_ours_has_sheets_with_the_same_numbers(path):
    sheet = worksheet(SHIPPED, path)
    assert list(tasks(sheet)) == list(tasks(answer_sheet(SHIPPED, path)))
    assert "For the teacher" not in sheet
    assert "To begin, open the Run menu" not in sheet


def test_answers_are_on_the_answer_sheet_alone(tmp_path):
    screens = {
        "Sum": 'bw.question("<i>6</i> x 7?", 42, because="Six sevens.")',
        "Vote": 'bw.vote("Which?", ["Heads", "Tails"], answer="Neither is due.")',
        "Dots": 'bw.diagram("dot-plot", values=[10, 10, 19])',
        "Why": 'bw.reveal("Show", "Our reason")',
    }
    write_lesson(tmp_path / "own/a.ipynb", screens)
    sheet, answers = (each(tmp_path, "own/a.ipynb") for each in (worksheet, answer_sheet))
    assert tasks(sheet)["1."] == "<i>6</i> x 7?"
    assert tasks(sheet)["2."] == "Which? HeadsTails"
    assert tasks(sheet)["3."].endswith("Mean = Range =")
    assert tasks(answers)["1."] == "<i>6</i> x 7? \u2192 42 Six sevens."
    assert tasks(answers)["2."] == "Which? \u2192 Neither is due."
    assert tasks(answers)["3."].endswith("Mean = 13Range = 9")
    assert ("Our reason" in sheet, "Our reason" in answers) == (False, True)


def test_printing_runs_no_code(tmp_path):
    ran = tmp_path / "ran"
    write_lesson(tmp_path / "own/a.ipynb", {"Code": f"open({str(ran)!r}, 'w')"})
    assert "Do this part on the screen." in worksheet(tmp_path, "own/a.ipynb")
    assert not ran.exists()


def test_a_picture_is_in_the_page_and_the_title_stays_text(made):
    page = BeautifulSoup(worksheet(*made, "Letter"), "html.parser")
    assert page.h1.text == "Coins & <b>tails</b>"
    assert page.img["src"].startswith("data:image/jpeg;base64,")
    assert "size: Letter" in page.style.text


@pytest.mark.slow
def test_every_piece_in_the_editors_menu_is_on_the_sheet(tmp_path):
    path = new_lesson(tmp_path)
    lesson = OpenLesson(tmp_path, path)
    kinds = [kind for group in menu().values() for kind in group]
    kinds = [kind for kind in kinds if kind not in ("words", "picture", "reveal")]
    for kind in kinds:
        lesson.add_block(lesson.add_screen(), kind)
    page = BeautifulSoup(worksheet(tmp_path, path), "html.parser")
    assert len(page.select("h2 + .task")) == len(kinds)
    assert "tap" not in page.body.text.lower()
    assert tasks(answer_sheet(tmp_path, path)).keys() == tasks(str(page)).keys()


def test_an_unfinished_question_is_named(tmp_path):
    write_lesson(tmp_path / "own/a.ipynb", {"Vote": 'bw.vote("Which?", ["Heads"])'})
    with pytest.raises(RulesError, match=r"Finish .Vote. before you print.*two choices"):
        worksheet(tmp_path, "own/a.ipynb")

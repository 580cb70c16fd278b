"""Each kind of reply in the mark book's downloads, which say only what happened."""

import csv
import io
from datetime import datetime
from itertools import count

import pytest
from openpyxl import load_workbook

import boardwidgets as bw
from boardwidgets.activities.counting.model.practice import Practice
from boardwidgets.activities.counting.model.rounds import GO
from boardwidgets.activities.dashboard.model.marks import ClassMarks
from boardwidgets.activities.dashboard.model.numerals import merge_record
from boardwidgets.room.widget_link import WidgetLink, WidgetPlace
from boardwidgets.ui.classroom import Prompt, Reply
from tests.classroom.test_mark_book import counted
from tests.classroom.test_teaching import add_results, answer

pytestmark = pytest.mark.anyio
ABOUT_THE_REPLY = ("First answer", "Outcome", "Latest answer", "Tries", "Score", "Out of")


async def downloaded(school, sheet="Answers"):
    teacher = await school.teacher()
    book = load_workbook(io.BytesIO(await teacher.download("download_xlsx")))
    headings, *rows = book[sheet].values
    return [dict(zip(headings, row, strict=True)) for row in rows]


async def replies(school, kind):
    rows = [row for row in await downloaded(school) if row["Kind"] == kind]
    return [[row[heading] for heading in ABOUT_THE_REPLY] for row in rows]


class Child:
    """Taps at a counting activity, which reports to the room after each tap as its view does."""

    def __init__(self, school, kinds):
        school.teach()
        pupil = school.room.book.register.add_pupil(school.room.state.class_id, "Asha")
        place = WidgetPlace("ours.ipynb", 0, 0, "counting")
        self._classroom = WidgetLink(school.room, pupil.id, place)
        self.activity = Practice(kinds, 10, seed=1)
        self.activity.device.now = count().__next__

    def tap(self, tapped):
        self.activity.tap(tapped)
        self.activity.refresh()
        self._classroom.report(self.activity.replies())
        if self.activity.is_between_tasks:
            self.activity._ask()

    def get_right(self, questions):
        for _ in range(questions):
            self.tap(self.activity.task().answer)

    def miss(self):
        task = self.activity.task()
        wrong = next(each for each in task.options if not task.is_right(each))
        self.tap(wrong)
        return wrong


async def test_numbers_can_be_added_up_and_a_fraction_stays_as_typed(school):
    school.teach('bw.question("2 - 5?", -3)')
    await answer(await school.pupil("007"), "1/6", "-3")
    assert await replies(school, "Question") == [["1/6", "Right at try 2", -3, 2, 0, 1]]
    (row,) = await downloaded(school)
    assert row["Pupil"] == "007"
    assert isinstance(row["Date"], datetime)
    (totals,) = await downloaded(school, "Overview")
    assert list(totals.values()) == ["007", 0, 1]


async def test_an_answer_that_was_shown_is_not_the_pupils(school):
    school.teach('bw.question("2 + 2?", 4)')
    pupil = await school.pupil("Asha")
    await (await school.teacher()).do("release", 0, True)
    await answer(pupil, "1", "2", "3")
    await pupil.press("Show me")
    assert await replies(school, "Question") == [[1, "Was shown the answer", None, 3, 0, 1]]


async def test_a_prediction_that_was_cleared_says_so(school):
    school.teach('bw.predict("How many?")')
    pupil = await school.pupil("Asha")
    await pupil.predict("Ten")
    await pupil.press("Start again")
    await pupil.report("confirmed")
    assert await replies(school, "In their words") == [["Ten", "Cleared", None, 1, None, None]]


async def test_a_question_that_was_put_right_and_cleared_is_not_called_wrong_still(school):
    school.teach('bw.question("2 + 2?", 4)')
    await answer(await school.pupil("Asha"), "5", "4")
    (column,) = school.room.book.columns("ours.ipynb")
    wiped = Reply(Prompt(column.id, column.kind, column.words))
    school.room.book.note_reply(
        school.id_of("Asha"), school.room.sitting("ours.ipynb"), column.id, wiped
    )
    outcome = "Wrong at first, and since cleared"
    assert await replies(school, "Question") == [[5, outcome, None, 2, 0, 1]]


async def test_one_odd_character_does_not_spoil_the_workbook(school):
    school.teach('bw.explain("Why?")')
    pupil = await school.pupil("Asha")
    await pupil.type("Your words", "a\x07b\uffff")
    await pupil.press("Tell my teacher")
    (row,) = await downloaded(school)
    assert row["First answer"] == "a\ufffdb\ufffd"


async def test_a_counting_round_has_its_score_and_no_tries(school):
    child = Child(school, "find")
    child.tap(GO)
    child.miss()
    child.get_right(3)
    unfinished = "2 of 3 first time, with 5 to go"
    assert await replies(school, "Activity") == [[None, None, unfinished, None, 2, 3]]
    child.get_right(5)
    child.tap(GO)
    child.get_right(1)
    assert await replies(school, "Activity") == [[None, None, "7 of 8 first time", None, 7, 8]]
    child.get_right(7)
    assert await replies(school, "Activity") == [[None, None, "8 of 8 first time", None, 8, 8]]


async def test_a_counting_question_that_was_put_right_says_so(school):
    child = Child(school, "find+line+dots")
    child.tap(GO)
    number = child.activity.task().number
    wrong = child.miss()
    child.get_right(1)
    place = child.activity.task().number
    child.miss()
    child.get_right(1)
    child.miss()
    find, line, dots = await replies(school, "Question")
    assert find == [wrong, "Right at try 2", number, 2, 0, 1]
    assert line[1:4] == ["Right at try 2", f"Near {place}", 2]
    assert dots[1] == "Not right yet"


async def test_results_that_do_not_count_are_marked_in_every_download(school, tmp_path):
    school.teach("bw.game_lab()")
    pupil, teacher = await school.pupil("Asha"), await school.teacher()
    await add_results(await school.pupil("Ben"), "900")
    await add_results(pupil, "3 40 900")
    await pupil.report("confirmed")
    (prompt,) = (it.id for it in school.room.book.columns("ours.ipynb") if it.kind == "results")
    sitting = school.room.sitting("ours.ipynb")
    for name in ("Asha", "Ben"):
        await teacher.do("rule", school.id_of(name), sitting, prompt, "Go 1: 900", False)
    outcome = "Left out until you rule on it: 3; Struck out: 900"
    assert [None, outcome, "3, 40 and 900", None, None, None] in await replies(school, "Results")
    rows = [row for row in await downloaded(school, "Results") if row["Pupil"] == "Asha"]
    assert [(row["Result"], row["Times"], row["Outcome"]) for row in rows] == [
        (3, 1, "Left out until you rule on it"),
        (40, 1, "Counted"),
        (900, 1, "Struck out"),
    ]
    assert await replies(school, "Prediction") == [[30, None, 30, 1, None, None]] * 2

    await pupil.press("More")
    await pupil.press("Download CSV")
    text = pupil.asked("download")["text"]
    headings, *rows = csv.reader(io.StringIO(text))
    assert headings[-1] == "Struck out or not counted"
    assert {row[0]: row[-1] for row in rows if row[-1] != "0"} == {"3": "1", "900": "1"}
    (file := tmp_path / "results.csv").write_text(text, "utf-8", newline="")
    assert bw.read_tallies(file) == {"Go 1": {3: 1, 40: 1, 900: 1}}


async def test_a_child_who_was_not_yet_asked_has_no_count_of_numerals(school):
    book, class_id = school.room.book, school.room.state.class_id
    records = {"Asha": counted(("2026-03-02", 7, 1)), "Ben": counted(("2026-03-09", 7, 7))}
    for name, each in records.items():
        merge_record(book, book.register.add_namesake(class_id, name).id, each)
    rows = ClassMarks(book, class_id).sheets()["Numerals over time"].rows
    assert rows == [["Asha", 0, 0], ["Ben", "", 1]]

"""The teacher's page, when a lesson begins with questions that are each pupil's own."""

import pytest

from boardwidgets.activities.dashboard.model.answers import ClassAnswers
from boardwidgets.activities.dashboard.model.marks import ClassMarks
from boardwidgets.decks.skills import SKILLS
from boardwidgets.mark_book.scores import Score
from tests.classroom.test_practice import after_a_lesson, attempts, quiz_of

pytestmark = pytest.mark.anyio


def columns(school, sitting):
    return ClassAnswers(school.room.book, sitting, "ours.ipynb", []).columns


async def miss_a_starter(school):
    teacher, asha, _ben = await after_a_lesson(school)
    await asha.go(0)
    await teacher.do("set_starter", "quiz")
    await asha.until(lambda: asha.called("Question 10"))
    card = quiz_of(school, "Asha")[0]
    wrong = next((each for each in card.options if each != card.answer), "987")
    await asha.do_in("bw-ask-card", "give", "1", wrong)
    assert [each.right for each in attempts(school, "Asha") if each.variant] == [False]
    return teacher, asha, card


async def test_its_columns_are_only_in_its_own_sitting(school):
    teacher, _asha, _card = await miss_a_starter(school)
    first = school.room.sitting("ours.ipynb")
    assert len(columns(school, first)) == 12
    await teacher.do("start_afresh", "ours.ipynb", first)
    await teacher.do("set_starter", "")
    await school.finish_jobs()
    assert columns(school, first)[0].words == "Their own question"
    second = school.room.sitting("ours.ipynb")
    assert [each.words for each in columns(school, second)] == ["Is it?", "Is it?"]


async def test_the_next_class_is_not_said_to_have_left_it_undone(school):
    await miss_a_starter(school)
    room = school.room
    room.teach(room.book.register.add_class("8C"))
    await (await school.pupil("Cara")).tap("yes")
    sitting = room.sitting("ours.ipynb")
    assert len(columns(school, sitting)) == 2
    scores = ClassMarks(room.book, room.state.class_id).scored(sitting).scores
    assert list(scores.values()) == [Score(right=1, not_attempted=1)]


async def test_its_answers_are_summed_up_by_skill_and_ruled_on_one_by_one(school):
    teacher, _asha, card = await miss_a_starter(school)
    await teacher.until(lambda: SKILLS[card.skill].words in teacher.select(".bw-missed")[0].text)
    assert "Their own question" not in teacher.select(".bw-desk-side")[0].text
    await teacher.press("Asha")
    await teacher.until(lambda: teacher.select(".bw-on-this-screen"))
    (panel,) = teacher.select(".bw-on-this-screen")
    assert card.ask in panel.text
    assert "Mark right" in panel.text
    assert "Accept from everybody" not in panel.text


async def test_watching_follows_a_pupil_on_from_it(school):
    teacher, asha, _card = await miss_a_starter(school)
    await teacher.press("Asha")
    await asha.go(0)
    await teacher.until(lambda: any("Is it?" in it.text for it in teacher.select(".bw-ask-card")))

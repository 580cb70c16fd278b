"""A lesson that a teacher has added, in a live class."""

import pytest

from tests.own_lesson import NOTEBOOK, add_lesson

pytestmark = pytest.mark.anyio


async def test_pupils_get_its_questions_and_none_of_its_answers(school):
    add_lesson(school.folder)
    school.room.choose_lesson(NOTEBOOK)
    pupil = await school.pupil("Asha")
    await pupil.sees("How many outcomes have two coins?")
    await pupil.sees("Toss a coin.")
    assert school.room.faults == {}
    assert school.room.route(NOTEBOOK) == (0,)
    kept_back = "secret margin", "secret reason", "secret aside", "secret plan", "another day"
    assert [each for each in kept_back if each in pupil.everything] == []


async def test_its_questions_cannot_be_shown_as_a_picture(school):
    add_lesson(school.folder)
    school.teach('## Two\n<img src="ours/1-two%20coins/questions.toml"> Done')
    school.room.plan("ours.ipynb").screen = 1
    teacher = await school.teacher()
    await teacher.do("pace", True)
    pupil = await school.pupil("Asha")
    await pupil.sees("Done")
    assert "base64" not in pupil.html

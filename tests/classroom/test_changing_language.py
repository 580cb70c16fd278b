"""Work that is begun in one language is there in the next, and no page's words get any further."""

import json
import re

import pytest

from boardwidgets.translations.languages import languages
from tests.panels import elements_in

pytestmark = [pytest.mark.anyio, pytest.mark.slow]
LESSON = "probability/7-given-that.ipynb"
DEVANAGARI = re.compile(r"[\u0900-\u097f]|\\u09[0-7]")
STATE = "data-do", "aria-pressed", "aria-disabled", "checked", "value"


def controls(pupil, selector):
    """Return each control of the screen with its widget's id, leaving out the page's frame."""
    frame = [*pupil.showing("bw-top"), *pupil.showing("bw-pager")]
    panels = (id_ for id_ in pupil.showing() if id_ not in frame)
    return [
        (id_, each)
        for id_ in panels
        for each in elements_in(pupil.widgets[id_].get("html", ""), selector)
    ]


def work_on_show(pupil):
    return [[each.get(name) for name in STATE] for _, each in controls(pupil, "[data-do], input")]


async def begin_work(pupil):
    for turn in range(4):
        actions = [
            (id_, json.loads(each["data-do"]) + (["3"] if each.name == "form" else []))
            for id_, each in controls(pupil, "form[data-do], button[data-do]")
        ]
        if actions := [each for each in actions if each[1][0] not in ("go", "open")]:
            id_, action = actions[turn**2 % len(actions)]
            await pupil.tell(id_, {"do": action})


async def test_each_screen_keeps_its_work_and_its_words_to_itself(school):
    school.room.choose_lesson(LESSON)
    asha, ben = await school.pupil("Asha", "hi"), await school.pupil("Ben")
    teacher = await school.teacher()

    async def seen_by(pupil):
        await pupil.settle()
        await school.finish_jobs()
        await pupil.settle()
        return work_on_show(pupil)

    async def after_changing_to(code):
        school.room.languages.set_for_pupil(school.id_of("Asha"), code)
        await asha.come_back()
        return await seen_by(asha)

    screens_with_work = 0
    for screen in school.room.route(LESSON):
        for name in ("Asha", "Ben"):
            school.room.go(school.id_of(name), screen)
        fresh = await seen_by(asha)
        await begin_work(asha)
        in_arabic = await after_changing_to("ar")
        assert in_arabic == await after_changing_to("hi")
        screens_with_work += in_arabic != fresh
    assert screens_with_work >= 4
    stored = "\n".join(school.room.book.database._connection.iterdump())
    assert 'INTO "attempts"' in stored
    for text in (stored, ben.everything, teacher.everything):
        text = text.replace(json.dumps(languages()["hi"].name)[1:-1], "")
        assert DEVANAGARI.search(text) is None

"""Picking pupils' work, showing it side by side, and the class's vote on it."""

import pytest

from boardwidgets.activities.dashboard.model.showcase import Showcase
from tests.classroom.test_watching import EXPLAIN, watch

pytestmark = pytest.mark.anyio
SAID = {"Asha": "Six ways <b>make</b> it", "Ben": "It is lucky", "Chloe": "It is in the middle"}


async def explain(pupil, words):
    await pupil.type("Your words", words)
    await pupil.press("Tell my teacher")


def latest_attempt(school, name):
    own = school.room.book.attempts_of(school.id_of(name), school.room.sitting("ours.ipynb"))
    return next(iter(own.values()))[-1].id


async def pick(school, teacher, name):
    await teacher.do("pick_answer", school.id_of(name), latest_attempt(school, name))


def on_show(projector):
    return [each.text.strip() for each in projector.select(".bw-shown-words")]


@pytest.fixture
async def showing(school):
    """Return the teacher, the projector and the pupils, with Asha's and Ben's words on show."""
    school.teach(EXPLAIN, "## Two")
    pupils = await school.pupils(*SAID)
    for pupil, words in zip(pupils, SAID.values(), strict=True):
        await explain(pupil, words)
    teacher = await school.teacher()
    projector = await school.teacher("projector")
    for name in ("Asha", "Ben", "Ben"):
        await pick(school, teacher, name)
    assert "lucky" not in projector.everything
    await teacher.press("Show on the projector")
    await projector.sees("It is lucky")
    return teacher, projector, pupils


async def test_picks_are_shown_in_order_as_text_and_named_only_by_the_teacher(school, showing):
    teacher, projector, _ = showing
    assert on_show(projector) == [SAID["Asha"], SAID["Ben"]]
    await teacher.do("move_pick", latest_attempt(school, "Ben"), 0)
    await teacher.press("Show on the projector")
    await projector.until(lambda: on_show(projector) == [SAID["Ben"], SAID["Asha"]])
    await projector.do("show_names", True)
    await projector.do("pick_answer", school.id_of("Chloe"), latest_attempt(school, "Chloe"))
    assert "Ben" not in projector.html
    assert school.id_of("Ben") not in projector.everything
    assert len(Showcase(school.room).picked) == 2
    await teacher.do("show_names", True)
    await projector.sees("A Ben It is lucky")
    await teacher.do("hide_names", True)
    await projector.until(lambda: "Ben" not in projector.html)
    await teacher.do("go", 1)
    await projector.until(lambda: not on_show(projector))


async def test_a_pupil_cannot_put_new_words_there_and_it_outlasts_a_restart(school, showing):
    teacher, projector, (_, ben, chloe) = showing
    read = latest_attempt(school, "Chloe")
    await explain(ben, "Something rude")
    await explain(chloe, "Something rude")
    await teacher.do("pick_answer", school.id_of("Chloe"), read)
    await teacher.press("Show on the projector")
    school.restart()
    await projector.connect("projector")
    assert on_show(projector) == list(SAID.values())


async def test_a_fifth_pick_is_refused(school, showing):
    teacher, _, (asha, *_) = showing
    for words in ("Third", "Fourth", "Fifth"):
        await explain(asha, words)
        await pick(school, teacher, "Asha")
    assert "Four are picked already." in teacher.words
    assert Showcase(school.room).picked[-1].words == "Fourth"


async def test_it_goes_when_a_pupil_is_erased_or_the_class_changes(school, showing):
    teacher, projector, (asha, *_) = showing
    await teacher.press("Class vote")
    await asha.sees("Which convinces you?")
    await teacher.do("erase_pupil", school.id_of("Ben"))
    await teacher.report("confirmed")
    await projector.until(lambda: not on_show(projector))
    await asha.until(lambda: "Which convinces you?" not in asha.words)
    assert "lucky" not in str(school.room.book.database.rows("SELECT * FROM showcase"))
    await teacher.press("Show on the projector")
    await projector.until(lambda: on_show(projector) == [SAID["Asha"]])
    school.room.end()
    await projector.until(lambda: not on_show(projector))
    assert not Showcase(school.room).picked


async def test_the_class_votes_without_losing_its_place_and_no_mark_is_made(school, showing):
    teacher, projector, (asha, ben, chloe) = showing
    await asha.type("Your words", "Half a new thought")
    screen = asha.showing("bw-page")
    attempts = school.room.book.attempts(school.room.sitting("ours.ipynb"))
    await projector.press("Class vote")
    await teacher.do("pause", True)
    for pupil, letters in ((asha, "BA"), (ben, "AA"), (chloe, "B")):
        await pupil.sees("Which convinces you?")
        for letter in letters:
            await pupil.press(letter)
    await chloe.do_in("bw-answer-tiles", "choose", "C")
    await projector.sees("3 of 3 have voted.")
    assert [each.text for each in projector.select(".bw-votes")] == ["2 votes", "1 vote"]
    await ben.connect()
    await ben.sees("Your vote: A")

    await teacher.do("pause", False)
    await teacher.press("Close the vote")
    await asha.until(lambda: "Which convinces you?" not in asha.words)
    await asha.sees("Half a new thought")
    assert asha.showing("bw-page") == screen
    assert school.room.book.attempts(school.room.sitting("ours.ipynb")) == attempts
    await projector.press("Take it down")
    await teacher.until(lambda: teacher.called("Show on the projector"))
    await teacher.press("Show on the projector")
    await projector.sees("3 of 3 have voted.")


async def test_a_diagram_and_a_board_are_copied_with_no_name_or_animal(school):
    school.teach('bw.diagram("two-dice/totals")', "## Two", 'bw.play(bw.Ludo(), ["Me", "Kofi"])')
    await school.pupil("Ben")
    asha = await school.pupil("Asha")
    box = asha.select(".bw-box input")[0]["aria-label"]
    await asha.type(box, "99")
    teacher = await school.teacher()
    await watch(teacher, "Asha")
    await teacher.press("Pick this diagram")
    await asha.type(box, "rude")
    await asha.go(1)
    await teacher.until(lambda: teacher.called("Pick this board"))
    await teacher.press("Pick this board")
    await teacher.press("Show on the projector")
    projector = await school.teacher("projector")
    assert projector.select(".bw-box input")[0]["value"] == "99"
    assert "Fox: " in projector.words
    assert not any(each in projector.html for each in ("Asha", "Kofi", "rude"))
    await teacher.press("Next pupil")
    await teacher.do("watch_screen", 1)
    await teacher.until(lambda: teacher.called("Pick this board"))
    await teacher.press("Pick this board")
    showcase = Showcase(school.room)
    _, ashas, bens = map(showcase.drawing, showcase.picked)
    assert ashas == bens


async def test_a_point_of_the_teachers_takes_the_whole_projector(school, showing):
    teacher, projector, _ = showing
    Showcase(school.room).show_one("Why seven?", "Counted totals", "7 pupils")
    await projector.sees("Why seven? Counted totals 7 pupils")
    await teacher.do("hold_vote", True)
    assert "A vote needs two or more" in teacher.words
    assert len(Showcase(school.room).picked) == 2

"""Leading a lesson, and what the teacher and the projector are shown."""

import pytest

from boardwidgets.activities.dashboard.model.lesson_controls import LessonControls
from boardwidgets.activities.dashboard.pictures import dot_plot
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.drawing.shapes import Oval
from boardwidgets.hosts.guests import lesson_screen
from boardwidgets.hosts.guests.lesson_screen import LessonScreen
from boardwidgets.hosts.screens.builder import NOT_WORKING
from boardwidgets.room.lessons import lessons_in

pytestmark = pytest.mark.anyio


async def answer(pupil, *tries):
    for each in tries:
        await pupil.type("Your answer", each)
        await pupil.press("Check")


async def add_results(pupil, typed):
    await pupil.predict("30")
    await pupil.press("Add our own results")
    await pupil.type("Turns in the game", typed)
    await pupil.press("Add my results")


@pytest.mark.parametrize("path", lessons_in(SHIPPED))
@pytest.mark.slow
async def test_every_screen_of_ours_builds_for_a_pupil(school, path):
    room = school.room
    pupil = room.book.register.add_pupil(room.state.class_id, "Asha")
    for screen in room.route(path):
        built = LessonScreen(None, room, pupil.id, room.lesson(path), screen)
        built.build({})
        assert built.box.children
        built.close()
    assert room.faults == {}


async def test_a_paced_class_follows_and_stays_put_when_it_is_set_free(school):
    school.teach("## Two", "## Three", "## Four")
    teacher, pupil = await school.teacher(), await school.pupil("Asha")
    await teacher.do("include", 1, False)
    await teacher.do("pace", True)
    await teacher.do("go", 2)
    await pupil.sees("Three Screen 2 of 3. Your teacher turns the page.")
    await teacher.do("pace", False)
    await pupil.sees("Three \u2190Back Screen 2 of 3 \u2192Next")


async def test_a_class_that_is_set_free_before_its_pages_have_turned_still_gets_there(school):
    school.teach("## Two")
    pupil = await school.pupil("Asha")
    controls = LessonControls(school.room)
    controls.pace(True)
    controls.go(1)
    controls.pace(False)
    await pupil.sees("Screen 2 of 2")


async def test_the_grid_has_first_attempts_wrong_answers_and_who_is_stuck(school):
    school.teach('bw.question("6 + 6?", 12)')
    teacher, projector = await school.teacher(), await school.teacher("projector")
    for name, tries in {"Asha": ["12"], "Ben": ["66", "12"], "Cai": ["66", "7", "8"]}.items():
        await answer(await school.pupil(name), *tries)
    await teacher.sees("May need you Cai Stuck on 1")
    for words in ("AshaScreen 1✓ 12", "BenScreen 1✓ 66", "1 of 3 right first time"):
        assert words in teacher.words
    assert "2 pupils answered 66" in teacher.words
    assert "Right at try 2" in teacher.html
    await projector.sees("6 + 6? 3 of 3 have had a go")
    assert "66" not in projector.words.replace(school.room.state.code, "").replace(
        school.base[7:-1], ""
    )
    assert "Cai" not in projector.words


async def test_a_quiet_pupil_with_work_left_is_pointed_out(school):
    school.teach('bw.question("6 + 6?", 12)')
    await school.pupil("Asha")
    await answer(await school.pupil("Ben"), "12")
    for times in (school.room.acted_at, school.room.arrived_at):
        times.update({pupil: at - 250 for pupil, at in times.items()})
    await (await school.teacher()).sees("May need you Asha Quiet for 4 min 1. Question")


async def test_names_can_be_hidden_and_changed(school):
    school.teach("## Two")
    teacher, projector = await school.teacher(), await school.teacher("projector")
    pupil = await school.pupil("Silly name")
    await teacher.do("rename", school.id_of("Silly name"), "Asha")
    for each in (pupil, projector, teacher):
        await each.sees("Asha")
    await teacher.do("hide_names", True)
    await projector.until(lambda: "Asha" not in projector.html)
    assert "Asha" not in teacher.html


async def test_votes_are_piles_before_and_after(school):
    school.teach('bw.vote("Which?", ["This", "That"])', "## Two")
    teacher, projector = await school.teacher(), await school.teacher("projector")
    asha, ben = await school.pupil("Asha"), await school.pupil("Ben")
    for pupil, votes in ((asha, ["That", "This"]), (ben, ["This"])):
        for vote in votes:
            await pupil.press(vote)
    await teacher.do("vote_again", 0, True)
    await asha.press("That")
    await projector.sees("This 2 before 0 after That 0 before 1 after")


async def test_results_pool_and_an_impossible_one_is_queried_and_any_can_be_struck_out(school):
    school.teach("bw.game_lab()")
    teacher, projector = await school.teacher(), await school.teacher("projector")
    asha, ben = await school.pupil("Asha"), await school.pupil("Ben")
    await add_results(asha, "20 40")
    await add_results(ben, "3 60")
    assert "as short as 3" in ben.asked("confirm")["question"]
    await ben.report("confirmed")
    for each in (asha, ben, projector):
        await each.sees("3 games; mean 40.00")
    await teacher.sees("Ben sent 3, which cannot happen")
    (prompt,) = (
        each.id for each in school.room.book.columns("ours.ipynb") if each.kind == "results"
    )
    sitting = school.room.sitting("ours.ipynb")
    await teacher.do("rule", school.id_of("Ben"), sitting, prompt, "Go 1: 3", False)
    await teacher.do("rule", school.id_of("Asha"), sitting, prompt, "Go 1: 20", False)
    await ben.type("Turns in the game", "80")
    await ben.press("Add my results")
    for each in (asha, projector):
        await each.sees("3 games; mean 60.00")
    assert "cannot happen" not in teacher.words


async def test_the_computers_games_pool_on_the_projector(school):
    school.teach("bw.game_lab()")
    for name in ("Asha", "Ben"):
        pupil = await school.pupil(name)
        await pupil.predict("30")
        await pupil.press("Play 100")
    await (await school.teacher("projector")).sees("200 games; mean")


@pytest.mark.parametrize("values", [[5], [0, 0], [30] * 200, [*range(200)], [20, 25, 30, 35, 1e6]])
def test_every_prediction_has_a_dot_inside_the_picture(values):
    picture = dot_plot(values, 39.2)
    dots = [each for each in picture.shapes if isinstance(each, Oval)]
    assert len({(each.x, each.y) for each in dots}) == len(values)
    assert all(0 < each.x < picture.width and 0 < each.y < picture.height for each in dots)


@pytest.mark.parametrize(
    ("cell", "told"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("def (", "SyntaxError"),
        ("raise SystemExit", "SystemExit"),
        ("input()", "input() cannot be used"),
        ("bw.Board({3: 300}, size=20)", "300"),
        ("while True: pass", "still running after 0.3 seconds"),
    ],
)
async def test_a_failing_cell_is_a_plain_message_and_the_rest_still_works(
    school, cell, told, monkeypatch
):
    monkeypatch.setattr(lesson_screen, "SECONDS_FOR_A_CELL", 0.3)
    school.teach(cell, "print('Still here')")
    pupil = await school.pupil("Asha")
    assert f"{NOT_WORKING} Still here" in pupil.words
    assert told not in pupil.words
    await (await school.teacher()).sees(told)


async def test_a_teachers_notebook_can_use_its_files_magics_and_other_widgets(school):
    (school.folder / "words.txt").write_text("From a file")
    school.teach(
        "%config InteractiveShell.cache_size = 0",
        "import ipywidgets\nkept = open('words.txt').read()",
        "## Two\n![](play/ludo/card.png) ![](../lessons/../../secret.png)",
        "size, label = ipywidgets.IntSlider(description='Size'), ipywidgets.Label()\n"
        "size.observe(lambda change: setattr(label, 'value', f'Now {change.new}'), 'value')\n"
        "display(size, label)\nkept",
    )
    pupil = await school.pupil("Asha")
    await pupil.go(1)
    await pupil.type("Size", 7)
    assert "Now 7 'From a file'" in pupil.words
    assert pupil.html.count("data:image/png") == 1


@pytest.mark.parametrize("content", ["", "[]", '{"cells": [1]}'])
async def test_a_damaged_notebook_is_refused_by_name(school, content):
    (school.folder / "broken.ipynb").write_text(content)
    teacher = await school.teacher()
    await teacher.do("choose_lesson", "broken.ipynb")
    assert "broken.ipynb is not a notebook" in teacher.words
    assert school.room.state.lesson == ""


async def test_a_game_carries_on_after_a_reload(school):
    school.teach("bw.play(bw.Match(bw.SnakesAndLadders(), first=0))")
    pupil = await school.pupil("Asha")
    await pupil.set(pupil.showing("bw-bridge")[0], reduced_motion=True)
    await pupil.press("Roll")
    await pupil.sees("Owl to roll")
    await (await pupil.connect()).sees("Owl to roll")

"""What the projector shows, and when."""

import pytest

from boardwidgets.activities.dashboard.model.class_charts import charts_of
from boardwidgets.activities.dashboard.pictures import dot_plot, falling_svg
from boardwidgets.drawing.shapes import Oval
from boardwidgets.strategy.share_chart import score_tally
from boardwidgets.ui.classroom import Finding, Reply

pytestmark = pytest.mark.anyio
OURS = "ours.ipynb"


def is_joining(projector):
    return "bw-joining" in projector.html


async def test_the_way_in_stays_large_through_early_answers_until_the_lesson_starts(school):
    school.teach('bw.predict("Which?", ["Red", "Blue"])', "## Two")
    projector = await school.teacher("projector")
    asha = await school.pupil("Asha")
    await projector.sees("Welcome to My class Asha")
    await asha.press("Red")
    await projector.sees("Predictions: 1")
    assert is_joining(projector)
    await projector.press("Start the lesson")
    assert not is_joining(projector)
    assert school.room.state.code in projector.words
    await projector.press("Show how to join")
    assert is_joining(projector)
    for step in ("Next", "Back"):
        await projector.press(step)
        assert not is_joining(projector)


async def test_it_follows_the_class_through_its_questions_until_one_is_chosen(school):
    school.teach('bw.question("First?", 1)', 'bw.question("Second?", 2)')
    teacher = await school.teacher()
    projector = await school.teacher("projector")
    pupils = await school.pupils("Asha", "Ben")
    await teacher.do("pace", True)
    for pupil, shown in zip(pupils, ["First? 1 of 2 has", "Second? 0 of 2 have"], strict=True):
        await pupil.type("Your answer", "1")
        await pupil.press("Check")
        await projector.sees(shown)
    await projector.press("Question 1")
    assert "First? 2 of 2" in projector.words
    assert "Second?" not in projector.words


async def test_a_questions_options_are_counted_only_once_it_is_released(school):
    school.teach('bw.question("Which?", "Blue", options=["Red", "Blue"])')
    projector = await school.teacher("projector")
    for name, option in {"Asha": "Red", "Ben": "Blue", "Cai": "Red"}.items():
        await (await school.pupil(name)).press(option)
    await projector.sees("Which? Red Blue 3 of 3 have had a go")
    assert "bw-right-option" not in projector.everything
    await projector.press("Release the answer")
    assert "Red 2 ✓ Blue 1" in projector.words
    assert [name for name in ("Asha", "Ben", "Cai") if name in projector.words] == []
    assert school.id_of("Asha") not in projector.everything


async def test_the_right_option_is_ticked_even_if_nobody_chose_it(school):
    school.teach('bw.question("Which?", "Blue", options=["Red", "Blue"])')
    projector = await school.teacher("projector")
    await (await school.pupil("Asha")).press("Red")
    await projector.sees("1 of 1 ha")
    await projector.press("Release the answer")
    assert "Red 1 ✓ Blue 0" in projector.words


def test_a_later_dot_moves_no_earlier_one():
    def dots(values):
        return [each for each in dot_plot(values, None).shapes if isinstance(each, Oval)]

    assert dots([40, 20, 21, 19])[:3] == dots([40, 20, 21])
    assert falling_svg(dot_plot([40, 20, 21], None)).count('id="bw-dot-') == 3


async def hold_league(school, scores):
    """Return a function that gives the podium on a screen, as places and names."""
    school.teach("bw.rule_bot(league=True)", "## Last", 'bw.question("2 + 2?", 4)')
    await school.finish_jobs()
    room = school.room
    ((id_, prompt),) = (pair for pair in room.prompts[OURS].items() if pair[1].kind == "league")
    for name, score in scores.items():
        pupil = room.book.register.add_pupil(room.state.class_id, name)
        reply = Reply(prompt, str(score), findings=[Finding("capture", score_tally(*score))])
        room.book.note_reply(pupil.id, room.sitting(OURS), id_, reply)

    def podium(screen):
        steps = (step for chart in charts_of(room, OURS, screen, True) for step in chart.podium)
        return {step.place: sorted(name for name, _ in step.winners) for step in steps}

    return podium


async def test_a_podium_shares_a_tie_and_leaves_out_a_bot_that_has_played_fewer_games(school):
    scores = {"Asha": (6, 20), "Ben": (6, 20), "Cai": (5, 20), "Dev": (4, 20), "Ella": (2, 2)}
    podium = await hold_league(school, scores)
    assert podium(0) == podium(1) == {1: ["Asha", "Ben"], 3: ["Cai"]}


async def test_no_podium_stands_before_any_game_is_played(school):
    podium = await hold_league(school, {"Asha": (0, 0), "Ben": (0, 0)})
    assert podium(0) == podium(1) == {}


async def test_a_finished_league_shows_its_podium_with_no_names_if_they_are_hidden(school):
    await hold_league(school, {"Asha": (6, 20), "Ben": (5, 20)})
    projector = await school.teacher("projector")
    await projector.sees("Asha 1st 6 of 20 Ben 2nd 5 of 20")
    await (await school.teacher()).do("hide_names", True)
    await projector.until(lambda: "Asha" not in projector.html)
    assert "1st 6 of 20" in projector.words
    assert "bw-badge" not in projector.html

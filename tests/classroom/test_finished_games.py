"""A game that is finished on a lesson's board is kept, and joins the class's results once."""

import json
import re
from collections import Counter

import pytest

import boardwidgets as bw
from boardwidgets.activities.play.model import finished_games
from boardwidgets.mark_book.attempts import packed
from boardwidgets.room.widget_link import WidgetLink, WidgetPlace
from boardwidgets.saving import saves
from boardwidgets.ui.classroom import Finding
from tests.players import may_roll

pytestmark = pytest.mark.anyio

RULES = "rules = bw.SnakesAndLadders(bw.Board({}, size=6), die=bw.Die(2), finish='reach')"
SOLO = "bw.play(rules, ['Fox'])"


async def play_out(pupil):
    await pupil.set(pupil.showing("bw-bridge")[0], reduced_motion=True)
    while "bw-won" not in pupil.html:
        await pupil.until(lambda: "bw-won" in pupil.html or may_roll(pupil))
        if "bw-won" not in pupil.html:
            before = pupil.words
            await pupil.press("Roll")
            await pupil.until(lambda before=before: pupil.words != before)


def turns_taken(pupil):
    return int(re.search(r"took (\d+) turn", pupil.words)[1])


def results(school):
    """Return what is pooled for each of the lesson's prompts that has anything."""
    prompts = school.room.prompts["ours.ipynb"]
    sitting = school.room.sitting("ours.ipynb")
    pools = (school.room.pooled(sitting, id_) for id_ in prompts if "/results/" in id_)
    return [dict(each) for each in pools if each]


async def test_it_reaches_the_projector_and_the_lab_with_nothing_typed(school):
    school.teach(RULES, SOLO, "## All", "bw.game_lab(rules)", "## More", "bw.game_lab(rules)")
    asha = await school.pupil("Asha")
    teacher = await school.teacher()
    projector = await school.teacher("projector")
    await play_out(asha)
    turns = turns_taken(asha)
    assert results(school) == [{turns: 1}]
    await teacher.do("go", 1)
    await projector.sees("Our own results. Turns in the game")
    await asha.go(1)
    await asha.predict("4")
    await asha.sees("Our class")
    assert results(school) == [{turns: 1}]


async def test_it_counts_once_and_stays_on_the_board_whatever_follows(school):
    school.teach(RULES, SOLO, "## All", "bw.game_lab(rules)")
    asha = await school.pupil("Asha")
    await play_out(asha)
    turns = turns_taken(asha)
    school.restart()
    await asha.connect()
    await asha.sees(f"Asha took {turns} turns!")
    await asha.press("Undo")
    await asha.sees("Undone.")
    await play_out(asha)
    assert results(school) == [{turns: 1}]
    await asha.press("New game")
    await asha.press("Start")
    await play_out(asha)
    assert results(school) == [Counter([turns, turns_taken(asha)])]


async def test_typed_results_and_games_on_the_board_leave_each_other_alone(school):
    school.teach(RULES, SOLO, "## All", "bw.game_lab(rules)")
    asha = await school.pupil("Asha")
    await asha.go(1)
    await asha.predict("4")
    await asha.press("Add our own results")
    await asha.type("Turns in the game", "50")
    await asha.press("Add my results")
    await asha.go(0)
    await play_out(asha)
    turns = turns_taken(asha)
    assert results(school) == [{50: 1, turns: 1}]
    await asha.go(1)
    await asha.press("Add our own results")
    await asha.sees(f"Your games on the board are on the chart already: {turns}.")
    await asha.type("Turns in the game", str(turns))
    await asha.press("Add my results")
    assert "Are these from other games?" in asha.everything
    assert results(school) == [{50: 1, turns: 1}]


async def test_with_no_lab_a_solo_game_has_a_chart_on_its_own_screen(school):
    school.teach(RULES, SOLO)
    asha = await school.pupil("Asha")
    projector = await school.teacher("projector")
    await play_out(asha)
    await projector.sees("Our own results. Turns in the game")
    school.restart()
    await asha.connect()
    await asha.sees("Asha took")
    assert results(school) == [{turns_taken(asha): 1}]


async def test_a_classmates_saved_game_is_not_another_game(school):
    school.teach(RULES, SOLO)
    asha = await school.pupil("Asha")
    await school.pupil("Ben")
    await play_out(asha)
    await asha.press("More")
    await asha.press("Download game")
    record = saves.from_text(asha.asked("download")["text"])
    link = WidgetLink(school.room, school.id_of("Ben"), WidgetPlace("ours.ipynb", 0, 0, ""))
    finished_games.report_game(link, record, record.rules)
    assert results(school) == [{turns_taken(asha): 1}]


def finished(match):
    while not match.over:
        match.roll()
    return match.record


def test_only_a_whole_game_on_the_same_rules_counts():
    rules = bw.SnakesAndLadders()
    whole = finished(bw.Match(rules, ["Fox"], seed=1))
    assert finished_games.winners_turns(rules, 1, whole) == whole.now.turns[0]
    others = [
        bw.Match(bw.SnakesAndLadders(finish="reach"), ["Fox"]),
        bw.Match(rules, ["Fox"], positions=[[97]]),
        bw.Match(rules, ["Fox", "Owl"]),
    ]
    assert [finished_games.winners_turns(rules, 1, finished(each)) for each in others] == [None] * 3


def test_a_game_that_the_bell_ended_does_not_count():
    match = bw.Match(bw.SnakesAndLadders(minutes=1))
    match.roll()
    match.time_up()
    assert finished_games.winner_in_order(match.rules, 2, finished(match)) is None


@pytest.mark.parametrize(
    ("throws", "outcome"),
    [([1, 2, 2], 1), ([1, 2, 1, 4], 2), ([2, 1, 2, 1, 2], 3), ([2, 1, 1, 2], 4)],
)
@pytest.mark.parametrize("first", [0, 1])
def test_a_game_for_two_counts_by_whoever_went_first(throws, outcome, first):
    rules = bw.SnakesAndLadders(bw.Board({1: 4}, size=6), finish="reach")
    match = bw.Match(rules, first=first)
    for score in throws:
        match.roll(score)
    assert finished_games.starters_jump(rules, 1, match.record) == outcome
    assert finished_games.winner_in_order(rules, 2, match.record) == 2 - outcome % 2


def test_games_keep_their_names_when_typed_results_are_added_together():
    games = [Finding(f"Game {number:012x}", {9: 1}) for number in range(20)]
    typed = [Finding(f"Go 1: {turns}", {turns: 1}) for turns in range(10, 30)]
    labels = [label for label, *_ in json.loads(packed([*games, *typed]))]
    assert labels == [each.label for each in (*games, *typed[:12])] + ["the rest"]

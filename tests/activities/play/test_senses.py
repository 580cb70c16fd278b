"""A board's sounds and faces, and the board in words."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.activities.play.model.board_describer import BoardDescriber
from boardwidgets.catalogue import layout_for
from boardwidgets.drawing.motion import moods
from tests.helpers import match_at, play, roll

GAMES = [bw.SnakesAndLadders(), bw.Ludo(), bw.GyanChaupar(), bw.Pachisi()]


def exploring(show, match):
    page = show(match)
    page.press("More")
    page.fill({"Explore the board": True})
    page.press("More")
    return page


@pytest.mark.parametrize("is_still", [False, True])
@pytest.mark.parametrize(
    ("rules", "positions", "score", "last"),
    [
        (GAMES[0], [[27], [5]], 1, "ladder"),
        (GAMES[0], [[45], [5]], 2, "snake"),
        (GAMES[0], [[99], [5]], 1, "win"),
        (GAMES[1], [[26, 0, 0, 0], [2, 0, 0, 0]], 2, "capture"),
    ],
)
def test_each_thing_that_happens_has_its_sound(show, rules, positions, score, last, is_still):
    match = match_at(rules, *positions)
    page = show(match)
    page.bridge.reduced_motion = is_still
    match.roll(score)
    page.time.passes(20)
    heard = [name for _, name in page.asked("play")["sounds"]]
    assert (heard[-1], "hop" in heard) == (last, True)
    assert bool(page.select(".bw-party")) == (last == "win")


def test_a_capture_pleases_one_animal_and_saddens_the_other():
    match = match_at(GAMES[1], [26, 0, 0, 0], [2, 0, 0, 0])
    roll(match, 2)
    assert moods(match.record.now.events) == {(0, 0): "happy", (1, 0): "sad"}


def test_a_pupil_hears_what_each_roll_would_do_and_nothing_moves(show):
    page = exploring(show, match := match_at(GAMES[0], [45], [49]))
    page.press("What is ahead?")
    (told,) = page.spoken()[-1:]
    assert "A 2: It lands on 47. It goes down a snake to 26. A 3: It lands on 48." in told
    assert "A 6: It lands on 51. It goes up a ladder to 67." in told
    page.press("Next thing")
    page.press("Next thing")
    assert "Square 49." in page.text()
    assert "Owl has 1 token here." in page.text()
    assert match.positions == ((45,), (49,))


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.title)
@settings(max_examples=10)
@given(steps=st.integers(0, 150), seed=st.integers(0, 99))
def test_any_board_can_be_explored_from_any_position(rules, steps, seed):
    match = bw.Match(rules, seed=seed)
    play(match, steps, seed)
    before, describer = match.record.now, BoardDescriber(match, layout_for(rules, match.players))
    assert describer.ahead().endswith((".", "!"))
    describer.step(1)
    for _ in range(rules.last):
        describer.step(-1)
    visited = {describer.at} | {describer.step(1) and describer.at for _ in range(rules.last)}
    assert visited == set(range(rules.origin, rules.last + 1))
    assert match.record.now is before

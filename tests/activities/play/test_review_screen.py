"""The screen that asks "luck or skill?", and the game that is played again from it."""

import re

import pytest

import boardwidgets as bw
from boardwidgets.activities.play.model.live_chances import live_chances
from boardwidgets.activities.play.view.chance_bar import chance_bar
from boardwidgets.saving import saves
from tests.helpers import NAMES, match_at, play, roll
from tests.panels import words_in

SNAKES = bw.SnakesAndLadders()
BUTTON = "Luck or skill?"


def thrown_away():
    """Fox misses a capture with a 3, and Owl goes on to win."""
    match = roll(match_at(bw.Ludo(tokens=2), (20, 40), (49, 57)), 3)
    match.move(1)
    roll(match, 6, 2)
    assert match.winners == (1,)
    return match


def reviewing(show, match, tab=None):
    page = show(match)
    page.press(BUTTON)
    if tab:
        page.press(tab)
    return page


def alone(show, match):
    page = show(match, make=lambda match: bw.review(match).widget())
    page.time.passes(1)
    return page


def board_in(page):
    return page.select('[id$="-picture"]')[0]["aria-label"]


def test_the_button_comes_only_at_the_end_and_the_game_is_there_to_go_back_to(show):
    page = show(match_at(SNAKES, 99, 3))
    assert BUTTON not in page.words
    page.widget._screen._ending._handle_custom_msg({"do": ["review"]}, [])
    assert "Fox to roll" in page.words
    page.widget.match.roll(1)
    page.time.passes(10)
    page.press(BUTTON)
    assert "Chance of winning" in page.words
    page.press("Back to the game")
    assert "Fox wins!" in page.text("bw-turn")


def test_a_turning_point_shows_its_board_and_the_arrows_go_a_throw_at_a_time(show):
    match = roll(match_at(SNAKES, 27, 60), 1, 2, 3, 1, 6, 1)
    page = alone(show, match)
    assert "Throw 3. Fox rolled 3. On to 87. Down the snake to 24!" in page.words
    page.press("Turning point at throw 1: Fox +20")
    assert "Up the ladder to 84! Fox's luck: +20." in page.words
    assert "Fox: on 84. Owl: on 60." in board_in(page)
    page.press("The next throw")
    assert "Fox: on 84. Owl: on 19." in board_in(page)
    for _ in range(4):
        page.press("The throw before")
    assert "Fox goes first." in page.words


@pytest.mark.parametrize("seed", range(4))
def test_the_totals_add_up_as_they_are_shown(show, seed):
    match = play(bw.Match(bw.Ludo(tokens=2), NAMES[:3], seed=seed))
    page = reviewing(show, match, "Totals")
    for seat, row in enumerate(page.select(".bw-sums button")):
        figures = row["aria-label"].replace("\u2212", "-")
        start, luck, choices, total = map(int, re.findall(r"-?\d+", figures))
        assert start + luck + choices == total == 100 * (seat in match.winners)
        assert luck == pytest.approx(100 * bw.review(match).luck[seat], abs=1.5)
    assert "estimated" in page.words


def test_a_race_is_all_luck_and_has_no_choices_to_show(show):
    page = reviewing(show, play(bw.Match(SNAKES, seed=1)), "Totals")
    assert "it was all luck" in page.words
    assert "estimate" not in page.words.lower()
    assert not page.panel_controls("Choices")


def test_a_costly_choice_is_shown_beside_the_better_move_and_its_reason(show):
    page = reviewing(show, thrown_away(), "Choices")
    assert "Fox rolled 3." in page.words
    assert "The token 17 squares from home." in page.text("bw-played")
    assert "The token 37 squares from home." in page.text("bw-better")
    assert "captures" in page.text("bw-better")


def test_playing_again_leaves_the_real_game_and_what_is_stored_of_it_alone(show):
    match = thrown_away()
    text = saves.to_text(match.record)
    page = reviewing(show, match, "Choices")
    stored = dict(page.bridge.device.entries)
    page.press("Play again from here")
    assert "Just practice" in page.words
    page.pick("bw-targets", 0)
    assert "Owl is captured" in page.words
    page.press("Roll")
    assert "Owl rolled 6." in page.words
    page.press("More")
    assert not page.panel_controls("Open a saved game")
    page.fill({"Speed": "Fast"})
    page.report("ready", stored, "ours")
    page.press("Back")
    assert "Fox rolled 3." in page.words
    assert (page.widget.match, saves.to_text(match.record)) == (match, text)
    assert page.bridge.device.entries == stored


def test_a_bots_choice_is_the_users_to_make_again(show):
    match = play(bw.Match(bw.Ludo(tokens=2), [bw.Bot("random"), bw.Bot("easy")], seed=1))
    page = alone(show, match)
    page.press("Choices")
    page.press("Play again from here")
    assert "to move" in page.text("bw-turn")
    assert "Choose a glowing token." in page.words


def test_a_game_that_is_undone_comes_back_in_place_of_its_review(show):
    match = thrown_away()
    page = reviewing(show, match, "Choices")
    page.press("Play again from here")
    match.undo()
    page.time.passes(10)
    assert "Owl to roll" in page.text("bw-turn")
    assert "Practice" not in page.words


def test_a_game_with_no_chances_shows_its_throws_and_says_why(show):
    match = roll(match_at(bw.SnakesAndLadders(minutes=5, die=bw.Dice(2), finish="reach"), 0, 0), 11)
    match.time_up()
    page = reviewing(show, match)
    assert "Throws of 10 or more: 1 in 1. Expected: 0.2." in page.words
    assert "because of the clock" in page.words
    assert not page.select(".bw-review-tabs")


def test_a_tournament_game_that_beat_the_clock_says_so_and_is_practised_without_one(show):
    match = roll(match_at(bw.Ludo(tokens=2, minutes=10), (20, 40), (49, 57)), 3)
    match.move(1)
    page = reviewing(show, roll(match, 6, 2))
    assert "ignoring the clock" in page.words
    page.press("Choices")
    page.press("Play again from here")
    assert not page.select(".bw-clock-face")


def test_a_run_of_sixes_is_called_unusual_and_an_ordinary_game_is_not(show):
    rules = bw.SnakesAndLadders(bw.Board())
    page = alone(show, roll(match_at(rules, 0, 0), *[6, 1] * 5))
    page.press("Throws")
    assert "Sixes: 5 in 5. Expected: 0.8." in page.words
    assert "Fox had unusually many." in page.words
    page = alone(show, roll(match_at(rules, 0, 0), 6, 1, 6, 2, *[3] * 8))
    page.press("Throws")
    assert "Nothing unusual here." in page.words


@pytest.mark.parametrize("rules", [SNAKES, bw.Ludo(), bw.Pachisi()], ids=lambda rules: rules.kind)
def test_every_part_opens_before_the_first_throw_and_ignores_what_is_not_on_offer(show, rules):
    page = alone(show, bw.Match(rules, ["<b>Asha</b>", "Ben"]))
    form = page.widget._screen._form
    for tab in ("sums", "choices", "chances", "nothing", "throws"):
        form._handle_custom_msg({"do": ["open_tab", tab]}, [])
        for action in ("look_at", "step", "pick_player", "pick_choice"):
            for number in (-1, 99, "x"):
                form._handle_custom_msg({"do": [action, number]}, [])
        form._handle_custom_msg({"do": ["play_again"]}, [])
        assert "<b>Asha" not in page.html
        assert not page.text("bw-alert")
    assert "Nobody has thrown yet." in page.words


def test_a_notebook_is_given_the_widget_and_a_still_chart_to_save():
    bundle = bw.review(play(bw.Match(SNAKES, seed=1)))._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in bundle
    assert bundle["image/png"].startswith(b"\x89PNG")


def bar_of(match):
    while (live := live_chances(match)).is_solving:
        pass
    return words_in(chance_bar(match, live.chances))


def test_the_live_bar_follows_a_match_and_says_when_it_is_an_estimate():
    match = match_at(SNAKES, 27, 60)
    for _ in range(2):
        chance = bw.analyse(SNAKES).win_chances(match)[0]
        assert f"Fox has a chance of {chance:.0%}." in bar_of(match)
        match.roll(1)
    assert "Estimate" in bar_of(roll(match_at(bw.Ludo(), (3, 9), 0), 2))
    assert bar_of(bw.Match(bw.Pachisi())) == ""

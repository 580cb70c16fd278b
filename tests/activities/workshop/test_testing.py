"""Is it fair, and how long is it? Predictions, the computer's games, answers and challenges."""

from itertools import count

import pytest

import boardwidgets as bw
from boardwidgets.activities.workshop.model.workshop import Workshop
from boardwidgets.engine.dice import Spinner
from tests.activities.workshop.test_building import GENTLE, squares


def revealed(rules, challenge):
    workshop = Workshop(rules, challenge)
    workshop.predictions.record(workshop.predictions.due.key, "50")
    workshop.predictions.toggle_answer()
    workshop.refresh()
    while cue := workshop.cue:
        cue.action()
        workshop.refresh()
    return workshop


def challenge_reply(workshop):
    return next(each for each in workshop.replies() if each.prompt.kind == "round").given


def test_it_takes_a_prediction_plays_games_and_only_then_gives_the_exact_chances(show):
    page = show(make=bw.make_a_game)
    page.press("Is it fair?")
    assert not page.find(named="Show the exact answer") + page.find(named="Play 100")
    page.predict("lots")
    assert "not a number" in page.words
    page.predict("60")
    assert "Games played: 100." in page.words
    page.press("Play 10,000")
    first, second = bw.analyse(GENTLE).win_chances(2)
    assert page.shell.model.work.wins[0] / 10_100 == pytest.approx(first, abs=0.02)
    assert "Exact chances" not in page.words
    page.press("Show the exact answer")
    for shown in (page, show(make=bw.make_a_game, stored=page.stored)):
        assert f"Exact chances: {first:.2%} and {second:.2%}." in shown.words
        assert "In 10,100 games" in shown.words
        assert "The winner takes" in shown.words


def test_a_change_clears_the_games_and_the_answer_follows_it(show):
    page = show(make=bw.make_a_game)
    page.press("Is it fair?")
    page.predict("60")
    page.press("Show the exact answer")
    squares(page, 2, 29)
    first, _second = bw.analyse(bw.Board(GENTLE.jumps | {2: 29}, size=30)).win_chances(2)
    assert f"{first:.2%}" in page.words
    assert page.shell.model.made() == 0


def test_the_mean_is_hidden_until_asked_for_and_meets_its_challenge(show):
    page = show(make=bw.designer, challenge=38)
    page.press("Board")
    assert "39.23" not in page.words
    page.press("How long?")
    page.predict("40")
    assert "39.23" not in page.words
    page.press("Show the exact answer")
    page.press("Build")
    squares(page, 29, 27)
    assert "Average: 38.05 turns, was 39.23. Challenge met!" in page.words
    page.press("Undo")
    page.press("How long?")
    page.press("Predict again")
    squares(page, 79, 81)
    page.predict("35")
    assert "41.95" not in page.words
    page.press("Show the exact answer")
    assert "41.95" in page.words
    assert challenge_reply(page.shell.model) == "Met: 38.05 turns"


def test_a_board_too_long_to_work_out_says_so(show):
    board = bw.Board({square: 1 for square in range(2, 100) if square % 6})
    page = show(board, make=bw.designer)
    page.press("How long?")
    page.predict("40")
    page.press("Show the exact answer")
    assert "more than 50,000 turns" in page.text("bw-challenge")


SHORT = bw.Board(size=6)
EVEN = bw.Die(2)


@pytest.mark.parametrize(
    ("challenge", "options", "is_met", "words"),
    [
        ("fair", {}, False, "favours Player 1"),
        # Player 1 needs two turns. Player 2 needs one, half of the time.
        ("fair", {"die": [Spinner([3]), Spinner([3, 6])]}, True, "Your game is fair"),
        ("fair", {"head_start": [0, 5]}, False, "favours Player 2"),
        ("looks fair", {"head_start": [3, 0]}, False, "head start"),
        ("looks fair", {"die": [bw.Die(6), EVEN]}, False, "mean scores"),
        ("looks fair", {"die": [Spinner([3]), Spinner([0, 6])]}, False, "too nearly fair"),
        ("looks fair", {"die": [Spinner([2]), Spinner([0, 0, 6])]}, False, "too nearly fair"),
        ("looks fair", {"die": [Spinner([0, 10]), Spinner([5])]}, True, "favours Player 1"),
    ],
)
def test_a_challenge_checks_itself(challenge, options, is_met, words):
    workshop = revealed(bw.SnakesAndLadders(SHORT, finish="reach", **options), challenge)
    assert workshop.verdict.is_met == workshop.is_finished == is_met
    assert words in workshop.verdict.words
    assert challenge_reply(workshop).startswith("Met: " if is_met else "Not yet: ")


@pytest.mark.parametrize("challenge", ["unfair", 0, True, [25]])
def test_an_unknown_challenge_is_refused(challenge):
    with pytest.raises(ValueError, match="challenge"):
        bw.designer(challenge=challenge)


def test_a_simulated_answer_says_so_and_meets_no_challenge(show):
    rules = bw.SnakesAndLadders(SHORT, squares={2: "swap"}, head_start=[0, 0, 1], finish="reach")
    page = show(rules, challenge="fair", make=bw.designer)
    page.press("Is it fair?")
    page.predict("40")
    page.press("Show the exact answer")
    assert all(words in page.words for words in ("Simulated chances", "needs an exact answer"))
    assert challenge_reply(page.shell.model) is None


def test_a_long_answer_comes_in_slices_after_the_change_is_kept(show, monkeypatch):
    page = show(make=bw.make_a_game)
    page.press("Is it fair?")
    page.predict("50")
    page.press("Show the exact answer")
    page.press("Build")
    ticks = count()
    monkeypatch.setattr(page.shell.device, "now", lambda: next(ticks) / 20)
    page.press("Swap")
    page.pick("bw-squares", 10, then=0)
    assert "Working it out" in page.words
    assert page.stored == page.shell.model.to_text()
    page.time.passes(60)
    assert "Exact chances" in page.words
    assert "Square 10 now has the card Swap." in page.words

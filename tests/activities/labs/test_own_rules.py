"""With pupils' own rules and spinners, what a lab simulates agrees with what it calls exact."""

from dataclasses import replace

import numpy as np
import pytest

import boardwidgets as bw
from boardwidgets.activities.labs.model import game_lab
from boardwidgets.analysis.win_chances import forget_races

BOARD = bw.Board({4: 12, 17: 6}, size=20)
SPINNER = bw.Spinner([0, 1, 1, 5])
ALONE = {5: "miss a turn", 7: "roll again", 9: "back 3", 13: "forward 2", 14: "wait for 6"}
GAMES = {
    "squares": bw.SnakesAndLadders(BOARD, squares=ALONE),
    "spinner": bw.SnakesAndLadders(BOARD, die=SPINNER),
    "swap": bw.SnakesAndLadders(BOARD, squares={3: "swap", 5: "miss a turn"}),
    "seats": bw.SnakesAndLadders(BOARD, die=[bw.Die(6), SPINNER], head_start=[0, 8]),
}


def played(show, make, step, predictions=1):
    page = show(make=make)
    for _ in range(predictions):
        page.predict("5")
    page.press(step, then=60)
    return page


@pytest.mark.parametrize("players", [None, 2])
@pytest.mark.parametrize("name", GAMES)
def test_the_game_labs_games_agree_with_its_exact_answer(show, name, players):
    page = played(show, lambda: bw.game_lab(GAMES[name], players=players), "Play 10,000")
    ((_, sample, exact),) = page.widget.model.experiments()
    assert (sample.count, exact.count) == (10_000, None)
    assert abs(sample.mean - exact.mean) < 2.5 * sample.margin
    page.press("Watch one game", then=0)
    page.press("Skip to the end")
    assert len(page.widget) == 10_001


def test_rules_that_are_compared_have_as_many_players_as_each_other(show):
    page = show(make=lambda: bw.game_lab(BOARD, GAMES["swap"]))
    assert "How many turns will the winner take" in page.words
    plain, _ = page.widget.model.experiments()
    assert plain.exact.mean == pytest.approx(bw.analyse(BOARD, players=2).turns.mean)
    with pytest.raises(bw.RulesError, match="players must be 2, not 3"):
        bw.game_lab(GAMES["seats"], players=3)


def test_a_game_that_can_only_be_simulated_offers_no_exact_answer(show):
    page = played(show, lambda: bw.game_lab(GAMES["swap"], players=3), "Play 100")
    assert len(page.widget) == 100
    assert "Show the exact answer" not in page.words


@pytest.mark.parametrize("name", ["squares", "spinner"])
def test_the_heat_maps_tokens_agree_with_its_exact_chances(show, name):
    page = show(make=lambda: bw.heat_map(GAMES[name], turn=4))
    page.predict("5")
    simulated = page.widget.model.chances
    page.press("Show the exact answer")
    exact = page.widget.model.chances
    assert exact == pytest.approx({s: p for s, p in bw.analyse(GAMES[name]).after(4).items() if p})
    assert max(abs(simulated.get(square, 0) - exact[square]) for square in exact) < 0.06


@pytest.mark.parametrize("name", ["swap", "seats"])
def test_a_heat_map_refuses_a_game_in_which_no_one_token_stands_for_all(name):
    with pytest.raises(bw.RulesError, match="cannot show a swap, or seats"):
        bw.heat_map(GAMES[name])


@pytest.mark.parametrize("watch", ["scores", "waits", "streaks", "due"])
@pytest.mark.parametrize(("sectors", "score"), [([0, 1, 1, 5], 0), ([1000, 2, 2], 1000)])
def test_the_dice_lab_spins_a_spinner(show, watch, sectors, score):
    spinner = bw.Spinner(sectors)
    page = played(show, lambda: bw.dice_lab(spinner, watch=watch, score=score), "Throw 10,000")
    page.press("Show the exact answer")
    ((_, sample, exact),) = page.widget.model.experiments()
    assert abs(sample.mean - exact.mean) < 2.5 * sample.margin
    if watch == "scores":
        assert set(np.array(page.widget)) == set(sectors)


def test_rules_that_a_pupil_compares_are_solved_between_other_taps(show, monkeypatch):
    forget_races()
    page = show(make=lambda: bw.game_lab(GAMES["swap"]))
    # Each frame has time for one slice.
    monkeypatch.setattr(game_lab, "time_limit", lambda _: iter([False, True]).__next__)
    lab = page.widget.model
    page.widget.carry_out(lambda: lab.compare_with("reach"))
    assert "Working it out" in page.words
    assert (lab.chosen, len(lab.experiments())) == ("reach", 1)
    page.time.passes(10)
    _, reach = lab.experiments()
    rules = replace(GAMES["swap"], finish="reach")
    assert reach.exact.mean == pytest.approx(bw.analyse(rules).turns.mean)
    assert "Working it out" not in page.words

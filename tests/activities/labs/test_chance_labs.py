"""One idea to a chart, the labs of the ladder and the fair die, and bots made of rules."""

import csv
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.analysis.duels import Duel
from boardwidgets.games.ludo.priorities import PRIORITIES, following


def chart(page):
    lab = page.widget.model
    return lab.chart(lab.experiments())[0]


def pooled(show, make, table, **options):
    page = show(make=make, **options)
    page.predict("30")
    page.press("Add our own results")
    page.open_file(table)
    page.press("Add these results")
    return page


def test_a_classs_games_are_dots_that_one_watched_game_does_not_flatten(show):
    page = pooled(show, bw.game_lab, b"Turns\n12\n30\n30\n41\n90", simple=True)
    page.press("Play 1")
    page.press("Our class")
    assert [(each.name, each.as_dots) for each in chart(page).series] == [("Our class", True)]
    page.press("Play 100")
    assert [(each.name, each.as_dots) for each in chart(page).series] == [("Computer", False)]


@pytest.mark.parametrize(("mark", "words"), [("Mean", "mean 40.6"), ("Median", "median 30")])
def test_a_chart_marks_the_one_average_that_is_asked_for(show, mark, words):
    page = pooled(show, bw.game_lab, b"Turns\n12\n30\n30\n41\n90", simple=True)
    page.fill({"Mark": mark})
    assert words in page.words
    page.press("Play 100")
    assert "\u00b1" not in page.words


@settings(max_examples=15)
@given(
    jumps=st.dictionaries(st.integers(2, 9), st.integers(10, 19), min_size=1, max_size=3),
    finish=st.sampled_from(["exact", "bounce", "reach"]),
)
def test_a_duels_exact_figures_agree_with_play_and_with_the_chain(jumps, finish):
    rules = bw.SnakesAndLadders(bw.Board(jumps | {20: 1}, size=24, columns=6), finish=finish)
    for start in (min(jumps), 20):
        duel = Duel(rules, start)
        exact = duel.exact()
        assert exact.sum() == pytest.approx(1)
        assert exact[0] + exact[2] == pytest.approx(bw.analyse(rules).win_chances(2)[0])
        played = duel.play(20_000, np.random.default_rng(1)) / 20_000
        assert played == pytest.approx(exact, abs=0.015)


def test_the_ladder_lab_divides_by_the_games_that_are_given(show):
    page = pooled(show, bw.ladder_lab, b"Group,1,2,3,4\nReds,3,1,2,4")
    assert "3 of 4 won, given the ladder (75.0%)" in page.words
    page.press("Show the exact answer")
    assert "60.50%" in page.words


def test_the_fairness_lab_counts_both_errors_at_any_cut_off(show):
    page = show(cut_off=10, loaded=1 / 3, make=bw.fairness_lab)
    page.predict("5")
    page.predict("50")
    page.press("Test 10,000")
    page.press("Show the exact answer")
    assert "56.83%" in page.words
    page.fill({"Loaded if": "9 or more"})
    assert "71.40%" in page.words
    fair, loaded = (each.sample.mean for each in page.widget.model.experiments())
    assert (fair, loaded) == pytest.approx((5, 10), abs=0.15)


def test_a_pupil_who_threw_no_sixes_is_counted(show):
    page = pooled(show, bw.fairness_lab, b"Sixes\n0\n9\n4")
    assert "3 tests, 1 with 9 or more" in page.words


@pytest.mark.parametrize(
    ("make", "options", "cause"),
    [
        (bw.ladder_lab, {"start": 29}, "square where it starts"),
        (bw.ladder_lab, {"rules": bw.Board({})}, "snake or ladder"),
        (bw.fairness_lab, {"loaded": 2}, "loaded"),
    ],
)
def test_a_lab_that_cannot_be_made_says_why(make, options, cause):
    with pytest.raises(bw.RulesError, match=cause):
        make(**options)


@settings(max_examples=20)
@given(order=st.permutations(list(PRIORITIES)), length=st.integers(1, 4), seed=st.integers(0, 99))
def test_no_move_is_better_by_a_bots_rules_than_the_one_it_picks(order, length, seed):
    def merits(move):
        return [PRIORITIES[rule].merit(move) for rule in order[:length]]

    def checked(moves):
        policy = replace(following(order[:length]), moves=lambda *_: moves)
        token = policy(None, None, Random(seed))
        chosen = next(move for move in moves if move.token == token)
        assert merits(chosen) == max(map(merits, moves))
        return chosen

    assert bw.tournament(bw.Ludo(), [checked, "random"], 1, seed=seed).games == 1


def test_on_one_computer_each_pair_enters_its_own_order(show):
    lab = show(make=bw.rule_bot)
    league = show(league=True, make=bw.rule_bot)
    league.widget.model.most = 4
    league.fill({"Bot's name": "Reds"})
    league.press("Enter this bot")
    assert "no rules yet" in league.text()
    changes = {
        "Reds": ["+ Move the token in front", "+ Capture a rival"],
        "Blues": ["Move up: Capture a rival"],
    }
    for name, labels in changes.items():
        for label in labels:
            lab.press(label)
        league.report("news", lab.bridge.device.entries)
        league.fill({"Bot's name": name})
        league.press("Enter this bot")
        lab.report("news", league.bridge.device.entries)
    league.press("Play the league")
    work = league.widget.model.work
    assert work.entered == {"Reds": ["front", "capture"], "Blues": ["capture", "front"]}
    assert [games for _, games in work.league.values()] == [4, 4]
    league.press("Enter this bot")
    assert "Replace Blues's bot?" in league.confirm()


def test_a_download_says_what_each_numbered_outcome_means(show):
    page = show(make=bw.ladder_lab)
    page.predict("30")
    page.press("Play 100")
    page.press("More")
    page.press("Download CSV")
    headings, *rows = csv.reader(page.asked("download")["text"].splitlines())
    assert headings[-1] == "Meaning"
    assert [row[-1] for row in rows] == list(page.widget.model.measure().names)


def test_a_late_second_press_is_not_taken_for_the_next_prediction(show):
    page = show(loaded=1 / 3, make=bw.fairness_lab)
    page.fill({"Your prediction": "5"})
    panel, record = page.panel_controls("Record it")[0]
    for _ in range(2):
        panel._handle_custom_msg(record.pressing(), [])
    assert "Prediction 2 of 2." in page.words

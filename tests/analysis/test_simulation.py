import statistics
from math import inf

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pytest import approx

import boardwidgets as bw
from boardwidgets.analysis import simulation
from boardwidgets.analysis.distribution import Distribution
from tests.helpers import any_snakes_and_ladders

CLASSIC = bw.SnakesAndLadders()


def agrees(played, exact):
    assert abs(played.mean - exact.mean) <= 2.2 * played.margin + 1e-9
    for turns in (exact.mode, exact.mode + 1, exact.quantile(0.9)):
        assert abs(played.chance(turns) - exact.chance(turns)) <= 2.2 * played.chance_margin(turns)


@pytest.mark.parametrize(
    "die",
    [
        bw.Die(6),
        bw.Die(100),
        bw.Dice(2),
        bw.Die(6, weights=[1, 1, 1, 1, 1, 3]),
        bw.Cowries(6, mouth_up=0.45),
    ],
    ids=repr,
)
def test_simulation_agrees_with_the_exact_answer(die):
    rules = bw.SnakesAndLadders(die=die, finish="reach")
    result = bw.simulate(rules, games=100_000, seed=1)
    assert result.games == result.turns.count == 100_000
    assert type(result.turns) is type(bw.analyse(rules).turns)
    agrees(result.turns, bw.analyse(rules).turns)


@settings(max_examples=40)
@given(any_snakes_and_ladders(tokens=1))
def test_it_agrees_on_any_board(rules):
    agrees(bw.simulate(rules, games=3000, seed=2).turns, bw.analyse(rules).turns)


def test_it_agrees_on_the_largest_board():
    rules = bw.SnakesAndLadders(bw.Board({5: 600, 990: 300}, size=1000))
    agrees(bw.simulate(rules, games=5000, seed=1).turns, bw.analyse(rules).turns)


def test_a_seed_repeats_a_run_and_no_seed_does_not():
    def mean(seed):
        return bw.simulate(CLASSIC, games=50_000, seed=seed).turns.mean

    assert mean(1) == mean(1) != mean(-1)
    assert len({mean(None) for _ in range(3)}) > 1


@pytest.mark.parametrize("one_by_one", [False, True])
def test_races_agree_with_the_exact_chances_however_they_are_played(one_by_one, monkeypatch):
    monkeypatch.setattr(simulation, "has_no_choices", lambda _: not one_by_one)
    rules = bw.SnakesAndLadders(bw.Board({2: 7}, size=10))
    result, exact = bw.simulate(rules, games=20_000, players=3, seed=1), bw.analyse(rules)
    for wins, margin, chance in zip(
        result.wins, result.win_margins, exact.win_chances(3), strict=True
    ):
        assert abs(wins / 20_000 - chance) < 2 * margin
    mean = sum((1 - exact.turns.at_most(turns)) ** 3 for turns in range(200))
    assert abs(result.turns.mean - mean) < 2 * result.turns.margin


def test_rules_with_choices_are_played_through():
    assert sum(bw.simulate(bw.Ludo(play_on=True), games=20, players=4, seed=1).wins) == 20
    steady = bw.SnakesAndLadders(bw.Board(size=5), die=bw.Die(1), tokens=2)
    assert bw.simulate(steady, games=5).turns.chance(10) == 1


def test_progress_is_reported_in_chunks():
    reports = []
    bw.simulate(CLASSIC, games=400_000, progress=lambda *report: reports.append(report))
    assert len(reports) > 2
    assert reports == sorted(reports)
    assert reports[-1] == (400_000, 400_000)


def test_the_margin_covers_the_true_mean_about_19_times_in_20():
    lab, mean = simulation.Simulation(CLASSIC, seed=1), bw.analyse(CLASSIC).turns.mean
    samples = (Distribution.of_counts(lab._solo.lengths(200)) for _ in range(600))
    assert 0.92 < sum(abs(each.mean - mean) < each.margin for each in samples) / 600 < 0.98


def test_a_small_sample_is_summed_up_as_by_hand():
    sample = Distribution.of_counts([0, 2, 0, 1, 0, 0, 0, 2, 0])  # 1, 1, 3, 7, 7
    assert (sample.mean, sample.median, sample.mode, sample.quantile(1)) == approx((3.8, 3, 1, 7))
    assert sample.margin == approx(2.776 * (9.2 / 5) ** 0.5, rel=0.01)
    assert sample.chance(2) == 0 < sample.chance_margin(2)
    assert Distribution.of_counts([0, 1]).margin == inf


@pytest.mark.parametrize(
    ("rules", "options", "cause"),
    [
        (CLASSIC, {"games": 0}, "games must be"),
        (CLASSIC, {"games": 10**9}, "would take too long. Ask for"),
        (bw.Ludo(), {"games": 10**7}, "would take too long"),
        (bw.Ludo(), {"players": 1}, "2 to 4, not 1"),
        ("classic", {}, "The rules must be"),
    ],
)
def test_a_bad_request_is_refused(rules, options, cause):
    with pytest.raises(bw.RulesError, match=cause):
        bw.simulate(rules, **options)


@given(st.lists(st.integers(0, 99), min_size=1, max_size=30))
@example([20, 30, 50, 60])
def test_a_samples_median_is_the_one_taught_in_school(results):
    sample, median = Distribution.of_counts(np.bincount(results)), statistics.median(results)
    assert (sample.median, isinstance(sample.median, int)) == (median, median % 1 == 0)
    assert sample.quantile(0.5) == statistics.median_low(results)


def test_no_share_is_minus_zero():
    assert f"{Distribution(-np.diff([1.0, 1.0, 0.0])).chance(0):.1%}" == "0.0%"

"""The arithmetic of "luck or skill?"."""

from fractions import Fraction
from itertools import product
from math import prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.engine.dice import Throw
from boardwidgets.strategy import review as arithmetic
from boardwidgets.strategy.review import Reckoning
from boardwidgets.strategy.sixes import HighThrow, Sixes, chance_for_anybody, sixes_in
from tests.helpers import NAMES, match_at, play, roll

SNAKES = bw.SnakesAndLadders()
SHORT_LUDO = bw.Ludo(tokens=2)
SMALL = bw.Board({3: 11, 17: 4}, size=20)
OWN_RULES = {5: "miss a turn", 7: "roll again", 9: "swap", 13: "wait for 2"}
GAMES = [
    (bw.SnakesAndLadders(SMALL, play_on=True), 4),
    (bw.SnakesAndLadders(SMALL, squares=OWN_RULES, die=[bw.Die(6), bw.Spinner([0, 1, 2, 5])]), 2),
    (bw.GyanChaupar(), 3),
    (bw.Ludo(tokens=1), 2),
    (SHORT_LUDO, 2),
    (bw.Ludo(tokens=2, play_on=True), 3),
    (bw.Ludo(), 4),
]


def ledger_of(match):
    return Reckoning(match.record).finish()


@settings(max_examples=25)
@given(st.sampled_from(GAMES), st.integers(0, 999), st.integers(0, 400))
def test_the_start_the_luck_and_the_choices_add_up_to_the_result(game, seed, steps):
    rules, players = game
    match = play(bw.Match(rules, NAMES[:players], seed=seed), steps, seed)
    review = bw.review(match)
    chances = np.array(review.win_chances)
    assert chances.shape == (len(match.record.history), players)
    assert chances.sum(axis=1) == pytest.approx(1)
    assert chances[0] + review.luck + review.choices == pytest.approx(chances[-1], abs=1e-12)
    if match.winners:
        assert review.win_chances[-1] == tuple(seat in match.winners for seat in range(players))
    ledger = ledger_of(match)
    assert all(go.cost >= 0 for go in ledger.goes)
    assert all(own <= 0 for own in ledger.own_choices)


def test_in_a_race_the_chances_are_the_exact_ones_and_it_is_all_luck():
    match = bw.Match(SNAKES, NAMES[:3], seed=4)
    exact = bw.analyse(SNAKES)
    expected = [exact.win_chances(match)]
    while not match.over:
        match.roll()
        expected.append(exact.win_chances(match))
    review = bw.review(match)
    assert np.array(review.win_chances) == pytest.approx(np.array(expected))
    assert (review.is_exact, review.choices) == (True, (0, 0, 0))


def test_the_luck_of_a_throw_averages_nothing():
    after = [bw.review(roll(match_at(SNAKES, 77, 85), score)).luck[0] for score in range(1, 7)]
    assert sum(after) == pytest.approx(0, abs=1e-12)
    assert max(after) == after[2] > 0.3  # the ladder from 80 goes home


def test_whoever_follows_the_coach_is_never_charged_for_a_choice():
    match = play(bw.Match(SHORT_LUDO, [bw.Bot("hard"), "Ben"], seed=2))
    ledger = ledger_of(match)
    assert ledger.own_choices[0] == 0
    assert ledger.choices[0] == pytest.approx(-ledger.own_choices[1])
    assert ledger.choices[0] > 0
    assert ledger.costliest({0}) == []


def missed_capture():
    """Fox's 3 could have sent back Owl's last token, which is nearly home."""
    return roll(match_at(SHORT_LUDO, (20, 40), (49, 57)), 3)


def test_a_throw_is_worth_its_best_use_and_the_choice_pays_for_a_worse_one():
    good, bad = missed_capture(), missed_capture()
    waiting = bw.review(good).win_chances[-1]
    good.move(0)
    bad.move(1)
    assert bw.review(good).luck == pytest.approx(bw.review(bad).luck)
    assert bw.review(good).win_chances[-1] == pytest.approx(waiting)
    (choice,) = ledger_of(bad).costliest({0, 1})
    assert choice[:4] == (1, 0, 1, 0)
    assert choice.cost == -bw.review(bad).choices[0] > 0.3


def test_what_was_undone_is_left_out_and_an_earlier_review_stays_as_it_was():
    match = missed_capture()
    match.move(1)
    before = bw.review(match)
    match.undo()
    match.move(0)
    assert bw.review(match).choices == (0, 0)
    assert before.choices[0] < 0


def test_the_chart_ends_at_the_win_although_the_others_play_on():
    match = play(bw.Match(GAMES[0][0], NAMES[:4], seed=1))
    ledger = ledger_of(match)
    won = next(at for at, moment in enumerate(match.record.history) if moment.state.places)
    assert ledger.goes[-1].steps[-1] == won < len(ledger.win_chances) - 1


def test_the_turning_points_are_the_biggest_changes_in_their_order():
    ledger = ledger_of(play(bw.Match(SNAKES, seed=3)))
    points = ledger.turning_points(5)
    sizes = np.abs(np.diff(np.array(ledger.win_chances)[:, 0]))
    assert points == sorted(np.argsort(-sizes)[:5] + 1)


def test_a_reckoning_that_fails_is_begun_again_for_the_next_to_ask(monkeypatch):
    reckoning = Reckoning(missed_capture().record)
    with monkeypatch.context() as patch:
        patch.setattr(arithmetic, "chances_before_throws", None)
        with pytest.raises(TypeError):
            reckoning.finish()
    assert len(reckoning.finish().win_chances) == 2


@pytest.mark.parametrize(
    ("rules", "players", "why"),
    [
        (SNAKES, 1, "one player"),
        (bw.SnakesAndLadders(minutes=5), 2, "clock"),
        (bw.Ludo(minutes=5), 2, "clock"),
        (bw.SnakesAndLadders(deck=bw.Deck([("1 + 1", "2")])), 2, "answers"),
        (bw.SnakesAndLadders(short_game=50), 2, "final round"),
        (bw.SnakesAndLadders(squares={14: "swap"}), 3, "swap"),
        (bw.SnakesAndLadders(tokens=2), 2, "well enough"),
        (bw.Pachisi(), 4, "well enough"),
    ],
)
def test_chances_that_cannot_be_told_are_refused_with_the_reason(rules, players, why):
    review = bw.review(bw.Match(rules, NAMES[:players]))
    assert (review.has_chances, review.is_exact) == (False, False)
    for name in ("win_chances", "luck", "choices"):
        with pytest.raises(bw.RulesError, match=why):
            getattr(review, name)


def test_a_timed_game_that_is_won_in_time_is_estimated_as_if_it_had_no_clock():
    timed = roll(match_at(bw.SnakesAndLadders(minutes=5), 90, 97), 2, 3)
    review = bw.review(timed)
    assert review.win_chances == bw.review(roll(match_at(SNAKES, 90, 97), 2, 3)).win_chances
    assert not review.is_exact
    timed.undo()
    timed.time_up()
    assert not bw.review(timed).has_chances


def test_only_a_match_can_be_reviewed():
    with pytest.raises(bw.RulesError, match="Match"):
        bw.review(SNAKES)


def test_pandas_gets_a_row_for_each_step():
    match = missed_capture()
    match.move(1)
    review = bw.review(roll(match, 1))
    frame = review.to_pandas()
    assert list(frame["kind"]) == ["start", "throw", "choice", "throw"]
    assert list(frame["player"]) == [0, 0, 0, 1]
    assert frame[["chance_0", "chance_1"]].to_numpy() == pytest.approx(np.array(review.win_chances))


@pytest.mark.parametrize(
    ("die", "scores", "chance"),
    [
        (bw.Die(6), (6,), Fraction(1, 6)),
        (bw.Dice(2), (10, 11, 12), Fraction(1, 6)),
        (bw.Cowries(7), (5, 6, 7), Fraction(29, 128)),
        (bw.Pachisi().die, (6, 10, 25), Fraction(1, 8)),
        (bw.Spinner([0, 1, 1, 5]), (5,), Fraction(1, 4)),
        (bw.Die(1), (1,), 1),
    ],
)
def test_each_die_has_a_high_throw_that_is_about_as_rare_as_a_six(die, scores, chance):
    assert HighThrow.of(die) == (scores, chance)


def test_sixes_are_counted_for_whoever_threw_them_with_a_real_die_or_ours():
    match = roll(match_at(SNAKES, 0, 0), 6, 2, 6, 6)
    match.undo()
    match.record.take(Throw(6, (6,)))
    counted = [(each.count, each.throws, each.expected) for each in sixes_in(match.record)]
    assert counted == [(2, 2, Fraction(1, 3)), (1, 2, Fraction(1, 3))]


def sixes(count, throws):
    return Sixes(HighThrow.of(bw.Die(6)), [6] * count + [1] * (throws - count))


def test_too_few_is_as_unusual_as_too_many():
    too_few = 0.0294893  # 0 or 1 in 30
    too_many = 0.0505656  # 9 or more
    assert sixes(9, 30).rarity == sixes(1, 30).rarity == pytest.approx(too_few + too_many, 1e-4)
    assert sixes(5, 30).rarity == pytest.approx(1)


def test_the_chance_for_anybody_is_that_of_every_way_that_the_throws_could_fall():
    throws = (7, 8, 12)
    players = [sixes(4, 7), sixes(1, 8), sixes(2, 12)]
    as_rare = 0
    for counts in product(*(range(each + 1) for each in throws)):
        others = list(map(sixes, counts, throws))
        if min(each.rarity for each in others) <= players[0].rarity:
            as_rare += prod(each.chances[each.count] for each in others)
    assert chance_for_anybody(players) == pytest.approx(as_rare)
    assert as_rare > players[0].rarity

from fractions import Fraction

import pytest
from hypothesis import given, settings
from pytest import approx

import boardwidgets as bw
from tests.helpers import any_snakes_and_ladders, match_at, roll

CLASSIC = bw.analyse(bw.SnakesAndLadders())
TINY = bw.SnakesAndLadders(bw.Board({2: 4, 3: 1}, size=5), die=bw.Die(2), finish="reach")


def gauntlet(size):
    """Return a board with five snakes in every six squares, all down to the bottom."""
    return bw.Board({square: 1 for square in range(2, size) if square % 6}, size=size)


def test_the_classic_board_as_althoen_king_and_schilling_found():
    assert CLASSIC.turns.mean == approx(39.225122308, abs=1e-9)
    assert CLASSIC.shortest == 7
    assert CLASSIC.turns.chance(6) == 0 < CLASSIC.turns.chance(7)


def test_the_best_spinner_as_cheteyan_hengeveld_and_jones_found():
    means = {n: bw.analyse(bw.SnakesAndLadders(die=bw.Die(n))).turns.mean for n in range(2, 41)}
    assert min(means, key=means.get) == 15
    assert round(means[15], 2) == 25.81


def test_the_other_classic_board_as_datagenetics_found():
    turns = bw.analyse(bw.SnakesAndLadders(bw.Board.named("classic-48"), finish="reach")).turns
    assert (round(turns.mean, 1), turns.mode) == (36.2, 20)


@pytest.mark.parametrize(("finish", "mean"), [("bounce", 43.324597), ("reach", 35.834938)])
def test_the_other_finishes(finish, mean):
    assert bw.analyse(bw.SnakesAndLadders(finish=finish)).turns.mean == approx(mean, abs=1e-6)


def test_going_first_helps_a_little():
    assert CLASSIC.win_chances(2) == approx((0.5079116, 0.4920884), abs=1e-7)
    assert sum(CLASSIC.win_chances(6)) == approx(1)


def test_chances_in_play_depend_on_whose_turn_it_is():
    rules = CLASSIC.rules
    assert CLASSIC.win_chances(match_at(rules, 99, 99, first=1)) == approx((5 / 11, 6 / 11))
    assert CLASSIC.win_chances(roll(match_at(rules, 5, 99, first=1), 1)) == (0, 1)
    # Only a position set up by hand has a token on the snake's head at 98.
    assert CLASSIC.win_chances(match_at(rules, 98, 99)) == approx((6 / 11, 5 / 11))
    with pytest.raises(bw.RulesError, match="other rules"):
        CLASSIC.win_chances(bw.Match(TINY))


def test_a_tiny_board_worked_by_hand():
    # From 4 any throw wins. From 1 or the start, half the throws reach 4, and half are left on 1.
    exact = bw.analyse(TINY)
    fractions = exact.fractions
    assert fractions.turns_left == {0: 3, 1: 3, 4: 1, 5: 0}
    assert (fractions.mean, fractions.variance, fractions.chance(4)) == (3, 2, Fraction(1, 8))
    assert fractions.after(2) == {0: 0, 1: Fraction(1, 4), 4: Fraction(1, 4), 5: Fraction(1, 2)}
    assert fractions.jump_uses == {2: 1, 3: Fraction(1, 2)}
    assert fractions.win_chances(2) == (Fraction(2, 3), Fraction(1, 3))
    assert exact.matrix[1] == {0: 0, 1: Fraction(1, 2), 4: Fraction(1, 2), 5: 0}
    assert (exact.turns.median, exact.turns.mode, exact.turns.quantile(0.75)) == (2, 2, 3)
    assert [branch.square for branch in exact.tree(2).root.branches] == [1, 4]


def test_the_tail_is_never_cut_off():
    assert bw.analyse(TINY).turns.chance(500) == approx(2.0**-499, rel=1e-9, abs=0)
    assert CLASSIC.turns.chance(10**12) == 0
    with pytest.raises(bw.RulesError, match="no longest game"):
        CLASSIC.turns.quantile(1)


def test_a_game_with_no_snakes_to_go_back_down_has_a_longest_length():
    turns = bw.analyse(bw.SnakesAndLadders(bw.Board(size=10), finish="reach")).turns
    assert (turns.quantile(0), turns.quantile(1)) == (2, 10)


@settings(max_examples=80)
@given(any_snakes_and_ladders(tokens=1))
def test_decimals_fractions_and_the_rules_agree(rules):
    exact = bw.analyse(rules)
    fractions, shares = exact.fractions, exact.turns.shares
    assert shares.sum() == approx(1)
    assert shares @ range(len(shares)) == approx(exact.turns.mean)
    assert exact.turns.mean == approx(fractions.mean) == sum(exact.visits.values())
    assert exact.turns.sd**2 == approx(fractions.variance, abs=1e-6)
    assert exact.turns.chance(5) == approx(fractions.chance(5))
    assert exact.after(3) == approx(fractions.after(3))
    for name in ("turns_left", "visits", "jump_uses"):
        assert getattr(exact, name) == approx(getattr(fractions, name))
    assert roll(bw.Match(rules, ["Fox"]), *exact.shortest_rolls).over
    assert exact.turns.at_most(exact.shortest - 1) == 0
    if rules.home < 9 and not rules.short_game:
        assert exact.win_chances(2) == approx(fractions.win_chances(2))


def test_the_classic_mean_as_a_fraction():
    assert float(CLASSIC.fractions.mean) == approx(CLASSIC.turns.mean, rel=1e-13)
    squares, jumps = [0], CLASSIC.rules.board.jumps
    for _ in range(7):  # every sequence of seven throws, one by one
        squares = [jumps.get(at + score, at + score) for at in squares for score in range(1, 7)]
    assert CLASSIC.fractions.chance(7) == Fraction(squares.count(100), 6**7)
    with pytest.raises(bw.RulesError, match="too long to work out"):
        CLASSIC.fractions.win_chances(3)


@pytest.mark.parametrize("rules", [bw.Ludo(), bw.SnakesAndLadders(tokens=2)])
def test_rules_with_choices_are_refused_with_a_pointer_to_simulation(rules):
    with pytest.raises(bw.RulesError, match=r"simulate\(rules\)"):
        bw.analyse(rules)


@pytest.mark.parametrize("option", [{"timed": True}, {"short_game": 50}])
def test_other_ways_of_winning_are_not_passed_off_as_a_race(option):
    with pytest.raises(bw.RulesError):
        bw.analyse(bw.SnakesAndLadders(**option)).win_chances(2)


@pytest.mark.parametrize("size", [60, 100, 1000])
@pytest.mark.parametrize("method", [bw.analyse, bw.simulate])
def test_an_astronomically_long_game_is_refused(method, size):
    with pytest.raises(bw.RulesError, match="more than 50,000 turns"):
        method(bw.SnakesAndLadders(gauntlet(size)))


def test_a_very_long_game_is_answered_in_full():
    rules = bw.SnakesAndLadders(gauntlet(30))
    turns = bw.analyse(rules).turns
    assert turns.mean == approx(sum(6**gate for gate in range(1, 6)))
    assert turns.at_most(10**7) == approx(1)
    played = bw.simulate(rules, games=300, seed=1).turns
    assert abs(played.mean - turns.mean) < 2 * played.margin
